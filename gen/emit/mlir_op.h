// One intrinsic as an MLIR op: whether it can be one, its names, and what templates see of it.
#ifndef EMIT_MLIR_OP_H
#define EMIT_MLIR_OP_H

#include "model/model.h"
#include "support/json.h"

typedef struct {
  Arena *arena;
  const Model *model;
  const char *prefix; // Of the ODS names.
  Map shared;         // JSON values that many ops have, by a key that tells them apart.
} MlirContext;

typedef struct {
  const Intrinsic *intrinsic;
  const char *name;               // Without the dialect's.
  const char *class;              // In C++.
  const char *unbound;            // Why there is no op; null when there is one.
  Strings param_names;            // Distinct, and safe in ODS and C++.
  Variants variants;              // Those that a chip of this LLVM has.
  int required_immediates, inreg; // As in MlirException.
} MlirOp;

// mlir_binding.c
MlirOp mlir_bind(MlirContext *context, const Intrinsic *intrinsic);
bool mlir_is_cpp_keyword(const char *word);
// False for an immediate that must be written out; `value` is then one that it may have.
bool mlir_default(const MlirOp *op, size_t param, int64_t *value);
// Whether a call takes more than MLIR's own builder of intrinsic calls can do.
bool mlir_needs_own_translation(const MlirOp *op);

// mlir_op.c
json_t *mlir_op_json(MlirContext *context, const MlirOp *op);

// mlir_call.c
json_t *mlir_variant_json(MlirContext *context, const MlirOp *op, const Variant *variant);
// A valid call, for the generated tests. `variant` is null for an op that has none.
json_t *mlir_sample_json(MlirContext *context, const MlirOp *op, const Variant *variant);

#endif
