#include "emit/mlir_type.h"

const char *mlir_results_text(Arena *arena, const Types *results) {
  if (results->count < 2)
    return results->count ? type_mlir_text(arena, results->items[0]) : NULL;
  Strings members = {0};
  VEC_FOR (type, results) {
    const char *text = type_mlir_text(arena, *type);
    const char *nested = text_after(text, "!llvm.");
    VEC_PUSH(arena, &members, nested ? nested : text);
  }
  return text_format(arena, "!llvm.struct<(%s)>", strings_join(arena, &members, ", "));
}

json_t *mlir_constraint_json(Type type) {
  bool is_overloaded = type.kind == TYPE_OVERLOADED;
  json_t *json = json_object();
  json_put_bool(json, "overloaded", is_overloaded);
  json_put_bool(json, "any", is_overloaded && type.element == ELEMENT_ANY);
  json_put_bool(json, "integer",
                is_overloaded ? type.element == ELEMENT_INTEGER : type.kind == TYPE_INTEGER);
  json_put_bool(json, "pointer",
                is_overloaded ? type.element == ELEMENT_POINTER : type.kind == TYPE_POINTER);
  json_put_bool(json, "float",
                is_overloaded ? type.element == ELEMENT_FLOAT
                              : type.kind == TYPE_HALF || type.kind == TYPE_FLOAT ||
                                    type.kind == TYPE_DOUBLE);
  json_put_bool(json, "bfloat", type.kind == TYPE_BFLOAT);
  json_put_bool(json, "token", type.kind == TYPE_TOKEN);
  json_put_bool(json, "vector", is_overloaded ? type.extent == EXTENT_VECTOR : type.lanes > 0);
  json_put_bool(json, "scalar_or_vector",
                is_overloaded && type.extent == EXTENT_ANY && type.element != ELEMENT_POINTER);
  int bits = type_bits(type_vector(type, 0));
  json_put_int(json, "bits", bits);
  json_put_bool(json, "odd_width",
                bits != 1 && bits != 8 && bits != 16 && bits != 32 && bits != 64);
  json_put_int(json, "lanes", type.lanes);
  json_put_int(json, "address_space", type.address_space);
  return json;
}

json_t *mlir_type_info(Type type) {
  static const char *const kinds[] = {[TYPE_INTEGER] = "Integer", [TYPE_HALF] = "Half",
                                      [TYPE_BFLOAT] = "BFloat",   [TYPE_FLOAT] = "Float",
                                      [TYPE_DOUBLE] = "Double",   [TYPE_POINTER] = "Pointer"};
  json_t *json = json_object();
  json_put_text(json, "kind", kinds[type.kind]);
  json_put_int(json, "size", type.kind == TYPE_POINTER ? type.address_space : type.bits);
  json_put_int(json, "lanes", type.lanes);
  return json;
}

Type mlir_sample_type(Type overloaded) {
  Type scalar = overloaded.element == ELEMENT_POINTER ? type_pointer(0)
                : overloaded.element == ELEMENT_FLOAT ? (Type){.kind = TYPE_FLOAT}
                                                      : type_integer(32);
  return type_vector(scalar, overloaded.extent == EXTENT_VECTOR ? 2 : 0);
}
