// Calls of builtins: their arguments.
#include "check/uses/use_check.h"

#include "model/operand_rules.h"

#include <string.h>

// Whether the arguments that it passes on are the intrinsic's, one for one. Those for a `...` are
// its last.
static bool lines_up(const Builtin *builtin) {
  const Intrinsic *intrinsic = builtin->intrinsic;
  size_t count = builtin->passed.count;
  bool same = intrinsic && (builtin->prototype.variadic ? intrinsic->params.count >= count
                                                        : intrinsic->params.count == count);
  for (size_t i = 0; same && i < count && !builtin_is_direct(builtin); ++i)
    same = intrinsic->params.items[i].immediate || !builtin_argument_for(builtin, i)->constant;
  return same;
}

static const Operand *parameter_for(const Builtin *builtin, size_t argument) {
  static const Operand unknown = {0};
  if (!lines_up(builtin))
    return &unknown;
  const Operands *params = &builtin->intrinsic->params;
  size_t fixed = builtin->prototype.params.count, count = builtin->passed.count;
  for (size_t i = 0; i < params->count; ++i)
    if ((i < count ? (size_t)builtin->passed.items[i] : fixed + i - count) == argument)
      return &params->items[i];
  return &unknown;
}

// A macro may stand for several arguments, but not where there are already enough.
static bool is_countable(const Site *site, size_t least) {
  return site->is_complete || site->arguments.count == least;
}

static void judge_type(const Judge *judge, const Builtin *builtin, const Operand *operand,
                       size_t index) {
  const ClangArgument *given = &judge->site->parsed->arguments[index];
  bool was_float = given->loss == LOSES_FRACTION;
  const BuiltinType *wanted = &builtin->prototype.params.items[index];
  TypeKind kind = operand->type.kind;
  // An index or a size is often narrowed on purpose; the data that is moved is not.
  bool is_data = kind == TYPE_OVERLOADED || kind == TYPE_MATCH;
  const char *which = given->vector_bits || given->written_type
                          ? text_format(judge->arena, "operand %zu", index)
                          : NULL;
  // Clang pads a vector of three to the size of four.
  if (given->vector_bits && wanted->type.lanes && wanted->type.lanes % 3 &&
      given->vector_bits != type_bits(wanted->type))
    report_site(judge, RULE_OPERANDS, which, "%s of %s must be a %s, and not a vector of %d bits",
                which, judge->subject, wanted->spelling, given->vector_bits);
  if (given->written_type && (was_float || is_data))
    report_site(judge, RULE_CONVERSION, which, "%s of %s is converted from %s to %s, which %s",
                which, judge->subject, given->written_type, wanted->spelling,
                was_float ? "drops its fraction" : "drops its high bits");
}

static void judge_by_prototype(const Judge *judge, BuiltinCall *call) {
  const Builtin *builtin = call->builtin;
  const Prototype *prototype = &builtin->prototype;
  size_t count = prototype->params.count, given = judge->site->arguments.count;
  if (!is_countable(judge->site, count))
    return;
  if (given < count || (given > count && !prototype->variadic)) {
    report_site(judge, RULE_OPERANDS, NULL, "%s takes %zu argument%s, not %zu; its type is %s",
                builtin->name, count, count == 1 ? "" : "s", given,
                prototype_text(judge->arena, prototype));
    return;
  }
  for (size_t i = 0; i < given && !builtin->arguments.count; ++i) {
    // What the prototype leaves open, the intrinsic may still want to be constant.
    Operand operand = *parameter_for(builtin, i);
    bool is_marked = i < count ? prototype->params.items[i].constant : operand.immediate;
    operand.immediate |= is_marked;
    if (builtin_argument_range(builtin, i).count)
      operand.range = builtin_argument_range(builtin, i);
    if (judge->site->parsed && i < count)
      judge_type(judge, builtin, &operand, i);
    judge_operand(judge, &operand, i, judge->site->arguments.items[i],
                  is_marked ? TOOL_PARSER : TOOL_VERIFIER, &call->constants);
  }
}

