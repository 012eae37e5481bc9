// Types as MLIR writes them.
#ifndef SYNTAX_MLIR_TYPE_H
#define SYNTAX_MLIR_TYPE_H

#include "model/type.h"
#include "model/type_set.h"

// `vector<8xf8E5M2>`, or a scalar with no lanes.
typedef struct {
  int lanes;
  const char *element; // Null for a vector that is not flat, or not written in full.
} MlirVector;

MlirVector mlir_vector_parse(Arena *arena, Slice text);
// TYPE_UNKNOWN for a type that LLVM's intrinsics do not have.
Type mlir_type_parse(Arena *arena, Slice text);

// A type as it is written, to hold against what a constraint states.
TypeForm mlir_type_form(Arena *arena, const char *text);

#endif
