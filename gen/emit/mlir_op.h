// One intrinsic as an MLIR op: whether it can be one, its names, and what templates see of it.
#ifndef EMIT_MLIR_OP_H
#define EMIT_MLIR_OP_H

#include "emit/chip_rules.h"
#include "emit/emit.h"
#include "emit/pool.h"

typedef struct {
  Emission *emission;
  Arena *arena;
  const char *dialect;
  const char *prefix; // Of the ODS names.
  json_t *scope;      // What the templates see.
  Map classes;        // The intrinsic that has taken each C++ class.
  // What many ops have alike.
  Map constraints;
  Pool params, arguments, type_lists, chip_lists, element_lists;
  ChipRules rules;
  Buffer key; // For building a pool's key.
} MlirContext;

typedef struct {
  const Intrinsic *intrinsic;
  const char *name;    // Without the dialect's.
  const char *class;   // In C++.
  const char *unbound; // Why there is no op; null when there is one.
  // The intrinsic's, with names that are distinct and safe in ODS and C++, and with the attributes'
  // ranges and defaults. Where there is no default, `default_value` is one that is allowed.
  Operands params;
  Variants variants; // Those that a chip of this LLVM has.
  int inreg;         // The parameter that a call must pass `inreg`, or -1.
} MlirOp;

// mlir.c
// Files the op under `ops` in the scope and returns its JSON; else reports it, and returns null.
json_t *mlir_add_op(MlirContext *context, MlirOp *op);

// mlir_dialect.c and mlir_fragment.c
bool mlir_emit_dialect(MlirContext *context);
bool mlir_emit_fragment(MlirContext *context);

// mlir_binding.c
MlirOp mlir_bind(MlirContext *context, const Intrinsic *intrinsic);
bool mlir_is_cpp_keyword(const char *word);
// Whether a call takes more than MLIR's own builder of intrinsic calls can do.
bool mlir_needs_own_translation(const MlirOp *op);

// mlir_op.c
json_t *mlir_op_json(MlirContext *context, const MlirOp *op);

// mlir_call.c
json_t *mlir_variant_json(MlirContext *context, const MlirOp *op, const Variant *variant);
// A valid call, for the generated tests. `variant` is null for an op that has none.
json_t *mlir_sample_json(MlirContext *context, const MlirOp *op, const Variant *variant);

#endif
