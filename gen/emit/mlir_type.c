#include "emit/mlir_type.h"

// The constraint is followed by the size, where the kind has one.
static const struct {
  const char *kind, *constraint;
} spellings[] = {
    [TYPE_INTEGER] = {"Integer", "I"},  [TYPE_HALF] = {"Half", "F16"},
    [TYPE_BFLOAT] = {"BFloat", "BF16"}, [TYPE_FLOAT] = {"Float", "F32"},
    [TYPE_DOUBLE] = {"Double", "F64"},  [TYPE_POINTER] = {"Pointer", "LLVM_PointerInAddressSpace"},
};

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

static const char *overloaded_constraint(Arena *arena, const char *prefix, Type type) {
  static const char *const scalars[] = {[ELEMENT_INTEGER] = "AnySignlessInteger",
                                        [ELEMENT_FLOAT] = "LLVM_AnyFloat",
                                        [ELEMENT_POINTER] = "LLVM_AnyPointer"};
  if (type.element == ELEMENT_ANY)
    return type.extent == EXTENT_VECTOR
               ? "LLVM_AnyVector"
               : text_format(arena, "%s_Any%s", prefix, type.extent ? "Scalar" : "Value");
  const char *scalar = scalars[type.element];
  if (type.extent == EXTENT_VECTOR)
    return text_format(arena, "LLVM_VectorOf<%s>", scalar);
  return type.extent == EXTENT_SCALAR || type.element == ELEMENT_POINTER
             ? scalar
             : text_format(arena, "LLVM_ScalarOrVectorOf<%s>", scalar);
}

const char *mlir_type_constraint(Arena *arena, const char *prefix, Type type) {
  if (type.kind == TYPE_OVERLOADED)
    return overloaded_constraint(arena, prefix, type);
  if (type.kind == TYPE_TOKEN)
    return text_format(arena, "%s_Token", prefix);
  const char *text = spellings[type.kind].constraint;
  if (type.kind == TYPE_INTEGER) {
    bool is_named =
        type.bits == 1 || type.bits == 8 || type.bits == 16 || type.bits == 32 || type.bits == 64;
    text = text_format(arena, is_named ? "%s%d" : "%s<%d>", text, type.bits);
  } else if (type.kind == TYPE_POINTER) {
    text = text_format(arena, "%s<%d>", text, type.address_space);
  }
  return type.lanes ? text_format(arena, "%s_Vector<%d, %s>", prefix, type.lanes, text) : text;
}

json_t *mlir_type_info(Type type) {
  json_t *json = json_object();
  json_put_text(json, "kind", spellings[type.kind].kind);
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
