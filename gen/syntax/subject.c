#include "syntax/subject.h"

#include <string.h>

// Each is made when it is first needed.
struct Formats {
  Arena *arena;
  const SyntaxFacts *facts;
  const Format *by_form[2]; // The custom one, and the generic one.
};

static Slot slot_of_param(const Operand *param) {
  return (Slot){.name = param->name,
                .has_meaningful_name = param->role != NULL,
                .type = param->type,
                .constant = param->immediate,
                .has_default = param->has_default,
                .default_value = param->default_value,
                .range = param->range,
                .param = param};
}

const Subject *subject_of_intrinsic(Arena *arena, const Intrinsic *intrinsic) {
  Subject *subject = ARENA_NEW(arena, Subject);
  *subject =
      (Subject){SUBJECT_INTRINSIC, intrinsic->name, intrinsic->location, .intrinsic = intrinsic};
  VEC_FOR (param, &intrinsic->params)
    VEC_PUSH(arena, &subject->slots, slot_of_param(param));
  return subject;
}

const Subject *subject_of_builtin(Arena *arena, const Builtin *builtin) {
  Subject *subject = ARENA_NEW(arena, Subject);
  const Intrinsic *intrinsic = builtin->intrinsic;
  *subject =
      (Subject){SUBJECT_BUILTIN, builtin->name, builtin->location, intrinsic, .builtin = builtin};
  size_t count = builtin->prototype_holds ? builtin->prototype.params.count : 0;
  for (size_t i = 0; i < count; ++i) {
    Slot slot = intrinsic && intrinsic->params.count == count
                    ? slot_of_param(&intrinsic->params.items[i])
                    : (Slot){.name = text_format(arena, "arg%zu", i)};
    slot.type = builtin->prototype.params.items[i].type;
    slot.constant = builtin->prototype.params.items[i].constant;
    slot.range = builtin_argument_range(builtin, i);
    VEC_PUSH(arena, &subject->slots, slot);
  }
  return subject;
}

static Slot slot_of_value(const OpValue *value) {
  Slot slot = {.name = value->name,
               .has_meaningful_name = *value->name != '\0',
               .constant = value->is_attribute,
               .range = value->range,
               .value = value};
  if (value->is_attribute)
    slot.type = value->bits ? type_integer(value->bits) : (Type){0};
  else if (!type_set_single(&value->types, &slot.type))
    slot.type = (Type){0};
  slot.has_default = op_value_default(value, &slot.default_value);
  return slot;
}

// The parameters that the argument feeds: one, or for a list all that are left.
static void add_slots_of(Arena *arena, Subject *subject, const OpValue *value) {
  const Op *op = subject->op;
  const Intrinsic *intrinsic = subject->intrinsic;
  bool is_bound = intrinsic && op->calls.count == 1 && op->calls.items[0].understood;
  size_t count_before = subject->slots.count;
  for (size_t i = 0; is_bound && i < intrinsic->params.count; ++i) {
    if (op_argument_for(op, &op->calls.items[0], i) != value)
      continue;
    const Operand *param = &intrinsic->params.items[i];
    Slot slot = slot_of_value(value);
    if (value->variadic)
      slot = (Slot){param->name, param->role != NULL, .value = value, .is_from_list = true};
    if (!slot.type.kind && !slot.constant && type_is_fixed(param->type))
      slot.type = param->type;
    slot.param = param;
    VEC_PUSH(arena, &subject->slots, slot);
    if (!value->variadic)
      break;
  }
  if (subject->slots.count == count_before)
    VEC_PUSH(arena, &subject->slots, slot_of_value(value));
}

const Subject *subject_of_op(Arena *arena, const SyntaxFacts *facts, const Op *op) {
  Subject *subject = ARENA_NEW(arena, Subject);
  *subject = (Subject){SUBJECT_OP, op->name, op->location, op_intrinsic(op), .op = op};
  VEC_FOR (value, &op->arguments)
    add_slots_of(arena, subject, value);
  subject->formats =
      arena_copy(arena, &(struct Formats){arena, facts, {NULL}}, sizeof *subject->formats);
  return subject;
}

int subject_slot_index(const Subject *subject, const char *name) {
  for (size_t i = 0; i < subject->slots.count; ++i)
    if (text_equal(subject->slots.items[i].name, name))
      return (int)i;
  return -1;
}

static const char *values_text(Arena *arena, const OpValues *values) {
  Strings texts = {0};
  VEC_FOR (value, values) {
    Type type = slot_of_value(value).type;
    VEC_PUSH(arena, &texts,
             text_format(arena, "%s%s%s%s%s", value->is_attribute ? "" : "%", value->name,
                         value->variadic   ? "..."
                         : value->optional ? "?"
                                           : "",
                         type.kind ? ": " : "", type.kind ? type_mlir_text(arena, type) : ""));
  }
  return strings_join(arena, &texts, ", ");
}

const char *subject_signature(Arena *arena, const Subject *subject) {
  if (subject->op)
    return text_format(arena, "(%s) -> (%s)", values_text(arena, &subject->op->arguments),
                       values_text(arena, &subject->op->results));
  if (subject->builtin)
    return subject->builtin->prototype_holds ? prototype_text(arena, &subject->builtin->prototype)
                                             : "";
  return intrinsic_signature(arena, subject->intrinsic);
}

bool slot_is_optional(const Slot *slot) {
  return slot->value && !slot->is_from_list && (slot->value->optional || slot->value->variadic);
}

const OpEnum *slot_enum(const Slot *slot) {
  return slot->value ? op_value_enum(slot->value) : NULL;
}

const Format *subject_format(const Subject *op, bool is_generic) {
  struct Formats *formats = op->formats;
  if (formats->by_form[is_generic])
    return formats->by_form[is_generic];
  OpValues arguments = {0};
  VEC_FOR (slot, &op->slots) {
    OpValue value = *slot->value;
    value.variadic &= !slot->is_from_list;
    VEC_PUSH(formats->arena, &arguments, value);
  }
  Format *format = format_of(formats->arena, formats->facts, op->op, &arguments, is_generic);
  for (size_t i = 0; i < arguments.count; ++i)
    format->fields.items[i].name = op->slots.items[i].name;
  return formats->by_form[is_generic] = format;
}

bool subject_has_list(const Subject *op) {
  VEC_FOR (slot, &op->slots)
    if (slot->is_from_list)
      return true;
  return false;
}

const Subject *catalog_subject(Catalog *catalog, const Intrinsic *intrinsic, const Builtin *builtin,
                               const Op *op) {
  const char *name = op ? op->name : builtin ? builtin->name : intrinsic ? intrinsic->name : NULL;
  const Subject *subject = name ? map_get(&catalog->subjects, name) : NULL;
  if (subject || !name)
    return subject;
  Arena *arena = catalog->arena;
  subject = op        ? subject_of_op(arena, &catalog->model->syntax, op)
            : builtin ? subject_of_builtin(arena, builtin)
                      : subject_of_intrinsic(arena, intrinsic);
  map_put(arena, &catalog->subjects, name, subject);
  return subject;
}
