// LLVM types as MLIR and its ODS spell them.
#ifndef EMIT_MLIR_TYPE_H
#define EMIT_MLIR_TYPE_H

#include "model/type.h"
#include "support/json.h"

// What a call with these results gives: one type, a struct of several, or null for none.
const char *mlir_results_text(Arena *arena, const Types *results);
// What _type.td sees of a fixed or an overloaded type.
json_t *mlir_constraint_json(Type type);
// The fields of the generated C++ TypeInfo, for a number, a pointer or a vector of them.
json_t *mlir_type_info(Type type);
// A fixed type that an overloaded one admits.
Type mlir_sample_type(Type overloaded);

#endif
