// Calls of intrinsics and builtins: their types, immediates, ranges and bundles.
#include "check/uses/use_check.h"

#include "model/availability.h"

#include <inttypes.h>
#include <string.h>

static Types unknown_types(Arena *arena, size_t count) {
  return (Types){ARENA_ARRAY(arena, Type, count), count, count};
}

static Call call_with(Arena *arena, const Intrinsic *intrinsic, size_t count) {
  return (Call){intrinsic,
                unknown_types(arena, intrinsic->results.count),
                unknown_types(arena, count),
                {ARENA_ARRAY(arena, KnownValue, count), count, count}};
}

Call call_of(Arena *arena, const Intrinsic *intrinsic) {
  return call_with(arena, intrinsic, intrinsic->params.count - intrinsic_is_variadic(intrinsic));
}

static uint64_t mask_of(int bits) {
  return bits > 0 && bits < 64 ? (UINT64_C(1) << bits) - 1 : UINT64_MAX;
}

static void judge_immediate(const Judge *judge, const Operand *operand, size_t position,
                            KnownValue value) {
  const char *which = operand->role
                          ? text_format(judge->arena, "operand %zu (%s)", position, operand->name)
                          : text_format(judge->arena, "operand %zu", position);
  bool is_integer = operand->type.kind == TYPE_INTEGER && !operand->type.lanes;
  if (value.kind == VALUE_RUN_TIME || (value.kind == VALUE_OTHER_CONSTANT && is_integer)) {
    report_use(judge, RULE_IMMEDIATE, which, "%s of %s must be a constant%s", which, judge->subject,
               value.kind == VALUE_RUN_TIME ? ", not a run-time value" : " integer");
    return;
  }
  const Intervals *values = operand_values(operand);
  int64_t as_unsigned = (int64_t)((uint64_t)value.integer & mask_of(operand->type.bits));
  if (value.kind == VALUE_INTEGER && values->count && !intervals_contain(values, value.integer) &&
      !intervals_contain(values, as_unsigned))
    report_use(judge, RULE_IMMEDIATE, which, "%s of %s must be in %s, not %" PRId64, which,
               judge->subject, intervals_text(judge->arena, values), value.integer);
}

static void judge_immediates(const Judge *judge, const Call *call) {
  const Operands *params = &call->intrinsic->params;
  for (size_t i = 0; i < params->count && i < call->values.count; ++i)
    if (params->items[i].immediate && call->values.items[i].kind)
      judge_immediate(judge, &params->items[i], i, call->values.items[i]);
}

static void judge_range(const Judge *judge, const Call *call, const Types *overloads) {
  UseRange range = judge->use->range;
  if (!range.present || call->results.count != 1)
    return;
  const Operand *result = call->intrinsic->results.items;
  Type type = type_resolve(result->type, overloads);
  if (type_is_fixed(type) && (type.kind != TYPE_INTEGER || type.bits != range.bits)) {
    report_use(judge, RULE_RANGE, NULL, "%s returns %s, but its range is of i%d", judge->subject,
               type_text(judge->arena, type), range.bits);
    return;
  }
  uint64_t least = (uint64_t)range.lower & mask_of(range.bits);
  uint64_t most = ((uint64_t)range.upper - 1) & mask_of(range.bits);
  bool fits = !result->range.count;
  VEC_FOR (own, &result->range)
    fits |= own->least < 0 ||
            (least <= most && (uint64_t)own->least <= least && most <= (uint64_t)own->most);
  if (!fits)
    report_use(judge, RULE_RANGE, NULL,
               "%s returns %s, but its range is from %" PRId64 " up to %" PRId64, judge->subject,
               intervals_text(judge->arena, &result->range), range.lower, range.upper);
}

bool judge_call(const Judge *judge, const Call *call, Types *overloads) {
  const Intrinsic *intrinsic = call->intrinsic;
  const char *misfit =
      intrinsic_match(judge->arena, intrinsic, &call->results, &call->params, overloads);
  if (misfit) {
    const char *message = text_format(judge->arena, "%s: %s; the signature is %s", judge->subject,
                                      misfit, intrinsic_signature(judge->arena, intrinsic));
    const char *doubt = unmeasured_upgrade(judge, intrinsic);
    if (doubt)
      report_unconfirmed(judge, RULE_OPERANDS, NULL, message, doubt);
    else // LLVM verifies an intrinsic where it is called.
      report_live_use(judge, RULE_OPERANDS,
                      judge->use->form == FORM_DECLARATION ? LIVE_MAYBE : LIVE_YES, NULL, message);
    count_call(judge, UNJUDGED_MISFIT);
    return false;
  }
  judge_immediates(judge, call);
  judge_range(judge, call, overloads);
  bool may_fold =
      availability_folds_uniform(intrinsic, &(AvailabilityCall){.overloads = overloads});
  judge_targets(judge, rule_on_call, call, may_fold ? "elsewhere it needs uniform operands" : NULL);
  return true;
}

