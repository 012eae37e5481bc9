#include "emit/context.h"

#include "emit/context_availability.h"
#include "emit/context_kinds.h"
#include "emit/context_matrix.h"
#include "emit/descriptor_json.h"
#include "emit/layout_json.h"

#include <string.h>

enum { DUMP_SCHEMA = 1 };

struct Context {
  Arena *arena;
  const Model *model;
  // Each maps the bytes that tell one value from another to that value.
  Map types, type_texts, operands, operand_lists, name_lists, memory_effects, layouts, intrinsics;
  Buffer key;
  VEC(json_t *) items; // Of the list being made.
};

Context *context_create(Arena *arena, const Model *model) {
  Context *context = ARENA_NEW(arena, Context);
  *context = (Context){.arena = arena, .model = model, .key = {.arena = arena}};
  return context;
}

const Model *context_model(const Context *context) {
  return context->model;
}

#define KEY_ADD(context, value)                                                                    \
  buffer_append(&(context)->key, (const char *)&(value), sizeof(value))

static void key_add_text(Context *context, const char *text) {
  buffer_append(&context->key, text ? text : "", text ? strlen(text) + 1 : 1);
}

static void key_add_type(Context *context, Type type) {
  int fields[] = {(int)type.kind, type.lanes,        type.bits,       type.address_space,
                  type.overload,  (int)type.element, (int)type.extent};
  KEY_ADD(context, fields);
  key_add_text(context, type.name);
}

// Uses up the key that was built. Sets `*value` to a new reference to the value shared under it,
// and says whether that was made just now, for the caller to fill.
static bool share(Context *context, Map *map, json_t *(*create)(void), json_t **value) {
  MapEntry *entry = map_entry_copied(context->arena, map, buffer_slice(&context->key));
  bool is_new = !entry->value;
  if (is_new)
    entry->value = json_keep(context->arena, create());
  *value = entry->value;
  buffer_truncate(&context->key, 0);
  json_incref(*value);
  return is_new;
}

json_t *context_type_text(Context *context, Type type) {
  json_t *holder;
  key_add_type(context, type);
  if (share(context, &context->type_texts, json_array, &holder))
    json_push(holder, json_text(type_text(context->arena, type)));
  json_decref(holder);
  return json_incref(json_array_get(holder, 0));
}

json_t *context_layout_forms(Context *context, const Variant *variant) {
  for (int matrix = 0; variant->intrinsic->shape && matrix < MATRIX_COUNT; ++matrix) {
    Layout layout = variant->layouts[matrix] ? *variant->layouts[matrix] : (Layout){0};
    KEY_ADD(context, layout);
  }
  for (int side = 0; side < SIDE_COUNT; ++side)
    if (variant->sides[side])
      KEY_ADD(context, *variant->sides[side]);
  bool is_sparse = variant->intrinsic->shape && variant->intrinsic->shape->sparse;
  KEY_ADD(context, is_sparse);
  KEY_ADD(context, variant->layout_source);
  json_t *json;
  if (share(context, &context->layouts, json_object, &json))
    layout_json_put_forms(json, variant);
  return json;
}

json_t *context_type(Context *context, Type type) {
  static const char *const kinds[] = {
      [TYPE_UNKNOWN] = "unknown",       [TYPE_INTEGER] = "integer",   [TYPE_HALF] = "half",
      [TYPE_BFLOAT] = "bfloat",         [TYPE_FLOAT] = "float",       [TYPE_DOUBLE] = "double",
      [TYPE_POINTER] = "pointer",       [TYPE_METADATA] = "metadata", [TYPE_TOKEN] = "token",
      [TYPE_OVERLOADED] = "overloaded", [TYPE_VARARG] = "vararg",     [TYPE_MATCH] = "match",
      [TYPE_DERIVED] = "derived"};
  json_t *json;
  key_add_type(context, type);
  if (share(context, &context->types, json_object, &json)) {
    json_put_text(json, "kind", kinds[type.kind]);
    json_put_int(json, "bits", type_element_bits(type));
    json_put_int(json, "lanes", type.lanes);
    json_put_int(json, "address_space", type.address_space);
    json_put(json, "overload",
             type.kind >= TYPE_OVERLOADED ? json_integer(type.overload) : json_null());
  }
  return json;
}

json_t *context_intervals(const Intervals *intervals) {
  json_t *list = json_array();
  VEC_FOR (interval, intervals) {
    json_t *json = json_push(list, json_object());
    json_put_int(json, "min", interval->least);
    json_put_int(json, "max", interval->most);
  }
  return list;
}

static json_t *names_json(Context *context, const Strings *names) {
  json_t *json;
  VEC_FOR (name, names)
    key_add_text(context, *name);
  if (share(context, &context->name_lists, json_array, &json))
    VEC_FOR (name, names)
      json_push(json, json_text(*name));
  return json;
}

static void key_add_operand(Context *context, const Operand *operand) {
  int64_t fields[] = {operand->immediate, operand->has_default, operand->default_value,
                      (int64_t)operand->range.count, (int64_t)operand->attributes.count};
  KEY_ADD(context, fields);
  KEY_ADD(context, operand->role);
  KEY_ADD(context, operand->kind);
  key_add_type(context, operand->type);
  key_add_text(context, operand->name);
  VEC_FOR (interval, &operand->range)
    KEY_ADD(context, *interval);
  VEC_FOR (attribute, &operand->attributes)
    key_add_text(context, *attribute);
}

