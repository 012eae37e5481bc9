// Calls of intrinsics: their types, ranges and bundles.
#include "check/uses/use_check.h"

#include "model/availability.h"

#include <inttypes.h>
#include <string.h>

static Types unknown_types(Arena *arena, size_t count) {
  return (Types){ARENA_ARRAY(arena, Type, count), count, count};
}

IntrinsicCall call_of(Arena *arena, const Intrinsic *intrinsic) {
  size_t count = intrinsic->params.count - intrinsic_is_variadic(intrinsic);
  return (IntrinsicCall){intrinsic, unknown_types(arena, intrinsic->results.count),
                         .arguments = hidden_arguments(arena, count)};
}

const char *call_misfit(Arena *arena, const IntrinsicCall *call, Types *overloads) {
  Types params = types_of_arguments(arena, &call->arguments);
  return intrinsic_match(arena, call->intrinsic, &call->results, &params, overloads);
}

static void judge_operands(const Judge *judge, IntrinsicCall *call) {
  const Operands *params = &call->intrinsic->params;
  for (size_t i = 0; i < params->count && i < call->arguments.count; ++i)
    judge_operand(judge, &params->items[i], i, call->arguments.items[i], TOOL_VERIFIER,
                  &call->constants);
}

static void judge_range(const Judge *judge, const IntrinsicCall *call, const Types *overloads) {
  ValueRange range = judge->site->statement->range;
  if (!range.present || call->results.count != 1)
    return;
  const Operand *result = call->intrinsic->results.items;
  Type type = type_resolve(result->type, overloads);
  if (type_is_fixed(type) && (type.kind != TYPE_INTEGER || type.bits != range.bits)) {
    report_fault(judge, TOOL_VERIFIER, RULE_RANGE, NULL, "%s returns %s, but its range is of i%d",
                 judge->subject, type_text(judge->arena, type), range.bits);
    return;
  }
  uint64_t least = (uint64_t)integer_narrow(range.lower, range.bits, false);
  uint64_t most = (uint64_t)integer_narrow((int64_t)((uint64_t)range.upper - 1), range.bits, false);
  bool fits = !result->range.count;
  VEC_FOR (own, &result->range)
    fits |= own->least < 0 ||
            (least <= most && (uint64_t)own->least <= least && most <= (uint64_t)own->most);
  if (!fits)
    report_fault(judge, TOOL_VERIFIER, RULE_RANGE, NULL,
                 "%s returns %s, but its range is from %" PRId64 " up to %" PRId64, judge->subject,
                 intervals_text(judge->arena, &result->range), range.lower, range.upper);
}

// MLIR makes an op's call with the intrinsic's own result, whatever the op says. Only code that
// uses the value then fails.
static Tool tool_for_misfit(const Judge *judge, IntrinsicCall call) {
  call.results = unknown_types(judge->arena, call.results.count);
  bool is_of_result =
      judge->site->kind == SITE_OP && !call_misfit(judge->arena, &call, &(Types){0});
  return is_of_result ? TOOL_BACK_END : TOOL_VERIFIER;
}

bool judge_call(const Judge *judge, IntrinsicCall *call, Types *overloads) {
  const Intrinsic *intrinsic = call->intrinsic;
  const char *misfit = call_misfit(judge->arena, call, overloads);
  if (misfit) {
    const char *message = text_format(judge->arena, "%s: %s; the signature is %s", judge->subject,
                                      misfit, intrinsic_signature(judge->arena, intrinsic));
    const char *doubt = unmeasured_upgrade(judge, intrinsic);
    if (doubt)
      report_unconfirmed(judge, RULE_OPERANDS, NULL, message, doubt);
    else if (judge->site->form == FORM_DECLARATION) // LLVM verifies it where it is called.
      report_live_site(judge, RULE_OPERANDS, LIVE_MAYBE, NULL, message);
    else
      report_fault(judge, tool_for_misfit(judge, *call), RULE_OPERANDS, NULL, "%s", message);
    count_call(judge, UNJUDGED_MISFIT);
    return false;
  }
  judge_operands(judge, call);
  judge_call_rule(judge, call);
  judge_descriptor(judge, call);
  judge_range(judge, call, overloads);
  bool may_fold = availability_folds_uniform(intrinsic, overloads);
  judge_targets(judge, test_call, call,
                may_fold ? "llc compiles it for this chip only if its operands are uniform"
                         : dropped_text(judge->site));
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
  const Site *site = judge->site;
  KnownValue condition = site->arguments.count ? site->arguments.items[0].value : (KnownValue){0};
  if (site->statement->bundles.count && condition.kind && !condition.integer &&
      has_strict_assume(judge))
    report_fault(judge, TOOL_VERIFIER, RULE_BUNDLE, NULL,
                 "with bundles, the condition of %s must be true", judge->subject);
}

static bool second_llvm_refuses(const Judge *judge, const Intrinsic *intrinsic,
                                const BundleFault *fault) {
  BundleFaults faults = bundles_check(judge->arena, &judge->model->second_bundles, intrinsic,
                                      &judge->site->statement->bundles);
  VEC_FOR (other, &faults)
    if (other->bundle == fault->bundle && other->llvm_refuses)
      return true;
  return false;
}