static bool has_strict_assume(const Judge *judge) {
  VEC_FOR (name, &judge->model->use_facts.strict_assume)
    if (judge->model->bundles.assume_needs_true &&
        model_intrinsic(judge->model, text_format(judge->arena, AMDGCN_PREFIX "%s", *name)))
      return true;
  return false;
}

static void judge_assumed_condition(const Judge *judge) {
  const Use *use = judge->use;
  KnownValue condition = use->operands.count ? use->operands.items[0].value : (KnownValue){0};
  if (use->bundles.count && condition.kind && !condition.integer && has_strict_assume(judge))
    report_use(judge, RULE_BUNDLE, NULL, "with bundles, the condition of %s must be true",
               judge->subject);
}

static bool second_llvm_refuses(const Judge *judge, const Intrinsic *intrinsic,
                                const BundleFault *fault) {
  BundleFaults faults =
      bundles_check(judge->arena, &judge->model->second_bundles, intrinsic, &judge->use->bundles);
  VEC_FOR (other, &faults)
    if (other->bundle == fault->bundle && other->llvm_refuses)
      return true;
  return false;
}

static void judge_bundles(const Judge *judge, const Intrinsic *intrinsic) {
  const Use *use = judge->use;
  // A FileCheck line may end before them, and MLIR's generic form keeps their tags apart.
  if (use->check_lines.count || use_attribute(use, "op_bundle_tags"))
    return;
  BundleFaults faults =
      bundles_check(judge->arena, &judge->model->bundles, intrinsic, &use->bundles);
  VEC_FOR (fault, &faults) {
    const char *tag = fault->bundle < 0 ? NULL : use->bundles.items[fault->bundle].tag;
    if (fault->llvm_refuses && !second_llvm_refuses(judge, intrinsic, fault))
      report_unconfirmed(judge, RULE_BUNDLE, tag, fault->message, measured_elsewhere(judge));
    else
      report_use(judge, fault->llvm_refuses ? RULE_BUNDLE : RULE_BUNDLE_IGNORED, tag, "%s",
                 fault->message);
  }
  if (!faults.count && text_equal(intrinsic->name, ASSUME_INTRINSIC))
    judge_assumed_condition(judge);
  if (use->in_controlled_function && intrinsic->convergent && !use_bundle(use, CONVERGENCE_TAG) &&
      !text_starts_with(intrinsic->name, CONVERGENCE_PREFIX))
    report_use(judge, RULE_CONVERGENCE, NULL,
               "%s has no " CONVERGENCE_TAG " bundle, in a function that uses convergence tokens",
               judge->subject);
  if (use->uncontrolled_callee)
    report_use(judge, RULE_CONVERGENCE, use->uncontrolled_callee,
               "this function uses convergence tokens, but calls the convergent %s without one",
               use->uncontrolled_callee);
}

// `overloads` may be unknown, and then only the suffix itself is looked at.
static void judge_suffix(const Judge *judge, const Intrinsic *intrinsic, const Types *overloads) {
  const char *symbol = judge->use->name, *suffix = symbol + strlen(intrinsic->name);
  if (!*suffix)
    return;
  const char *expected = intrinsic_symbol(judge->arena, intrinsic, overloads);
  if (overloads->count && !strchr(expected, '?')) {
    if (!text_equal(symbol, expected))
      report_use(judge, RULE_SUFFIX, NULL, "%s does not fit its types; LLVM renames it to %s",
                 symbol, expected);
    return;
  }
  Strings parts = text_split(judge->arena, suffix, '.');
  for (size_t i = 0; i < parts.count && i < intrinsic->overloads.count; ++i) {
    Type type, overload = intrinsic->overloads.items[i];
    if (type_parse_mangled(slice_of(parts.items[i]), &type) && !type_admits(overload, type)) {
      report_use(judge, RULE_SUFFIX, NULL, "%s has %s in its suffix, where %s takes %s", symbol,
                 parts.items[i], intrinsic->name, type_text(judge->arena, overload));
      return;
    }
  }
}

// A struct is one result to an intrinsic that may return any type, and several to the others.
static void take_results(const Judge *judge, Call *call) {
  const Use *use = judge->use;
  const UseTypes *written = &use->result_types;
  bool is_opaque = written->count == 1 && !type_is_fixed(written->items[0].type);
  if (!use->has_result_types || is_opaque || (written->count > 1 && call->results.count == 1))
    return;
  call->results = unknown_types(judge->arena, written->count);
  for (size_t i = 0; i < written->count; ++i)
    call->results.items[i] = written->items[i].type;
}

