// What a matrix intrinsic computes: D = A * B + C, with A of M x K and B of K x N, once per block.
#ifndef MODEL_SHAPE_H
#define MODEL_SHAPE_H

#include "model/type.h"

typedef enum { MATRIX_A, MATRIX_B, MATRIX_C, MATRIX_D, MATRIX_COUNT } Matrix;

// What the elements mean, whatever LLVM type carries them.
typedef struct ElementType {
  const char *name;    // "f16", "bf16", "xf32", "i8", "iu8", "fp8", "bf6", "f8f6f4", ...
  const char *spelled; // In the names of intrinsics.
  const char *summary;
  int bits;       // 0 when a format immediate chooses among `covers`.
  Types carriers; // The scalar LLVM types that may hold it, the usual one first.
  Strings covers; // The types that an immediate can make of it: iu8 covers i8 and u8.
} ElementType;

typedef VEC(const ElementType *) ElementTypes;

typedef struct Shape {
  int m, n, k, blocks;
  bool sparse; // A stores two of every four elements along K; K is the dense length.
  const ElementType *elements[MATRIX_COUNT];
  Type carriers[MATRIX_COUNT]; // The scalar LLVM type that the operand is made of.
  int params[MATRIX_D];        // Which parameters are A, B and C. D is the result.
} Shape;

// "a", "b", "c" or "d".
const char *matrix_name(Matrix matrix);

const ElementType *element_type_find(const ElementTypes *elements, const char *name);
// Whether it is the named type or covers it.
bool element_type_covers(const ElementType *element, const char *name);

int shape_rows(const Shape *shape, Matrix matrix);
int shape_columns(const Shape *shape, Matrix matrix);
// Over all blocks, without the zeros of a sparse A.
int shape_stored_elements(const Shape *shape, Matrix matrix);
// The matrix whose element type decides how this one is stored: itself, except that a sparse
// instruction writes D over C.
Matrix shape_storage(const Shape *shape, Matrix matrix);
// "16x16x4"
const char *shape_text(Arena *arena, const Shape *shape);

#endif
