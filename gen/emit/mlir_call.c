// What templates see of concrete calls: an op's variants, and samples for the generated tests.
#include "emit/mlir_op.h"

#include "emit/mlir_type.h"

#include <inttypes.h>

static json_t *type_infos(MlirContext *context, const Types *types) {
  bool is_new;
  json_t *list =
      mlir_share(context, json_array, &is_new, "types %s", types_text(context->arena, types));
  for (size_t i = 0; is_new && i < types->count; ++i)
    json_push(list, mlir_type_info(types->items[i]));
  return list;
}

static json_t *chips_json(MlirContext *context, const Chips *chips) {
  Strings names = chip_names(context->arena, chips);
  bool is_new;
  json_t *list = mlir_share(context, json_array, &is_new, "chips %s",
                            strings_join(context->arena, &names, "\n"));
  for (size_t i = 0; is_new && i < names.count; ++i)
    json_push(list, json_text(names.items[i]));
  return list;
}

static json_t *elements_json(const Variant *variant) {
  json_t *list = json_array();
  for (int matrix = 0; matrix < MATRIX_COUNT && variant->elements[matrix]; ++matrix) {
    const ElementType *element = variant->elements[matrix];
    json_push(json_push(list, json_texts(&element->covers)), json_text(element->name));
  }
  return list;
}

json_t *mlir_variant_json(MlirContext *context, const MlirOp *op, const Variant *variant) {
  json_t *json = json_object();
  json_put_text(json, "symbol", variant->symbol);
  json_put_text(json, "instruction", variant->instruction);
  json_put_int(json, "wave", variant->wave);
  json_put(json, "chips", chips_json(context, &variant->chips));
  json_put(json, "result_types", type_infos(context, &variant->results));
  json_put(json, "param_types", type_infos(context, &variant->params));
  json_t *required = json_put(json, "required", json_array());
  VEC_FOR (immediate, &variant->immediates)
    json_push(required, json_pack("{s:i, s:s, s:I}", "index", immediate->param, "name",
                                  op->params.items[immediate->param].name, "value",
                                  (json_int_t)immediate->value));
  json_t *alternatives = json_put(json, "alternatives", json_array());
  VEC_FOR (alternative, &variant->alternatives)
    json_push(alternatives, json_pack("{s:i, s:o}", "index", alternative->param, "type",
                                      mlir_type_info(alternative->type)));
  json_put(json, "elements", elements_json(variant));
  json_put(json, "sample", mlir_sample_json(context, op, variant));
  return json;
}

// Null for an attribute that its default will do for.
static const char *sample_attribute(Arena *arena, const MlirOp *op, const Variant *variant,
                                    size_t index) {
  Type type = op->intrinsic->params.items[index].type;
  if (type.kind == TYPE_METADATA)
    return "\"agent\"";
  int64_t value = op->params.items[index].default_value;
  bool is_default = op->params.items[index].has_default;
  for (size_t i = 0; variant && i < variant->immediates.count; ++i)
    if ((size_t)variant->immediates.items[i].param == index) {
      is_default = false;
      value = variant->immediates.items[i].value;
    }
  return is_default ? NULL : text_format(arena, "%" PRId64 " : i%d", value, type.bits);
}

// `text` is an operand's type or an attribute's value.
static json_t *argument_json(MlirContext *context, const char *name, const char *text) {
  bool is_new;
  json_t *json = mlir_share(context, json_object, &is_new, "argument %s %s", name, text);
  if (is_new) {
    json_put_text(json, "name", name);
    json_put_text(json, "text", text);
  }
  return json;
}

json_t *mlir_sample_json(MlirContext *context, const MlirOp *op, const Variant *variant) {
  Arena *arena = context->arena;
  const Intrinsic *intrinsic = op->intrinsic;
  Types overloads = {0}, results = {0};
  for (size_t i = 0; i < intrinsic->overloads.count; ++i)
    VEC_PUSH(arena, &overloads,
             variant ? variant->overloads.items[i]
                     : mlir_sample_type(intrinsic->overloads.items[i]));
  VEC_FOR (result, &intrinsic->results)
    VEC_PUSH(arena, &results, type_resolve(result->type, &overloads));

  json_t *json = json_object();
  json_put_text(json, "op", op->name);
  json_put_text(json, "symbol", intrinsic_symbol(arena, intrinsic, &overloads));
  json_put_text(json, "result", mlir_results_text(arena, &results));
  json_t *operands = json_put(json, "operands", json_array());
  json_t *attributes = json_put(json, "attributes", json_array());
  for (size_t i = 0; i < intrinsic->params.count - intrinsic_is_variadic(intrinsic); ++i) {
    const Operand *param = &intrinsic->params.items[i];
    bool is_attribute = param->immediate || param->type.kind == TYPE_METADATA;
    const char *text = is_attribute ? sample_attribute(arena, op, variant, i)
                                    : type_mlir_text(arena, type_resolve(param->type, &overloads));
    if (text)
      json_push(is_attribute ? attributes : operands,
                argument_json(context, op->params.items[i].name, text));
  }
  return json;
}
