// Everything that is known about one LLVM, as plain structs. gen/load fills them in, and the later
// stages only read them. Start with these:
//
//   intrinsic.h, type.h    an intrinsic, its operands, and LLVM's types
//   op.h, builtin.h        the MLIR ops and Clang builtins that stand for intrinsics
//   chip.h, target_set.h   chips; a Target is a chip in one wave size
//   availability.h         where an intrinsic's calls compile
//   shape.h, variant.h     a matrix intrinsic's shape, and its forms on each chip
//   immediate.h            the values that an immediate operand may have
//
// For example, model_intrinsic(model, "llvm.amdgcn.rcp") has one overloaded float as its result and
// its parameter. Its `ops` have `rocdl.rcp` and its `builtins` have `__builtin_amdgcn_rcpf`, and
// both point back at it.
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "model/assembly.h"
#include "model/back_end.h"
#include "model/builtin.h"
#include "model/bundle.h"
#include "model/clang_facts.h"
#include "model/declaration.h"
#include "model/descriptor.h"
#include "model/measurement.h"
#include "model/mlir.h"
#include "model/op.h"
#include "model/op_kit.h"
#include "model/operand_rules.h"
#include "model/probe_hints.h"
#include "model/stated.h"
#include "model/syntax_facts.h"
#include "model/transpose.h"
#include "model/use_facts.h"
#include "model/variant.h"
#include "support/map.h"

#define AMDGCN_PREFIX "llvm.amdgcn."
#define AMDGPU_DIALECT "amdgpu"
#define ALL_DIALECTS "all" // In place of a dialect's name.
#define BUILDERS_HEADER "mlir/IR/Builders.h"

// What has become of `builder.create<Op>(...)`. Only BUILDERS_HEADER tells.
typedef enum { CREATE_UNKNOWN, CREATE_CURRENT, CREATE_DEPRECATED, CREATE_REMOVED } BuilderCreate;

typedef struct {
  Arena *arena;
  const char *origin; // The LLVM as the user named it, for messages.
  Strings inputs;     // The files on disk that it was read from, for depfiles.

  // The core, which every model has.
  Intrinsics intrinsics;       // llvm.amdgcn.*, sorted by name.
  Intrinsics other_intrinsics; // The target-independent and r600 ones, sorted by name.
  Map intrinsics_by_name, intrinsics_by_enum;
  bool has_prefixes; // Intrinsic.has_wrong_prefix was read, which a lock file does not keep.
  Stated stated;
  Measurement measurement;
  BackEnds back_ends;
  Chips chips;
  FeatureFacts features;
  Families families;
  ElementTypes elements;
  Variants variants;                   // Those of every intrinsic, in the order of `intrinsics`.
  BundleRules bundles, second_bundles; // As for the nearest measured LLVM, and for the second.
  Dialects dialects;    // ROCDL and those that were asked for, as far as the tree has them.
  Strings all_dialects; // The names of all that the LLVM has, if all were asked for; sorted.
  SyntaxFacts syntax;
  bool has_builtins; // The tree has Clang.
  Builtins builtins; // Sorted by name.
  Map builtins_by_name;
  BuiltinNaming builtin_naming;

  // Each part below is whole, or else zeroed; see LoadParts.

  // LOAD_INSTRUCTIONS, with Intrinsic.mnemonics and the variants' layouts and cycles.
  Transposes transposes;
  Descriptor descriptor;

  // LOAD_USAGE, with the names and kinds of the operands.
  OperandKinds kinds; // Those of immediates.yaml, then those of the roles.
  Map constants;      // From a macro of Clang's to its int64_t.
  UseFacts use_facts;
  AssemblyFacts assembly;
  ProbeHints probe_hints;
  MlirFacts mlir;

  // LOAD_CALLS, which is Variant.calls.
  bool has_calls;

  // LOAD_OP_KIT
  OpKit op_kit;

  // LOAD_CPP_API
  BuilderCreate builder_create;
  Declarations helpers, passes; // Each is empty when the tree lacks its files.
} Model;

const char *builder_create_name(BuilderCreate state);

// Whether nothing tells it from the nearest measured LLVM.
bool model_is_measured(const Model *model);
// Whether it is also the release that BackEnds.shipped was derived from.
bool model_has_shipped_back_end(const Model *model);
// BackEnds.selecting; null where that only stands in for the LLVM's own.
const BackEnd *model_known_back_end(const Model *model);

// Files the intrinsic in its list and the indexes. Call model_sort_intrinsics() after the last.
void model_add_intrinsic(Model *model, Intrinsic *intrinsic);
void model_sort_intrinsics(Model *model);

Intrinsic *model_intrinsic(const Model *model, const char *name);
Intrinsic *model_intrinsic_by_enum(const Model *model, const char *enum_name);
// The intrinsic that LLVM takes a symbol for: the longest name that it starts with, which must be
// overloaded unless it is the whole symbol.
Intrinsic *model_intrinsic_for_symbol(const Model *model, const char *symbol);

// Files the builtin in the list and the index. Call model_sort_builtins() after the last.
void model_add_builtin(Model *model, Builtin *builtin);
void model_sort_builtins(Model *model);

// Null when there is none.
Builtin *model_builtin(const Model *model, const char *name);
const Dialect *model_dialect(const Model *model, const char *name);
// The loaded dialect whose namespace has this enum, attribute, type or function of ODS's; or null.
const Dialect *model_dialect_with(const Model *model, const char *cpp_name);
// By whole name, in any loaded dialect.
const Op *model_op(const Model *model, const char *name);

#endif
