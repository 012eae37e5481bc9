// What the tree's bindings leave out.
#include "check/tree/tree_check.h"

static bool is_matrix_or_tensor(const Intrinsic *intrinsic) {
  const Family *family = intrinsic->family;
  return family && (family->is_matrix || intrinsic->variants.count || family->siblings.count);
}

static void add_total(TreeCheck *check, Total total) {
  VEC_PUSH(check->arena, &check->report->totals, total);
}

static void find_missing_ops(TreeCheck *check) {
  Total matrix = {.name = "matrix-ops",
                  .description = "matrix and tensor intrinsics have a ROCDL op"};
  Total others = {.name = "other-ops", .description = "other intrinsics have a ROCDL op"};
  Total bundles = {.name = "bundle-ops",
                   .description = "ops of convergent intrinsics take operand bundles"};
  VEC_FOR (item, &check->model->intrinsics) {
    const Intrinsic *intrinsic = *item;
    Total *total = is_matrix_or_tensor(intrinsic) ? &matrix : &others;
    ++total->of;
    total->count += intrinsic->ops.count > 0;
    if (total == &matrix && !intrinsic->ops.count)
      check_report(check, intrinsic->name, intrinsic->location, "%s has no ROCDL op",
                   intrinsic->name)
          ->group = intrinsic->family->name;
    VEC_FOR (op, &intrinsic->ops) {
      bundles.of += intrinsic->convergent;
      bundles.count += intrinsic->convergent && op_takes_bundles(*op);
    }
  }
  add_total(check, matrix);
  add_total(check, others);
  add_total(check, bundles);
}

static void find_missing_builtins(TreeCheck *check) {
  Total total = {"builtins", "intrinsics have a Clang builtin", 0, check->model->intrinsics.count};
  VEC_FOR (item, &check->model->intrinsics) {
    const Intrinsic *intrinsic = *item;
    total.count += intrinsic->builtins.count > 0;
    Strings missing = {0};
    VEC_FOR (variant, &intrinsic->variants)
      if (!intrinsic->builtin && (*variant)->builtin &&
          !model_builtin(check->model, (*variant)->builtin))
        VEC_FOR (chip, &(*variant)->chips)
          if ((*chip)->in_llvm)
            strings_add_unique(check->arena, &missing, (*variant)->builtin);
    VEC_FOR (name, &missing) {
      Finding *finding =
          check_report(check, intrinsic->name, intrinsic->location,
                       "%s has a variant for which Clang lacks %s", intrinsic->name, *name);
      finding->related_name = finding->detail = *name;
      finding->group = intrinsic->family->name;
    }
  }
  add_total(check, total);
}

const RuleGroup coverage_rules = {
    "Coverage",
    (const Rule[]){
        {"missing-op", SEVERITY_NOTE, "A matrix or tensor intrinsic has no ROCDL op",
         "No ROCDL op calls this intrinsic, so MLIR reaches it only through `llvm.call_intrinsic`. "
         "Other intrinsics without an op are only counted, in the totals.",
         "add an op; `rocdl-bindgen generate --emit mlir --filter NAME` writes one", NEEDS_ROCDL,
         .run = find_missing_ops},
        {"missing-builtin", SEVERITY_NOTE, "A matrix variant has no Clang builtin",
         "Clang lacks the builtin that `intrinsics/variants.yaml` expects for one form of an "
         "overloaded intrinsic. Other intrinsics without a builtin are only counted, in the "
         "totals.",
         "add the builtin", NEEDS_BUILTINS, .run = find_missing_builtins},
        {0}},
    false};
