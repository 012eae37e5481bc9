// What LLVM asks of a call beyond its signature and its operands' own values.
#include "check/uses/use_check.h"

#include "model/immediate_text.h"
#include "model/operand_rules.h"

static void report_rule(const Judge *judge, const CallRule *rule, const char *detail,
                        const char *fault) {
  report_by_refusal(judge, RULE_CALL, rule->refusal, detail,
                    text_format(judge->arena, "%s: %s", judge->subject, fault));
}

void judge_channels(const Judge *judge, const CallRule *rule, KnownValue mask, Type data) {
  int lanes = data.lanes ? data.lanes : 1;
  int channels = __builtin_popcountll((uint32_t)mask.integer);
  if (mask.kind == VALUE_INTEGER && type_is_fixed(data) && channels > lanes)
    report_rule(judge, rule, rule->channels,
                text_format(judge->arena, "%s %s selects %d channels, but the result has %d",
                            rule->channels, kind_number_text(judge->arena, mask.integer), channels,
                            lanes));
}

// A chip that compiles the call says more: which form it takes.
static void judge_formats(const Judge *judge, const CallRule *rule, const IntrinsicCall *call) {
  VEC_FOR (each, &judge->site->targets)
    if (each->kind == HINT_COMPILED && each->last_tool == TOOL_BACK_END &&
        !each->target.chip->variants_unknown)
      return;
  const Operands *params = &call->intrinsic->params;
  for (size_t i = 0; i < params->count && i < call->arguments.count; ++i) {
    const OperandRole *role = params->items[i].role;
    int matrix = role && text_equal(role->kind, "format")
                     ? intrinsic_param_of_kind(call->intrinsic, role->group, "matrix")
                     : -1;
    KnownValue format = call->arguments.items[i].value;
    if (matrix < 0 || format.kind != VALUE_INTEGER ||
        (uint64_t)format.integer >= rule->format_lanes.count)
      continue;
    int lanes = call->arguments.items[matrix].type.type.lanes,
        least = rule->format_lanes.items[format.integer];
    if (lanes && lanes < least)
      report_rule(judge, rule, params->items[i].name,
                  text_format(judge->arena, "with %s = %d, %s needs at least %d lanes, not %d",
                              params->items[i].name, (int)format.integer,
                              params->items[matrix].name, least, lanes));
  }
}

static void judge_clash(const Judge *judge, const Clash *clash, const IntrinsicCall *call) {
  if (clash->without_struct && call->results.count && !type_is_fixed(call->results.items[0]))
    return;
  Strings values = {0};
  VEC_FOR (part, &clash->parts) {
    size_t index = (size_t)intrinsic_param_index(call->intrinsic, part->operand);
    KnownValue value =
        index < call->arguments.count ? call->arguments.items[index].value : (KnownValue){0};
    int64_t bits = (uint32_t)value.integer;
    if (value.kind != VALUE_INTEGER || bits < part->values.least || bits > part->values.most)
      return;
    VEC_PUSH(judge->arena, &values,
             text_format(judge->arena, "%s = %d", part->operand, (int)value.integer));
  }
  if (values.count)
    report_by_refusal(judge, RULE_CALL, clash->refusal, clash->reason,
                      text_format(judge->arena, "%s: it has %s, but %s", judge->subject,
                                  strings_join(judge->arena, &values, ", "), clash->reason));
}

// Null for a name that the intrinsic lacks.
static const IrArgument *argument_named(const Judge *judge, const IntrinsicCall *call,
                                        const char *name) {
  int index = intrinsic_param_index(call->intrinsic, name);
  return index < 0 ? NULL : &judge->site->statement->arguments[index];
}

static Origin origin_of(const IrArgument *argument) {
  return argument ? argument->origin : ORIGIN_UNKNOWN;
}

static void judge_passing(const Judge *judge, const CallRule *rule, const IntrinsicCall *call) {
  Arena *arena = judge->arena;
  const IrArgument *inreg = argument_named(judge, call, rule->inreg);
  const IrArgument *not_inreg = argument_named(judge, call, rule->not_inreg);
  if (inreg && !inreg->is_inreg)
    report_rule(judge, rule, rule->inreg,
                text_format(arena, "%s must be passed `inreg`", rule->inreg));
  if (not_inreg && not_inreg->is_inreg)
    report_rule(judge, rule, rule->not_inreg,
                text_format(arena, "%s must not be passed `inreg`", rule->not_inreg));
  Origin origin = origin_of(argument_named(judge, call, rule->parameter));
  if (origin == ORIGIN_OTHER || origin == ORIGIN_INREG_PARAMETER)
    report_rule(judge, rule, rule->parameter,
                text_format(arena, "%s must be a parameter of the caller that is not `inreg`",
                            rule->parameter));
  origin = origin_of(argument_named(judge, call, rule->inreg_parameter));
  if (origin == ORIGIN_OTHER || origin == ORIGIN_PARAMETER)
    report_rule(
        judge, rule, rule->inreg_parameter,
        text_format(arena, "%s must be an `inreg` parameter of the caller", rule->inreg_parameter));
}

static void judge_function(const Judge *judge, const CallRule *rule) {
  Arena *arena = judge->arena;
  const Site *site = judge->site;
  if (rule->callers.count && !strings_contain(&rule->callers, site->statement->convention))
    report_rule(judge, rule, "caller",
                text_format(arena, "its caller's convention must be one of %s, not %s",
                            strings_join(arena, &rule->callers, ", "),
                            site->statement->convention));
  const char *callee = site->arguments.count ? site->statement->arguments->convention : NULL;
  if (rule->callee && callee && !text_equal(callee, rule->callee))
    report_rule(
        judge, rule, "callee",
        text_format(arena, "its callee's convention must be %s, not %s", rule->callee, callee));
  if (rule->never_returns && site->statement->is_followed)
    report_rule(judge, rule, "unreachable", "`unreachable` must follow it");
}

void judge_call_rule(const Judge *judge, const IntrinsicCall *call) {
  const CallRule *rule = call->intrinsic->call_rule;
  if (!rule)
    return;
  int mask = intrinsic_param_index(call->intrinsic, rule->channels);
  if (mask >= 0 && (size_t)mask < call->arguments.count && call->results.count)
    judge_channels(judge, rule, call->arguments.items[mask].value, call->results.items[0]);
  judge_formats(judge, rule, call);
  VEC_FOR (clash, &rule->clashes)
    judge_clash(judge, clash, call);
  const Site *site = judge->site;
  if (site->statement->convention && site->form == FORM_CALL && site->is_complete &&
      site->arguments.count == call->arguments.count) {
    judge_passing(judge, rule, call);
    judge_function(judge, rule);
  }
}