static Call written_call(const Judge *judge, const Intrinsic *intrinsic) {
  const Use *use = judge->use;
  size_t count = use->has_function_type ? use->types.count : use->operands.count;
  Call call = call_with(judge->arena, intrinsic, count);
  for (size_t i = 0; i < count; ++i) {
    call.params.items[i] =
        use->has_function_type ? use->types.items[i].type : use->operands.items[i].type.type;
    if (count == use->operands.count)
      call.values.items[i] = use->operands.items[i].value;
  }
  take_results(judge, &call);
  return call;
}

void judge_intrinsic(Judge *judge) {
  const Use *use = judge->use;
  // What is wrong with a declaration is wrong with its calls, and is reported there.
  if (use->form == FORM_DECLARATION && !use->check_lines.count && map_get(judge->calls, use->name))
    return;
  const Intrinsic *intrinsic = find_used_intrinsic(judge);
  if (!intrinsic)
    return;
  judge->subject = intrinsic->name;
  Types overloads = {0};
  if (use->complete && use->form != FORM_DECLARATION)
    judge_bundles(judge, intrinsic);
  // Of the target-independent ones, only the bundles are ours to judge.
  if (!text_starts_with(intrinsic->name, AMDGCN_PREFIX))
    return;
  bool has_operands = use->complete || use->has_function_type;
  Call call = has_operands ? written_call(judge, intrinsic) : call_of(judge->arena, intrinsic);
  bool is_upgraded = has_operands && upgrade_call(judge, &call);
  if (judge_call(judge, &call, &overloads) && !is_upgraded)
    judge_suffix(judge, intrinsic, &overloads);
}

// Whether the arguments that it passes on are the intrinsic's, one for one.
static bool lines_up(const Builtin *builtin) {
  const Intrinsic *intrinsic = builtin->intrinsic;
  bool same = intrinsic && intrinsic->params.count == builtin->passed.count;
  for (size_t i = 0; same && i < intrinsic->params.count; ++i)
    same = intrinsic->params.items[i].immediate == builtin_argument_for(builtin, i)->constant;
  return same;
}

static const Operand *parameter_for(const Builtin *builtin, size_t argument) {
  static const Operand unknown = {0};
  for (size_t i = 0; i < builtin->passed.count; ++i)
    if ((size_t)builtin->passed.items[i] == argument && lines_up(builtin))
      return &builtin->intrinsic->params.items[i];
  return &unknown;
}

static void judge_arguments(const Judge *judge, const Builtin *builtin) {
  const UseOperands *given = &judge->use->operands;
  const Prototype *prototype = &builtin->prototype;
  size_t count = prototype->params.count;
  if (given->count < count || (given->count > count && !prototype->variadic)) {
    report_use(judge, RULE_OPERANDS, NULL, "%s takes %zu argument%s, not %zu; its type is %s",
               builtin->name, count, count == 1 ? "" : "s", given->count,
               prototype_text(judge->arena, prototype));
    return;
  }
  for (size_t i = 0; i < count; ++i)
    if (prototype->params.items[i].constant)
      judge_immediate(judge, parameter_for(builtin, i), i, given->items[i].value);
}

// The prototype chooses the overloaded types, and the arguments tell whether the call may fold.
static Call call_of_builtin(const Judge *judge, const Builtin *builtin) {
  const Use *use = judge->use;
  Call call = call_of(judge->arena, builtin->intrinsic);
  CallTypes types = builtin_call_types(judge->arena, builtin);
  if (!builtin->intrinsic->variants.count && types.params.count == call.params.count &&
      !intrinsic_match(judge->arena, call.intrinsic, &types.results, &types.params, &(Types){0}))
    call.results = types.results, call.params = types.params;
  bool has_values = use->complete && use->operands.count == builtin->prototype.params.count;
  for (size_t i = 0; has_values && i < builtin->passed.count && i < call.values.count; ++i)
    if (use->operands.items[builtin->passed.items[i]].value.kind == VALUE_RUN_TIME)
      call.values.items[i].kind = VALUE_RUN_TIME;
  return call;
}

void judge_builtin(Judge *judge) {
  const Builtin *builtin = find_used_builtin(judge);
  if (!builtin || judge->use->form != FORM_CALL)
    return;
  if (judge->use->complete && builtin->prototype_holds)
    judge_arguments(judge, builtin);
  BuiltinCall call = {builtin, builtin->intrinsic ? call_of_builtin(judge, builtin) : (Call){0}};
  judge_targets(judge, rule_on_builtin, &call, NULL);
}
