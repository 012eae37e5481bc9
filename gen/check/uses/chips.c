// Asks whether a chip can run a call of an intrinsic or a builtin, and words the answer.
#include "check/uses/use_check.h"

#include "model/operand_rules.h"
#include "verdict/verdict.h"

const char *measured_elsewhere(const Judge *judge) {
  return text_format(judge->arena, "this is known for LLVM %s, but your LLVM differs from it",
                     measurement_nearest(&judge->model->measurement)->version);
}

const char *runs_on_text(const Judge *judge, const Question *question) {
  TargetSet targets = permitted_targets(judge->model, question);
  const char *text = target_set_text(judge->arena, &judge->model->chips, &targets);
  return *text ? text_format(judge->arena, "; it runs on %s", text) : "";
}

static CallTypes types_of_call(Arena *arena, const IntrinsicCall *call) {
  const Intrinsic *intrinsic = call->intrinsic;
  CallTypes types = {.results = call->results};
  for (size_t i = 0; i < call->arguments.count && i < intrinsic->params.count; ++i) {
    const Operand *param = &intrinsic->params.items[i];
    KnownValue value = call->arguments.items[i].value;
    Type type = call->arguments.items[i].type.type;
    // The back end widens a narrow sparsity index of any size.
    bool is_widened = param->role && text_equal(param->role->kind, "index") && type_bits(type) < 8;
    VEC_PUSH(arena, &types.params, is_widened ? (Type){0} : type);
    if (param->immediate && value.kind == VALUE_INTEGER)
      VEC_PUSH(arena, &types.immediates,
               (Immediate){(int)i, param->type.bits == 1 ? value.integer & 1 : value.integer});
  }
  return types;
}

static Question question_about(Arena *arena, const IntrinsicCall *call) {
  const Intrinsic *intrinsic = call->intrinsic;
  CallTypes types = types_of_call(arena, call);
  Question question =
      question_of_call(arena, intrinsic,
                       &(CallTypes){.results = call->results,
                                    .params = types_of_arguments(arena, &call->arguments)});
  question.types = arena_copy(arena, &types, sizeof types);
  for (size_t i = 0; i < call->arguments.count && i < intrinsic->params.count; ++i)
    question.may_be_constant |= !intrinsic->params.items[i].immediate &&
                                call->arguments.items[i].value.kind != VALUE_RUN_TIME;
  return question;
}

static Strings symbols_available_on(const Judge *judge, const Intrinsic *intrinsic, Target target) {
  Strings symbols = {0};
  if (intrinsic->availability)
    VEC_FOR (form, &intrinsic->availability->forms)
      if (verdict_on(judge->model, &(Question){intrinsic, .overloads = &form->overloads}, target)
              .verdict == VERDICT_AVAILABLE)
        VEC_PUSH(judge->arena, &symbols,
                 intrinsic_symbol(judge->arena, intrinsic, &form->overloads));
  return symbols;
}

static const char *absence_text(const Judge *judge, const Question *question, Target target) {
  Arena *arena = judge->arena;
  const Intrinsic *intrinsic = question->intrinsic;
  const char *where = target_text(arena, target);
  if (intrinsic->variants.count && !target.chip->variants_unknown) {
    if (intrinsic_variants_on(arena, intrinsic, (Target){target.chip, 0}).count)
      return text_format(arena, "it has no wave%d form on %s", target.wave, target.chip->name);
    return text_format(
        arena, "%s does not have it%s", target.chip->name,
        question->builtin ? "" : runs_on_text(judge, &(Question){.intrinsic = intrinsic}));
  }
  Strings symbols = symbols_available_on(judge, intrinsic, target);
  if (symbols.count)
    return text_format(arena, "%s cannot run %s with these types; it can run %s", where,
                       intrinsic->name, strings_join(arena, &symbols, ", "));
  return text_format(arena, "%s cannot run %s%s", where, intrinsic->name,
                     question->builtin ? "" : runs_on_text(judge, question));
}

static const char *builtins_text(Arena *arena, const Intrinsic *intrinsic, Target target) {
  Strings names = {0};
  VEC_FOR (variant, &intrinsic->variants)
    if ((*variant)->builtin && variant_runs_on(*variant, target))
      strings_add_unique(arena, &names, (*variant)->builtin);
  return strings_join(arena, &names, " or ");
}

