// A variant as the LLVM's own ROCDL op. The op's builder says which operand or attribute feeds each
// parameter, and the printer of syntax/ writes the op with holes for their values.
#include "resolve/calls.h"
#include "syntax/attribute.h"
#include "syntax/print.h"

typedef struct {
  Arena *arena;
  const Format *format;
  size_t field;
} Attribute;

static const char *spell_attribute(const void *context, int64_t value) {
  const Attribute *attribute = context;
  const Format *format = attribute->format;
  const OpValue *declared = &format->fields.items[attribute->field];
  if (declared->is_unit || (declared->range.count && !intervals_contain(&declared->range, value)))
    return NULL;
  return attribute_text(attribute->arena, format, attribute->field,
                        format->spellings[attribute->field], value, op_value_enum(declared));
}

// A variadic operand's text is its whole list.
static void append_to(Arena *arena, Atom *atom, const char *text) {
  *atom = (Atom){PRESENCE_STATED,
                 .text = atom->text ? text_format(arena, "%s, %s", atom->text, text) : text};
}

// A constant that the op takes as an operand gets a statement of its own.
static bool add_operand(CallMaker *maker, size_t param, Field *field, Buffer *statements) {
  Arena *arena = maker->arena;
  const char *type = type_mlir_text(arena, maker->variant->params.items[param]);
  const char *value = add_argument(maker, param, type, spell_decimal, arena);
  if (value && takes_constant(maker->variant, param)) {
    const char *name =
        text_format(arena, "%%%s_${label}", maker->variant->intrinsic->params.items[param].name);
    buffer_printf(statements, "%s = llvm.mlir.constant(%s : %s) : %s\n", name, value, type, type);
    value = name;
  }
  if (value) {
    append_to(arena, &field->value, value);
    append_to(arena, &field->type, type);
  }
  return value != NULL;
}

static bool add_parameter(CallMaker *maker, const OpCall *call, size_t param, Instance *instance,
                          Buffer *statements) {
  const Op *op = instance->format->op;
  const OpValue *value = op_argument_for(op, call, param);
  size_t index = (size_t)(value - op->arguments.items);
  Field *field = &instance->fields.items[index];
  if (!value->is_attribute)
    return type_set_admits(&value->types, maker->variant->params.items[param]) &&
           add_operand(maker, param, field, statements);
  const char *text = takes_constant(maker->variant, param)
                         ? add_argument(maker, param, NULL, spell_attribute,
                                        &(Attribute){maker->arena, instance->format, index})
                         : NULL;
  field->value = (Atom){PRESENCE_STATED, text, .enumeration = op_value_enum(value)};
  return text != NULL;
}

const VariantCall *make_rocdl_call(const Model *model, const Variant *variant) {
  Arena *arena = model->arena;
  const Op *op = rocdl_op_for(variant->intrinsic);
  if (!op)
    return NULL;
  const Format *format = format_of(arena, &model->syntax, op, &op->arguments, false);
  if (!format->is_understood)
    format = format_of(arena, &model->syntax, op, &op->arguments, true);
  Instance instance = instance_empty(arena, format);
  CallMaker maker = {arena, variant, {.callee = op->name}};
  Buffer text = {.arena = arena};
  for (size_t param = 0; param < variant->params.count; ++param)
    if (!add_parameter(&maker, op->calls.items, param, &instance, &text))
      return NULL;
  if (variant->results.count) {
    if (!type_set_admits(&op->results.items[0].types, variant->results.items[0]))
      return NULL;
    maker.call.result = type_mlir_text(arena, variant->results.items[0]);
    append_to(arena, &instance.fields.items[format->argument_count].type, maker.call.result);
    buffer_puts(&text, "${result} = ");
  }
  Printed printed = op_print(arena, &instance, PRINT_LEAST);
  buffer_printf(&text, format->is_generic ? "\"%s\"%s" : "%s%s", op->name,
                words_text(arena, &printed.words));
  maker.call.text = buffer_text(&text);
  return printed.problem ? NULL : arena_copy(arena, &maker.call, sizeof maker.call);
}
