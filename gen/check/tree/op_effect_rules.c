// Whether an op tells MLIR the truth about its intrinsic, and carries bundles and ranges to it.
#include "check/tree/bound_call.h"

#include <string.h>

// An op whose arguments do not fit may well be bound to the wrong intrinsic.
static bool is_comparable(const BoundCall *bound) {
  return bound->intrinsic && !bound->count_fault;
}

static void check_effects(TreeCheck *check, const BoundCall *bound) {
  const Op *op = bound->op;
  if (!is_comparable(bound) || !op->declares_effects || op->writes)
    return;
  const Intrinsic *intrinsic = bound->intrinsic;
  const char *declared = op->reads ? "only reads" : "no memory effect";
  if (intrinsic->memory.writes || intrinsic->has_side_effects)
    report_call(check, bound, "writes",
                "declares %s, but %s %s, so MLIR may delete or merge its uses", declared,
                intrinsic->name,
                intrinsic->has_side_effects ? "has side effects" : "may write memory");
  else if (intrinsic->memory.reads && !op->reads)
    report_call(check, bound, "reads",
                "declares %s, but %s reads memory, so MLIR may merge its uses across a write",
                declared, intrinsic->name);
}

static void check_convergence(TreeCheck *check, const BoundCall *bound) {
  const Op *op = bound->op;
  if (is_comparable(bound) && bound->intrinsic->convergent && op->declares_effects && !op->reads &&
      !op->writes)
    report_call(check, bound, NULL, "is %s, but %s is convergent, so MLIR may %s",
                op->speculatable ? "Pure" : "NoMemoryEffect", bound->intrinsic->name,
                op->speculatable ? "hoist it to where other lanes are active"
                                 : "merge it with one that other lanes run");
}

static const OpValue *last_operand(const Op *op) {
  const OpValue *last = NULL;
  VEC_FOR (value, &op->arguments)
    if (!value->is_attribute)
      last = value;
  return last;
}

static void check_bundles(TreeCheck *check, const BoundCall *bound) {
  const Op *op = bound->op;
  const BundleRules *rules = &check->model->bundles;
  if (!is_comparable(bound) || bound->call->hand_written)
    return;
  const char *name = bound->intrinsic->name;
  if (!op_takes_bundles(op)) {
    VEC_FOR (tag, &rules->tags)
      if (strings_contain(&tag->required_on, name))
        report_call(check, bound, tag->name, "takes no operand bundles, but %s needs \"%s\"", name,
                    tag->name);
  } else if (op_value_index(&op->arguments, "op_bundle_sizes") < 0 ||
             op_value_index(&op->arguments, "op_bundle_tags") < 0) {
    report_call(
        check, bound, "attributes",
        "lacks $op_bundle_sizes or $op_bundle_tags, so its bundle operands become arguments of %s",
        name);
  } else if (!op_value_is_for_bundles(last_operand(op))) {
    report_call(check, bound, "order",
                "has operands after $op_bundle_operands, so the wrong ones reach %s as a bundle",
                name);
  } else if (!bundle_tags_for(check->arena, rules, bound->intrinsic).count) {
    report_call(check, bound, "tags", "takes operand bundles, but no known tag fits %s", name);
  }
}

static const OpValue *range_attribute(const Op *op) {
  int index = op_value_index(&op->arguments, "range");
  return index >= 0 && op->arguments.items[index].is_attribute ? &op->arguments.items[index] : NULL;
}

static bool may_be_integer(const Intrinsic *intrinsic) {
  if (intrinsic->results.count != 1)
    return false;
  Type type = intrinsic->results.items[0].type;
  return type.kind == TYPE_INTEGER || !type_is_fixed(type);
}

static void check_range(TreeCheck *check, const BoundCall *bound) {
  const OpValue *range = range_attribute(bound->op);
  if (!range || range->bits || !bound->lines_up || strstr(bound->op->llvm_builder, "WithRange"))
    return;
  if (!range->translated)
    report_call(check, bound, "ignored",
                "takes $range, but its builder does not put it on the call of %s",
                bound->intrinsic->name);
  else if (!may_be_integer(bound->intrinsic))
    report_call(check, bound, "type", "takes $range, but %s does not return an integer",
                bound->intrinsic->name);
}

static void check_range_offered(TreeCheck *check, const BoundCall *bound) {
  if (!bound->lines_up || bound->call->hand_written || range_attribute(bound->op) ||
      bound->intrinsic->results.count != 1)
    return;
  const Operand *result = bound->intrinsic->results.items;
  if (result->role && text_equal(result->role->kind, "id"))
    report_call(check, bound, NULL, "has no $range, so the bounds of a launch cannot reach %s",
                bound->intrinsic->name);
}

const RuleGroup op_effect_rules = {
    "ROCDL ops: effects, bundles and ranges",
    (const Rule[]){
        {"op-effects", SEVERITY_WARNING, "An op declares fewer effects than its intrinsic has",
         "MLIR assumes that an op has only the effects that it declares. `--canonicalize` deletes "
         "an unused op that only reads, and `--cse` merges ops that have no effects. An op that "
         "declares nothing is safe, since MLIR then assumes the worst.",
         "declare `MemWrite` or `MemRead`, or no effects at all", NEEDS_ROCDL,
         .run_on_call = check_effects},
        {"op-convergence", SEVERITY_WARNING, "An op is pure although its intrinsic is convergent",
         "A convergent call must not be moved to where other lanes are active. MLIR has no such "
         "notion: `--loop-invariant-code-motion` hoists a `Pure` op out of a loop, and `--cse` "
         "merges one without effects across divergent branches.",
         "drop `Pure` or `NoMemoryEffect` from the op, or `IntrConvergent` from the intrinsic",
         NEEDS_ROCDL, .run_on_call = check_convergence},
        {"op-bundles", SEVERITY_WARNING, "An op's operand bundles do not suit its intrinsic",
         "The op takes bundles that no tag of `intrinsics/bundles.yaml` allows on its intrinsic, "
         "lacks one that the intrinsic needs, or declares them so that translation mixes them with "
         "the arguments.",
         "set `requiresOpBundles` to suit the intrinsic, and put `baseArgs` last", NEEDS_ROCDL,
         .run_on_call = check_bundles},
        {"op-result-range", SEVERITY_WARNING, "An op's range does not reach an integer result",
         "The op has a `range` attribute that its builder ignores, or that LLVM's verifier refuses "
         "because the result is no integer.",
         "add `setRangeRetAttrCode` to the builder, or remove the attribute", NEEDS_ROCDL,
         .run_on_call = check_range},
        {"op-result-unbounded", SEVERITY_NOTE, "An op for an ID has no range",
         "The intrinsic gives the position of a work-item, workgroup or cluster, and the op has no "
         "`range` attribute by which a known launch size could narrow it.",
         "derive the op from `ROCDL_SpecialIdRegisterOp`", NEEDS_ROCDL,
         .run_on_call = check_range_offered},
        {0}},
    false};