static void judge_bundles(const Judge *judge, const Intrinsic *intrinsic) {
  const Site *site = judge->site;
  // A FileCheck line may end before them, and MLIR's generic form keeps their tags apart.
  if (site->pattern || strings_contain(&site->statement->entries, "op_bundle_tags"))
    return;
  BundleFaults faults =
      bundles_check(judge->arena, &judge->model->bundles, intrinsic, &site->statement->bundles);
  VEC_FOR (fault, &faults) {
    const char *tag = fault->bundle < 0 ? NULL : site->statement->bundles.items[fault->bundle].tag;
    if (fault->llvm_refuses && !second_llvm_refuses(judge, intrinsic, fault))
      report_unconfirmed(judge, RULE_BUNDLE, tag, fault->message, measured_elsewhere(judge));
    else
      report_fault(judge, TOOL_VERIFIER, fault->llvm_refuses ? RULE_BUNDLE : RULE_BUNDLE_IGNORED,
                   tag, "%s", fault->message);
  }
  if (!faults.count && text_equal(intrinsic->name, ASSUME_INTRINSIC))
    judge_assumed_condition(judge);
  bool has_token = false;
  VEC_FOR (bundle, &site->statement->bundles)
    has_token |= text_equal(bundle->tag, CONVERGENCE_TAG);
  if (site->statement->in_controlled_function && intrinsic->convergent && !has_token &&
      !text_starts_with(intrinsic->name, CONVERGENCE_PREFIX))
    report_fault(judge, TOOL_VERIFIER, RULE_CONVERGENCE, NULL,
                 "%s has no " CONVERGENCE_TAG " bundle, in a function that uses convergence tokens",
                 judge->subject);
  if (site->statement->uncontrolled_callee)
    report_fault(judge, TOOL_VERIFIER, RULE_CONVERGENCE, site->statement->uncontrolled_callee,
                 "this function uses convergence tokens, but calls the convergent %s without one",
                 site->statement->uncontrolled_callee);
}

// `overloads` may be unknown, and then only the suffix itself is looked at.
static void judge_suffix(const Judge *judge, const Intrinsic *intrinsic, const Types *overloads) {
  const char *symbol = judge->site->name, *suffix = symbol + strlen(intrinsic->name);
  if (!*suffix)
    return;
  const char *expected = intrinsic_symbol(judge->arena, intrinsic, overloads);
  if (overloads->count && !strchr(expected, '?')) {
    if (!text_equal(symbol, expected))
      report_site(judge, RULE_SUFFIX, NULL, "%s does not fit its types; LLVM renames it to %s",
                  symbol, expected);
    return;
  }
  Strings parts = text_split(judge->arena, suffix, '.');
  for (size_t i = 0; i < parts.count && i < intrinsic->overloads.count; ++i) {
    Type type, overload = intrinsic->overloads.items[i];
    if (type_parse_mangled(slice_of(parts.items[i]), &type) && !type_admits(overload, type)) {
      report_site(judge, RULE_SUFFIX, NULL, "%s has %s in its suffix, where %s takes %s", symbol,
                  parts.items[i], intrinsic->name, type_text(judge->arena, overload));
      return;
    }
  }
}

// An overloaded result that admits any type may be void, unless an operand must match it.
static bool may_return_nothing(const Intrinsic *intrinsic) {
  if (intrinsic->results.count != 1)
    return false;
  Type result = intrinsic->results.items->type;
  VEC_FOR (param, &intrinsic->params)
    if (param->type.kind == TYPE_MATCH && param->type.overload == result.overload)
      return false;
  return result.kind == TYPE_OVERLOADED && type_admits(result, type_integer(1)) &&
         type_admits(result, type_pointer(0));
}

// A struct is one result to an intrinsic that may return any type, and several to the others.
static void take_results(const Judge *judge, IntrinsicCall *call) {
  const WrittenTypes *written = judge->site->results;
  if (!written || (written->count == 1 && !type_is_fixed(written->items[0].type)) ||
      (written->count > 1 && call->results.count == 1) ||
      (!written->count && may_return_nothing(call->intrinsic)))
    return;
  call->results = unknown_types(judge->arena, written->count);
  for (size_t i = 0; i < written->count; ++i)
    call->results.items[i] = written->items[i].type;
}

bool is_unmodelled(const Model *model, const Intrinsic *intrinsic) {
  VEC_FOR (pattern, &model->use_facts.unmodelled)
    if (regex_match(*pattern, intrinsic_short_name(intrinsic)))
      return true;
  return false;
}

void judge_intrinsic(Judge *judge) {
  const Site *site = judge->site;
  // What is wrong with a declaration is wrong with its calls, and is reported there.
  if (site->statement->is_called)
    return;
  const Intrinsic *intrinsic = find_used_intrinsic(judge);
  if (!intrinsic)
    return;
  judge->subject = intrinsic->name;
  Types overloads = {0};
  if (site->is_complete && site->form != FORM_DECLARATION)
    judge_bundles(judge, intrinsic);
  // Of the target-independent ones, only the bundles are ours to judge.
  if (!text_starts_with(intrinsic->name, AMDGCN_PREFIX))
    return;
  judge->is_unmodelled = is_unmodelled(judge->model, intrinsic);
  bool has_operands = site->is_complete || (site->form == FORM_CALL_INTRINSIC && site->results);
  IntrinsicCall call = call_of(judge->arena, intrinsic);
  if (has_operands) {
    call.arguments = site->arguments;
    take_results(judge, &call);
  }
  bool is_upgraded = has_operands && upgrade_call(judge, &call);
  if (judge_call(judge, &call, &overloads) && !is_upgraded)
    judge_suffix(judge, intrinsic, &overloads);
}