static const char *cause_text(const Judge *judge, const Question *question, Cause cause,
                              Target target) {
  Arena *arena = judge->arena;
  const Intrinsic *intrinsic = question->intrinsic;
  const char *where = target_text(arena, target);
  // A builtin with no intrinsic has nothing but its gate.
  if (question->builtin && (cause == CAUSE_OWN_GATE || !intrinsic))
    return text_format(arena, "Clang refuses it on %s, because it needs the target feature %s",
                       where, question->builtin->features);
  switch (cause) {
  case CAUSE_OTHER_VARIANT:
    return text_format(arena, "on %s it must be %s", where,
                       variants_nearest_text(arena, intrinsic, target, question->types));
  case CAUSE_GUARD:
    return text_format(arena, "%s lacks the target feature %s", where, intrinsic->target_features);
  case CAUSE_GATES:
    return text_format(arena, "%s lacks the target feature %s, which %s needs", where,
                       intrinsic->builtins.items[0]->features, intrinsic->builtins.items[0]->name);
  case CAUSE_OTHER_BUILTIN:
    return text_format(arena, "on %s it must be %s", where,
                       builtins_text(arena, intrinsic, target));
  default:
    return absence_text(judge, question, target);
  }
}

static const char *doubt_text(const Judge *judge, Answer answer) {
  switch (answer.doubt) {
  case DOUBT_OTHER_LLVM:
  case DOUBT_CLANG_PERMITS:
    if (!answer.permitted)
      return measured_elsewhere(judge);
    return text_format(judge->arena, "%s: its Clang permits %s on this chip",
                       measured_elsewhere(judge), answer.permitted->name);
  case DOUBT_NOT_MEASURED:
    return answer.cause == CAUSE_GATES ? "this LLVM's llc was not probed, and may still compile it"
                                       : "llc may still compile it";
  default:
    return NULL;
  }
}

static TargetAnswer answer_for(const Judge *judge, const Question *question, Target target) {
  Answer answer = verdict_on(judge->model, question, target);
  if (answer.verdict == VERDICT_AVAILABLE || answer.verdict == VERDICT_UNKNOWN)
    return (TargetAnswer){.is_unknown = answer.verdict == VERDICT_UNKNOWN};
  const char *text = cause_text(judge, question, answer.cause, target);
  if (question->builtin && answer.cause != CAUSE_OTHER_BUILTIN && answer.cause != CAUSE_GATES)
    text = text_format(judge->arena, "%s%s", text,
                       builtin_alternatives(judge, question->builtin, target));
  return (TargetAnswer){text, .doubt = doubt_text(judge, answer)};
}

TargetAnswer test_call(const Judge *judge, const void *thing, Target target) {
  const IntrinsicCall *call = thing;
  const CallRule *rule = call->intrinsic->call_rule;
  size_t mask = (size_t)intrinsic_param_index(call->intrinsic, rule ? rule->channels : NULL);
  // The back end drops a call that selects no channel.
  if (mask < call->arguments.count && call->arguments.items[mask].value.kind == VALUE_INTEGER &&
      !call->arguments.items[mask].value.integer && !call->intrinsic->target_features)
    return with_constants(judge, (TargetAnswer){.is_unknown = true}, &call->constants, target);
  Question question = question_about(judge->arena, call);
  TargetAnswer answer = answer_for(judge, &question, target);
  // That some types run says nothing of those that were not read.
  VEC_FOR (type, question.overloads)
    answer.is_unknown |= !type_is_fixed(*type) && !judge->is_unmodelled;
  return with_constants(judge, answer, &call->constants, target);
}

static bool gate_is_closed(const Model *model, const Builtin *builtin, Target target) {
  VEC_FOR (wave, &target.chip->waves)
    if ((!target.wave || *wave == target.wave) &&
        features_sure_gate(&model->features, builtin->features, (Target){target.chip, *wave}) !=
            GATE_CLOSED)
      return false;
  return true;
}

TargetAnswer test_builtin(const Judge *judge, const void *thing, Target target) {
  const BuiltinCall *call = thing;
  Question question =
      call->builtin->intrinsic ? question_about(judge->arena, &call->call) : (Question){0};
  question.builtin = call->builtin;
  TargetAnswer answer = answer_for(judge, &question, target);
  if (answer.refusal && gate_is_closed(judge->model, call->builtin, target))
    answer.tool = TOOL_VERIFIER;
  return with_constants(judge, answer, &call->constants, target);
}
