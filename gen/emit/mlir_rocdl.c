// What the pass to ROCDL sees of upstream's op for an intrinsic.
#include "emit/mlir_op.h"

// An enum that an attribute of its own wraps. Null for any other value.
static const OpEnum *wrapped_enum(const OpValue *value) {
  const OpEnum *enumeration = op_value_enum(value);
  return enumeration && enumeration->mnemonic ? enumeration : NULL;
}

static bool can_be_given(const OpValue *value, const Operand *param) {
  if (!value->is_attribute)
    return param->type.kind != TYPE_METADATA && param->type.kind != TYPE_VARARG;
  return param->immediate && !value->is_property && (!wrapped_enum(value) || value->cpp_type);
}

static json_t *argument_json(const OpValue *value, size_t index, const Operand *param) {
  const OpEnum *enumeration = wrapped_enum(value);
  json_t *json = json_object();
  json_put_int(json, "param", (int64_t)index);
  json_put_text(json, "attribute", value->is_attribute ? value->name : NULL);
  json_put_int(json, "bits", value->is_unit ? 0 : value->bits ? value->bits : param->type.bits);
  json_put_text(json, "enum_class", enumeration ? value->cpp_type : NULL);
  json_put_bool(json, "is_bit_set", enumeration && enumeration->is_bit_set);
  json_t *cases = json_put(json, "cases", json_array());
  for (size_t i = 0; enumeration && i < enumeration->cases.count; ++i)
    json_push(cases, json_integer(enumeration->cases.items[i].value));
  return json;
}

json_t *mlir_rocdl_json(const Intrinsic *intrinsic) {
  const Op *op = rocdl_op_for(intrinsic);
  const Operands *params = &intrinsic->params;
  for (size_t i = 0; op && i < params->count; ++i)
    if (!can_be_given(op_argument_for(op, op->calls.items, i), &params->items[i]))
      op = NULL;
  if (!op)
    return json_null();
  json_t *json = json_object();
  json_put_text(json, "name", op->name);
  // In the op's order, which its operands must have.
  json_t *arguments = json_put(json, "arguments", json_array());
  VEC_FOR (value, &op->arguments)
    for (size_t i = 0; i < params->count; ++i)
      if (op_argument_for(op, op->calls.items, i) == value)
        json_push(arguments, argument_json(value, i, &params->items[i]));
  return json;
}
