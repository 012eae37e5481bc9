// What the tree's bindings leave out.
#include "check/tree_check.h"

static bool should_have_op(const Intrinsic *intrinsic) {
  const Family *family = intrinsic->family;
  return family && (family->is_matrix || intrinsic->variants.count || family->siblings.count);
}

static void find_missing_ops(TreeCheck *check) {
  VEC_FOR (item, &check->model->intrinsics) {
    const Intrinsic *intrinsic = *item;
    if (should_have_op(intrinsic) && !intrinsic->ops.count)
      check_report(check, intrinsic->name, intrinsic->location, "%s has no ROCDL op",
                   intrinsic->name)
          ->group = intrinsic->family->name;
  }
}

const RuleGroup coverage_rules = {
    "Coverage",
    (const Rule[]){
        {"missing-op", SEVERITY_NOTE, "A matrix or tensor intrinsic has no ROCDL op",
         "No ROCDL op calls this intrinsic, so MLIR reaches it only through `llvm.call_intrinsic`. "
         "Other intrinsics without an op are only counted, in the totals.",
         "add an op; `rocdl-bindgen generate --emit mlir --filter NAME` writes one", NEEDS_ROCDL,
         .run = find_missing_ops},
        {0}},
    false};