static json_t *operand_json(Context *context, const Operand *operand) {
  json_t *json;
  key_add_operand(context, operand);
  if (share(context, &context->operands, json_object, &json)) {
    json_put_text(json, "name", operand->name);
    json_put(json, "type", context_type_text(context, operand->type));
    json_put(json, "type_info", context_type(context, operand->type));
    json_put_bool(json, "immarg", operand->immediate);
    json_put(json, "default",
             operand->has_default ? json_integer(operand->default_value) : json_null());
    json_put(json, "range", context_intervals(&operand->range));
    json_put(json, "attributes", names_json(context, &operand->attributes));
    json_put(json, "role", context_role(operand->role));
    json_put_text(json, "value_kind", operand->kind ? operand->kind->name : NULL);
    json_put(json, "value_kind_number",
             operand->kind ? json_integer(operand->kind->number) : json_null());
  }
  return json;
}

static json_t *operands_json(Context *context, const Operands *operands) {
  context->items.count = 0;
  VEC_FOR (operand, operands)
    VEC_PUSH(context->arena, &context->items, operand_json(context, operand));
  VEC_FOR (item, &context->items)
    KEY_ADD(context, *item);
  json_t *list;
  bool is_new = share(context, &context->operand_lists, json_array, &list);
  VEC_FOR (item, &context->items)
    if (is_new)
      json_push(list, *item);
    else
      json_decref(*item);
  return list;
}

static json_t *memory_json(Context *context, MemoryEffects memory) {
  json_t *json;
  KEY_ADD(context, memory);
  if (share(context, &context->memory_effects, json_object, &json)) {
    json_put_bool(json, "reads", memory.reads);
    json_put_bool(json, "writes", memory.writes);
    json_put_bool(json, "argument", memory.argument_memory);
    json_put_bool(json, "inaccessible", memory.inaccessible_memory);
    json_put_bool(json, "other", memory.other_memory);
  }
  return json;
}

json_t *context_intrinsic(Context *context, const Intrinsic *intrinsic) {
  json_t *json;
  KEY_ADD(context, intrinsic);
  if (!share(context, &context->intrinsics, json_object, &json))
    return json;
  json_put_text(json, "name", intrinsic->name);
  json_put_text(json, "enum", intrinsic->enum_name);
  json_put(json, "results", operands_json(context, &intrinsic->results));
  json_put(json, "params", operands_json(context, &intrinsic->params));
  json_put_int(json, "overload_count", (int64_t)intrinsic->overloads.count);
  json_put_bool(json, "convergent", intrinsic->convergent);
  json_put_bool(json, "speculatable", intrinsic->speculatable);
  json_put_bool(json, "side_effects", intrinsic->has_side_effects);
  json_put(json, "memory", memory_json(context, intrinsic->memory));
  json_put(json, "properties", names_json(context, &intrinsic->properties));
  json_put_text(json, "builtin", intrinsic->builtin);
  json_put_text(json, "target_features", intrinsic->target_features);
  context_put_family_facts(context, context->arena, json, intrinsic);
  json_put(json, "transposes", context_transposes(context->arena, context->model, intrinsic));
  return json;
}

json_t *context_intrinsics(Context *context, const Intrinsics *intrinsics) {
  json_t *list = json_array();
  VEC_FOR (intrinsic, intrinsics)
    json_push(list, context_intrinsic(context, *intrinsic));
  return list;
}

json_t *context_located_intrinsic(Context *context, const Intrinsic *intrinsic) {
  json_t *json = json_copy(json_keep(context->arena, context_intrinsic(context, intrinsic)));
  // Scripts tell a matrix intrinsic by this key; templates need it to be there, as null.
  if (!intrinsic->shape)
    json_object_del(json, "shape");
  json_put(json, "availability", context_availability(context->arena, context->model, intrinsic));
  json_put_text(json, "file", intrinsic->location.file);
  json_put_int(json, "line", intrinsic->location.line);
  return json;
}

json_t *context_dump(Context *context, const Intrinsics *intrinsics) {
  json_t *dump = json_object();
  json_put_int(dump, "schema", DUMP_SCHEMA);
  json_t *list = json_put(dump, "intrinsics", json_array());
  VEC_FOR (intrinsic, intrinsics)
    json_push(list, context_located_intrinsic(context, *intrinsic));
  json_put(dump, "chips", context_chips(&context->model->chips));
  json_put(dump, "descriptor", descriptor_json(context->arena, &context->model->descriptor));
  json_put(dump, "kinds", context_kinds(context->arena, context->model));
  const Measurement *measurement = &context->model->measurement;
  json_t *measured = json_put(dump, "measured", json_object());
  json_put_text(measured, "llvm", measurement_nearest(measurement)->version);
  json_put_bool(measured, "exact", model_is_measured(context->model));
  json_put_text(measured, "fingerprint", measurement->fingerprint);
  return dump;
}
