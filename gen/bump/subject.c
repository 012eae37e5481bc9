#include "bump/subject.h"

#include "model/type_set.h"

#include <string.h>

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
    slot.range = (Intervals){0};
    VEC_PUSH(arena, &subject->slots, slot);
  }
  return subject;
}

// From C++ text: "0", "false", "::mlir::amdgpu::MFMAPermB::none".
static bool read_default(const OpValue *value, int64_t *number) {
  const char *text = value->is_unit ? "false" : value->default_value;
  if (!text || text_to_int(text, number))
    return text != NULL;
  *number = text_equal(text, "true");
  if (*number || text_equal(text, "false"))
    return true;
  const char *colon = strrchr(text, ':');
  VEC_FOR (enumeration, &value->enums)
    VEC_FOR (item, &(*enumeration)->cases)
      if (text_equal(item->symbol, colon ? colon + 1 : text)) {
        *number = item->value;
        return true;
      }
  return false;
}

static Slot slot_of_value(Arena *arena, const OpValue *value) {
  Slot slot = {.name = value->name,
               .has_meaningful_name = *value->name != '\0',
               .constant = value->is_attribute,
               .range = value->range,
               .value = value};
  TypeSet types = type_set_parse(arena, value->description);
  if (value->is_attribute)
    slot.type = value->bits ? type_integer(value->bits) : (Type){0};
  else if (!type_set_single(&types, &slot.type))
    slot.type = (Type){0};
  slot.has_default = read_default(value, &slot.default_value);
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
    Slot slot = slot_of_value(arena, value);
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
    VEC_PUSH(arena, &subject->slots, slot_of_value(arena, value));
}

const Subject *subject_of_op(Arena *arena, const Op *op) {
  Subject *subject = ARENA_NEW(arena, Subject);
  *subject = (Subject){SUBJECT_OP, op->name, op->location, op_intrinsic(op), .op = op};
  VEC_FOR (value, &op->arguments)
    add_slots_of(arena, subject, value);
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
    Type type = slot_of_value(arena, value).type;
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
  const OpValue *value = slot->value;
  return value && value->enums.count == 1 && !strstr(value->description, "integer attribute")
             ? value->enums.items[0]
             : NULL;
}

bool enum_value(Arena *arena, const OpEnum *enumeration, const char *keywords, int64_t *value) {
  Strings words = text_split(arena, keywords, '|');
  size_t found = 0;
  *value = 0;
  VEC_FOR (word, &words)
    VEC_FOR (item, &enumeration->cases)
      if (text_equal(item->keyword, *word)) {
        *value |= item->value;
        ++found;
        break;
      }
  return found && found == words.count;
}

const char *enum_keywords(Arena *arena, const OpEnum *enumeration, int64_t value) {
  Strings words = {0};
  uint64_t rest = (uint64_t)value;
  VEC_FOR (item, &enumeration->cases) {
    uint64_t bit = (uint64_t)item->value;
    if (item->value == value)
      return item->keyword;
    if (enumeration->is_bit_set && (rest & bit) && !(bit & (bit - 1))) {
      VEC_PUSH(arena, &words, item->keyword);
      rest &= ~bit;
    }
  }
  return words.count && !rest ? strings_join(arena, &words, "|") : NULL;
}