// The names after ANY_ARGUMENTS are those of the last arguments.
static void judge_by_rule(const Judge *judge, BuiltinCall *call) {
  const Builtin *builtin = call->builtin;
  const Operands *named = &builtin->arguments;
  size_t given = judge->site->arguments.count, gap = 0;
  while (gap < named->count && !text_equal(named->items[gap].name, ANY_ARGUMENTS))
    ++gap;
  bool is_open = gap < named->count;
  if (!is_countable(judge->site, named->count - is_open))
    return;
  if (is_open ? given < named->count - 1 : given != named->count) {
    if (!builtin->prototype_holds)
      report_site(judge, RULE_OPERANDS, NULL, "%s takes %s%zu arguments, not %zu", builtin->name,
                  is_open ? "at least " : "", named->count - is_open, given);
    return;
  }
  const CallRule *rule = builtin->call_rule;
  for (size_t i = 0; i < named->count; ++i) {
    size_t position = i < gap ? i : given - (named->count - i);
    if (i == gap)
      continue;
    SiteArgument argument = judge->site->arguments.items[position];
    judge_operand(judge, &named->items[i], position, argument, TOOL_PARSER, &call->constants);
    if (rule && text_equal(rule->channels, named->items[i].name))
      judge_channels(judge, rule, argument.value, builtin->prototype.result.type);
  }
}

// The prototype chooses the overloaded types, and the arguments tell whether the call may fold.
static IntrinsicCall call_of_builtin(const Judge *judge, const Builtin *builtin) {
  const Site *site = judge->site;
  IntrinsicCall call = call_of(judge->arena, builtin->intrinsic);
  CallTypes types = builtin_call_types(judge->arena, builtin);
  if (!builtin->intrinsic->variants.count && types.params.count == call.arguments.count &&
      !intrinsic_match(judge->arena, call.intrinsic, &types.results, &types.params, &(Types){0})) {
    call.results = types.results;
    for (size_t i = 0; i < types.params.count; ++i)
      call.arguments.items[i].type.type = types.params.items[i];
  }
  bool has_values = site->is_complete && site->arguments.count == builtin->prototype.params.count;
  for (size_t i = 0; has_values && i < builtin->passed.count && i < call.arguments.count; ++i)
    if (site->arguments.items[builtin->passed.items[i]].value.kind == VALUE_RUN_TIME)
      call.arguments.items[i].value.kind = VALUE_RUN_TIME;
  return call;
}

static void judge_passed_values(const Judge *judge, const Builtin *builtin) {
  const Site *site = judge->site;
  if (site->arguments.count != builtin->prototype.params.count || !lines_up(builtin))
    return;
  IntrinsicCall call = call_of(judge->arena, builtin->intrinsic);
  for (size_t i = 0; i < builtin->passed.count && i < call.arguments.count; ++i)
    call.arguments.items[i].value = site->arguments.items[builtin->passed.items[i]].value;
  judge_call_rule(judge, &call);
}

// Clang stops at the arguments, but a chip that lacks the builtin is the likelier cause.
static void judge_refused(const Judge *judge, const BuiltinCall *call) {
  const char *refusal = judge->site->parsed->refusal;
  if (!strstr(refusal, "target feature"))
    report_site(judge,
                strstr(refusal, "constant") || strstr(refusal, " value ") ? RULE_IMMEDIATE
                                                                          : RULE_OPERANDS,
                NULL, "%s: Clang says: %s", judge->subject, refusal);
  judge_targets(judge, test_builtin, call, NULL);
}

void judge_builtin(Judge *judge) {
  const Builtin *builtin = find_used_builtin(judge);
  const Site *site = judge->site;
  if (!builtin)
    return;
  judge->is_unmodelled = builtin->intrinsic && is_unmodelled(judge->model, builtin->intrinsic);
  BuiltinCall call = {builtin, .call = builtin->intrinsic ? call_of_builtin(judge, builtin)
                                                          : (IntrinsicCall){0}};
  if (site->parsed && site->parsed->refusal) {
    judge_refused(judge, &call);
    return;
  }
  if (site->form == FORM_CALL && builtin->prototype_holds)
    judge_by_prototype(judge, &call);
  if (site->form == FORM_CALL && builtin->arguments.count)
    judge_by_rule(judge, &call);
  if (builtin->intrinsic && builtin->intrinsic->call_rule)
    judge_passed_values(judge, builtin);
  judge_targets(judge, test_builtin, &call, NULL);
}
