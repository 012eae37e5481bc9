// One intrinsic as an MLIR op: whether it can be one, its names, and what templates see of it.
#ifndef EMIT_MLIR_OP_H
#define EMIT_MLIR_OP_H

#include "emit/emit.h"
#include "emit/pool.h"

typedef struct {
  Emission *emission;
  Arena *arena;
  const char *dialect;
  const char *prefix; // Of the ODS names.
  bool is_fragment;
  json_t *scope; // What the templates see.
  Map classes;   // The intrinsic that has taken each C++ class.
  // What many ops have alike.
  Map constraints;
  Pool params, arguments, type_lists, chip_lists, element_lists;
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

typedef struct {
  Type type;
  bool is_any_integer; // In place of the type, which is one of several.
} ClassArgument;

typedef struct {
  const OpClass *class;           // Null when none fits.
  const ClassArgument *arguments; // For its type parameters.
} ClassChoice;

// mlir.c
// Files the op under `ops` in the scope and returns its JSON; else reports it, and returns null.
json_t *mlir_add_op(MlirContext *context, MlirOp *op);

// mlir_dialect.c and mlir_fragment.c
bool mlir_emit_dialect(MlirContext *context);
bool mlir_emit_fragment(MlirContext *context);
// False for null, and for an op of an earlier fragment that the tree includes.
bool mlir_is_the_trees_own(const Model *model, const Op *op);

// mlir_classes.c
ClassChoice mlir_choose_class(MlirContext *context, const MlirOp *op);

// mlir_binding.c
MlirOp mlir_bind(MlirContext *context, const Intrinsic *intrinsic);
// The bits of an element of a load that transposes; 0 for any other intrinsic.
int mlir_transposed_bits(const MlirFacts *facts, const Intrinsic *intrinsic);
bool mlir_is_cpp_keyword(const char *word);
// Whether a call takes more than MLIR's own builder of intrinsic calls can do.
bool mlir_needs_own_translation(const MlirOp *op);

// mlir_op.c
json_t *mlir_op_json(MlirContext *context, const MlirOp *op);
// The ODS constraint that admits any of these types.
const char *mlir_constraint(MlirContext *context, const Types *choices);
bool mlir_has_overload(const Operand *operand, size_t overload);
// Whether it reads or writes memory, and has a pointer operand.
bool mlir_accesses_pointers(const Intrinsic *intrinsic);

// mlir_rocdl.c
// JSON's null when ROCDL has no op that can take the call.
json_t *mlir_rocdl_json(const Intrinsic *intrinsic);

// mlir_call.c
json_t *mlir_variant_json(MlirContext *context, const MlirOp *op, const Variant *variant);
// A valid call, for the generated tests. `variant` is null for an op that has none.
json_t *mlir_sample_json(MlirContext *context, const MlirOp *op, const Variant *variant);

#endif
