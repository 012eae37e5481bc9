// What templates see of concrete calls: an op's variants, and samples for the generated tests.
#include "emit/mlir_op.h"

#include "emit/mlir_type.h"

#include <inttypes.h>
#include <string.h>

// A new reference to the key's list. `*items` is null unless the caller must fill it.
static json_t *share_list(Arena *arena, Pool *pool, Slice key, json_t **items) {
  bool is_new;
  json_t *json = pool_object(arena, pool, key, &is_new);
  *items = is_new ? json_put(json, "items", json_array()) : NULL;
  return json_incref(json);
}

static json_t *types_json(MlirContext *context, const Types *types) {
  json_t *items, *json = share_list(context->arena, &context->type_lists,
                                    pool_key_of_types(context->arena, types), &items);
  for (size_t i = 0; items && i < types->count; ++i)
    json_push(items, mlir_type_info(types->items[i]));
  return json;
}

static json_t *chips_json(MlirContext *context, const Chips *chips) {
  json_t *items,
      *json = share_list(context->arena, &context->chip_lists, pool_key_of_chips(chips), &items);
  VEC_FOR (chip, chips)
    if (items && (*chip)->in_llvm)
      json_push(items, json_text((*chip)->name));
  return json;
}

static json_t *elements_json(MlirContext *context, const Variant *variant) {
  Slice key = {(const char *)variant->elements, sizeof variant->elements};
  json_t *items, *json = share_list(context->arena, &context->element_lists, key, &items);
  for (int matrix = 0; items && matrix < MATRIX_COUNT && variant->elements[matrix]; ++matrix) {
    const ElementType *element = variant->elements[matrix];
    json_push(json_push(items, json_texts(&element->covers)), json_text(element->name));
  }
  return json;
}

static json_t *alternatives_json(const Variant *variant) {
  json_t *list = json_array();
  VEC_FOR (alternative, &variant->alternatives) {
    json_t *json = json_push(list, json_object());
    json_put_int(json, "index", alternative->param);
    json_put(json, "type", mlir_type_info(alternative->type));
  }
  return list;
}

json_t *mlir_variant_json(MlirContext *context, const MlirOp *op, const Variant *variant) {
  json_t *json = json_object();
  json_put_text(json, "symbol", variant->symbol);
  json_put_text(json, "instruction", variant->instruction);
  json_put_int(json, "wave", variant->wave);
  json_put(json, "chips", chips_json(context, &variant->chips));
  json_put(json, "result_types", types_json(context, &variant->results));
  json_put(json, "param_types", types_json(context, &variant->params));
  json_t *required = json_put(json, "required", json_array());
  VEC_FOR (immediate, &variant->immediates)
    json_push(required, json_pack("{s:i, s:s, s:I}", "index", immediate->param, "name",
                                  op->params.items[immediate->param].name, "value",
                                  (json_int_t)immediate->value));
  json_put(json, "alternatives", alternatives_json(variant));
  json_put(json, "elements", elements_json(context, variant));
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
  buffer_truncate(&context->key, 0);
  buffer_append(&context->key, name, strlen(name) + 1);
  buffer_puts(&context->key, text);
  json_t *json = json_incref(
      pool_object(context->arena, &context->arguments, buffer_slice(&context->key), &is_new));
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
