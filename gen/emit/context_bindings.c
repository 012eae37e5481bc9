#include "emit/context_bindings.h"

#include "emit/context.h"

static void put_attribute(json_t *json, const OpValue *value) {
  json_put_text(json, "default", value->default_value);
  json_put_int(json, "bits", value->bits);
  json_put(json, "range", context_intervals(&value->range));
  json_t *cases = json_put(json, "cases", json_object());
  VEC_FOR (enumeration, &value->enums)
    VEC_FOR (item, &(*enumeration)->cases)
      json_put_int(cases, item->keyword, item->value);
}

static json_t *values_json(const OpValues *values) {
  json_t *list = json_array();
  VEC_FOR (value, values) {
    json_t *json = json_push(list, json_object());
    json_put_text(json, "name", value->name);
    json_put_text(json, "constraint", value->description);
    json_put_bool(json, "attribute", value->is_attribute);
    json_put_bool(json, "optional", value->optional);
    json_put_bool(json, "variadic", value->variadic);
    if (value->is_attribute)
      put_attribute(json, value);
  }
  return list;
}

static json_t *op_call_json(const Op *op, const OpCall *call) {
  json_t *json = json_object();
  json_put_text(json, "enum", call->enum_name);
  json_put_text(json, "intrinsic", call->intrinsic ? call->intrinsic->name : NULL);
  json_t *arguments = json_put(json, "arguments", call->understood ? json_array() : json_null());
  for (size_t i = 0; i < call->arguments.count; ++i) {
    CallSource source = call->arguments.items[i];
    json_push(
        arguments,
        json_text(source.kind == SOURCE_ARGUMENT ? op->arguments.items[source.index].name : NULL));
  }
  return json;
}

static void put_location(json_t *json, Location location) {
  json_put_text(json, "file", location.file);
  json_put_int(json, "line", location.line);
}

static json_t *op_json(const Op *op, bool with_location) {
  json_t *json = json_object();
  json_put_text(json, "name", op->name);
  json_put_text(json, "class", op->cpp_class);
  json_put(json, "arguments", values_json(&op->arguments));
  json_put(json, "results", values_json(&op->results));
  json_put(json, "traits", json_texts(&op->traits));
  json_put_text(json, "assembly_format", op->assembly_format);
  json_t *calls = json_put(json, "calls", json_array());
  VEC_FOR (call, &op->calls)
    json_push(calls, op_call_json(op, call));
  if (with_location)
    put_location(json, op->location);
  return json;
}

json_t *context_ops(const Model *model, bool with_locations) {
  json_t *list = json_array();
  VEC_FOR (dialect, &model->dialects)
    VEC_FOR (op, &(*dialect)->ops)
      json_push(list, op_json(*op, with_locations));
  return list;
}

json_t *context_builtins(Arena *arena, const Model *model, bool with_locations) {
  json_t *list = json_array();
  VEC_FOR (item, &model->builtins) {
    const Builtin *builtin = *item;
    json_t *json = json_push(list, json_object());
    json_put_text(json, "name", builtin->name);
    json_put_text(json, "prototype",
                  builtin->prototype_holds ? prototype_text(arena, &builtin->prototype) : NULL);
    json_put_text(json, "attributes", builtin->attributes);
    json_put_text(json, "features", builtin->features);
    json_put_text(json, "intrinsic", builtin->intrinsic ? builtin->intrinsic->name : NULL);
    if (with_locations)
      put_location(json, builtin->location);
  }
  return list;
}
