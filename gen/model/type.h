// LLVM IR types as intrinsics use them: small values, compared with type_equal().
#ifndef MODEL_TYPE_H
#define MODEL_TYPE_H

#include "support/text.h"

typedef enum {
  TYPE_UNKNOWN, // A kind of type that we do not know; `name` is its TableGen class.
  TYPE_INTEGER,
  TYPE_HALF,
  TYPE_BFLOAT,
  TYPE_FLOAT,
  TYPE_DOUBLE,
  TYPE_POINTER,
  TYPE_METADATA,
  TYPE_TOKEN,
  TYPE_VARARG,
  TYPE_OVERLOADED, // The call chooses it, within `element` and `extent`.
  TYPE_MATCH,      // The same as overload number `overload`.
  TYPE_DERIVED,    // Computed from overload number `overload` by the TableGen class `name`.
} TypeKind;

typedef enum { ELEMENT_ANY, ELEMENT_INTEGER, ELEMENT_FLOAT, ELEMENT_POINTER } ElementConstraint;
typedef enum { EXTENT_ANY, EXTENT_VECTOR, EXTENT_SCALAR } ExtentConstraint;

// A vector is its element's type with `lanes` set.
typedef struct {
  TypeKind kind;
  int lanes;
  int bits;          // Of an integer.
  int address_space; // Of a pointer.
  int overload;      // Overloads are numbered from 0, results first.
  ElementConstraint element;
  ExtentConstraint extent;
  const char *name;
} Type;

typedef VEC(Type) Types;

Type type_integer(int bits);
Type type_pointer(int address_space);
// With 0 lanes, the element itself.
Type type_vector(Type element, int lanes);

// Two overloaded types are equal when they admit the same types.
bool type_equal(Type left, Type right);
// Whether it is one concrete type: not overloaded, tied, variadic or unknown.
bool type_is_fixed(Type type);
bool type_has_float_elements(Type type);
// Of integers, floats and their vectors; 0 for the rest.
int type_element_bits(Type type);
int type_bits(Type type);
// Whether an overloaded type can become this fixed one.
bool type_admits(Type overloaded, Type fixed);

// As in LLVM IR ("<4 x float>"), or "anyfloat", "match<1>".
const char *type_text(Arena *arena, Type type);
void type_append_text(Buffer *text, Type type);
const char *types_text(Arena *arena, const Types *types);
// The reverse of type_text(). An overloaded type's number is left 0.
bool type_parse(Arena *arena, const char *text, Type *type);

// A fixed type as in MLIR: "vector<4xf32>", "!llvm.ptr<3>".
const char *type_mlir_text(Arena *arena, Type type);

// As in a symbol's suffix ("v4f32"); null unless the type is fixed.
const char *type_mangled(Arena *arena, Type type);
bool type_parse_mangled(Slice text, Type *type);

#endif
