// Ops in upstream's style, for a tree's own ROCDLOps.td to include.
#include "emit/mlir_op.h"

#include "support/file.h"

// A tree may include an earlier fragment, whose ops must be written again.
static bool is_the_trees_own(const Op *op) {
  return op && (!text_starts_with(op->summary, "Calls " AMDGCN_PREFIX) || !op->location.file ||
                text_equal(path_base(op->location.file), "ROCDLOps.td"));
}

static bool is_bound_already(const Intrinsic *intrinsic) {
  VEC_FOR (op, &intrinsic->ops)
    if (text_starts_with((*op)->name, ROCDL_DIALECT ".") && is_the_trees_own(*op))
      return true;
  return false;
}

static const Op *find_same_named(Arena *arena, const Dialect *rocdl, const MlirOp *op) {
  const Op *by_name = dialect_op(rocdl, text_format(arena, ROCDL_DIALECT ".%s", op->name));
  const Op *by_class = dialect_op_by_class(rocdl, op->class);
  return is_the_trees_own(by_name) ? by_name : is_the_trees_own(by_class) ? by_class : NULL;
}

// The base classes gained each of these together with the first ops that use it.
typedef struct {
  bool immediates, ranges;
} BaseSupport;

static BaseSupport find_base_support(const Dialect *rocdl) {
  BaseSupport support = {0};
  VEC_FOR (op, &rocdl->ops) {
    if (!is_the_trees_own(*op))
      continue;
    support.ranges = support.ranges || op_value_index(&(*op)->arguments, "range") >= 0;
    VEC_FOR (call, &(*op)->calls)
      support.immediates = support.immediates || call->immediate_positions.count;
  }
  return support;
}

static bool is_wanted(const EmitOptions *options, const Intrinsic *intrinsic) {
  if (!options->only_missing)
    return options->filter || intrinsic->family;
  // Upstream leaves the lane masks and most IDs out on purpose.
  bool has_forms = intrinsic->variants.count || (intrinsic->family && intrinsic->family->is_matrix);
  return (options->filter || has_forms) && !is_bound_already(intrinsic);
}

static void add_op(MlirContext *context, const Dialect *rocdl, BaseSupport support,
                   const Intrinsic *intrinsic) {
  Arena *arena = context->arena;
  MlirOp op = mlir_bind(context, intrinsic);
  const char *underscored = text_replace(arena, op.name, ".", "_");
  // Upstream names its matrix ops after their intrinsics.
  if (intrinsic->shape)
    op.class = underscored;
  const Op *same_named = find_same_named(arena, rocdl, &op);
  if (!op.unbound && mlir_needs_own_translation(&op))
    op.unbound = "its call needs a hand-written llvmBuilder";
  if (!op.unbound && same_named && !is_bound_already(intrinsic))
    op.unbound = text_format(arena, "%s has taken its name", same_named->name);
  json_t *json = mlir_add_op(context, &op);
  if (!json)
    return;
  json_put_bool(json, "in_tree", is_bound_already(intrinsic));
  if (!support.ranges)
    json_put_bool(json, "range", false);
  // ROCDL_IntrOp derives the enum from the op's name.
  json_put_bool(json, "fits_base",
                text_equal(text_after(intrinsic->enum_name, "amdgcn_"), underscored) &&
                    (support.immediates || !json_array_size(json_object_get(json, "immediates"))));
}

bool mlir_emit_fragment(MlirContext *context) {
  Emission *emission = context->emission;
  const Dialect *rocdl = model_dialect(emission->model, ROCDL_DIALECT);
  if (!rocdl)
    return DIAG_ERROR(emission->diagnostics, NO_LOCATION,
                      "--dialect rocdl needs the tree's ROCDLOps.td, and %s has none",
                      emission->model->origin);
  BaseSupport support = find_base_support(rocdl);
  VEC_FOR (intrinsic, &emission->selected)
    if (is_wanted(emission->options, *intrinsic))
      add_op(context, rocdl, support, *intrinsic);
  json_put_bool(context->scope, "only_missing", emission->options->only_missing);
  return emit_file(emission, "rocdl/Ops.td", "mlir/Ops.td", context->scope);
}
