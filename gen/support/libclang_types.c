// C's types as Clang writes them in LLVM IR for AMDGPU.
#include "support/libclang_api.h"

#include <limits.h>

static const char *scalar_type(const Libclang *clang, Arena *arena, CXType type) {
  switch (type.kind) {
  case CXType_Half:
  case CXType_Float16:
    return "half";
  case CXType_BFloat16:
    return "bfloat";
  case CXType_Float:
    return "float";
  case CXType_Double:
    return "double";
  default:
    return (type.kind > CXType_Bool && type.kind <= CXType_Int128)
               ? text_format(arena, "i%lld", clang->Type_getSizeOf(type) * CHAR_BIT)
               : NULL;
  }
}

// libclang numbers the target's address spaces and the language's alike, so the spelling is read.
static const char *pointer_type(const Libclang *clang, Arena *arena, CXType pointee, bool is_flat) {
  static const char attribute[] = "address_space(";
  const char *spelling = libclang_text(clang, arena, clang->getTypeSpelling(pointee));
  const char *space = strstr(spelling, attribute);
  if (strpbrk(spelling, "*<"))
    return NULL;
  if (space)
    return text_format(arena, "ptr addrspace(%ld)", strtol(space + strlen(attribute), NULL, 10));
  return is_flat && !strstr(spelling, "__") ? "ptr" : NULL;
}

const char *libclang_ir_type(const Libclang *libclang, Arena *arena, CXType type,
                             bool has_flat_pointers) {
  type = libclang->getCanonicalType(type);
  if (type.kind == CXType_Void || type.kind == CXType_Bool)
    return type.kind == CXType_Void ? "void" : "i1";
  if (type.kind == CXType_Pointer)
    return pointer_type(libclang, arena, libclang->getPointeeType(type), has_flat_pointers);
  if (type.kind != CXType_Vector && type.kind != CXType_ExtVector)
    return scalar_type(libclang, arena, type);
  const char *element =
      scalar_type(libclang, arena, libclang->getCanonicalType(libclang->getElementType(type)));
  return element ? text_format(arena, "<%lld x %s>", libclang->getNumElements(type), element)
                 : NULL;
}
