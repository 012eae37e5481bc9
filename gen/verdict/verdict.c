#include "verdict/verdict.h"

static Answer refusal(Cause cause, Doubt doubt) {
  return (Answer){doubt ? VERDICT_UNCONFIRMED : VERDICT_UNAVAILABLE, cause, doubt, NULL};
}

static bool is_by_overlay(const Intrinsic *intrinsic, Target target) {
  return intrinsic->availability && target_set_has(&intrinsic->availability->by_overlay, target);
}

// Then Clang's gates add nothing to what is known of the back end.
static bool is_settled(const Intrinsic *intrinsic, Target target) {
  return is_by_overlay(intrinsic, target) ||
         (intrinsic->availability && target_set_has(&intrinsic->availability->by_tree, target));
}

static const Builtin *newly_permitted_builtin(const Model *model, const Intrinsic *intrinsic,
                                              Target target) {
  const FeatureFacts *features = &model->features;
  VEC_FOR (builtin, &intrinsic->builtins) {
    const char *gate = (*builtin)->features;
    if (features_gate(&features->own, gate, target) == GATE_OPEN &&
        (!text_equal(map_get(&features->wide_gates, (*builtin)->name), gate) ||
         features_gate(&features->measured, gate, target) != GATE_OPEN))
      return *builtin;
  }
  return NULL;
}

// A newer back end may have gained what was refused when we measured.
static Answer absence(const Model *model, const Intrinsic *intrinsic, Target target) {
  Verdict of_any_call = availability_on(intrinsic, (AvailabilityCall){0}, target);
  if (is_settled(intrinsic, target) || model->measurement.place == PLACE_OLDER ||
      of_any_call == VERDICT_AVAILABLE)
    return refusal(CAUSE_ABSENT, DOUBT_NONE);
  if (of_any_call == VERDICT_UNCONFIRMED)
    return refusal(CAUSE_ABSENT, DOUBT_OTHER_LLVM);
  const Builtin *builtin = newly_permitted_builtin(model, intrinsic, target);
  return builtin ? (Answer){VERDICT_UNCONFIRMED, CAUSE_ABSENT, DOUBT_CLANG_PERMITS, builtin}
                 : refusal(CAUSE_ABSENT, DOUBT_NONE);
}

// Where llc was not asked, or the chip has changed since, Clang's gates are the best evidence.
static bool gates_rule_out(const Model *model, const Intrinsic *intrinsic, Target target,
                           Verdict verdict) {
  const FeatureFacts *features = &model->features;
  if (!intrinsic->builtins.count || is_settled(intrinsic, target))
    return false;
  bool were_closed = true;
  VEC_FOR (builtin, &intrinsic->builtins) {
    if (features_gate(&features->own, (*builtin)->features, target) != GATE_CLOSED)
      return false;
    were_closed &= features_gate(&features->measured, (*builtin)->features, target) != GATE_OPEN;
  }
  bool is_unmeasured =
      target.chip->is_new || (model->measurement.place != PLACE_EXACT &&
                              !(intrinsic->availability && intrinsic->availability->is_measured));
  return !were_closed || (verdict != VERDICT_AVAILABLE && is_unmeasured);
}

static Answer by_availability(const Model *model, const Question *question, Target target) {
  const Intrinsic *intrinsic = question->intrinsic;
  AvailabilityCall call = {question->overloads, question->may_be_constant && !intrinsic->shape};
  Verdict verdict = availability_on(intrinsic, call, target);
  if (verdict == VERDICT_UNAVAILABLE)
    return absence(model, intrinsic, target);
  if (verdict == VERDICT_UNCONFIRMED)
    return (Answer){verdict, CAUSE_ABSENT, DOUBT_OTHER_LLVM,
                    newly_permitted_builtin(model, intrinsic, target)};
  return gates_rule_out(model, intrinsic, target, verdict)
             ? refusal(CAUSE_GATES, DOUBT_NOT_MEASURED)
             : (Answer){.verdict = verdict};
}

static bool has_variant_on(const Intrinsic *intrinsic, Target target) {
  VEC_FOR (variant, &intrinsic->variants)
    if (variant_runs_on(*variant, target))
      return true;
  return false;
}

static Answer on_chip_with_variants(const Question *question, Target target) {
  const Intrinsic *intrinsic = question->intrinsic;
  const CallTypes *types = question->types;
  if (!types || variant_for_call(intrinsic, target, types))
    return (Answer){.verdict = VERDICT_AVAILABLE};
  // Types that were seen to compile need no variant; but a variant knows its immediates better.
  bool is_measured_form =
      !variant_for_call(intrinsic, target, &(CallTypes){types->results, types->params, {0}}) &&
      question->overloads && question->overloads->count &&
      overloads_fit(intrinsic, question->overloads) &&
      availability_on(intrinsic, (AvailabilityCall){.overloads = question->overloads}, target) ==
          VERDICT_AVAILABLE;
  return is_measured_form ? (Answer){.verdict = VERDICT_AVAILABLE}
                          : refusal(CAUSE_OTHER_VARIANT, DOUBT_NONE);
}

static Answer by_variants(const Model *model, const Question *question, Target target) {
  const Intrinsic *intrinsic = question->intrinsic;
  if (has_variant_on(intrinsic, target))
    return on_chip_with_variants(question, target);
  Answer answer = by_availability(model, question, target);
  if (answer.verdict != VERDICT_UNKNOWN && answer.cause != CAUSE_GATES)
    return answer;
  // The types are no form that we know. If no form runs here, neither do they.
  Verdict of_any_call = availability_on(intrinsic, (AvailabilityCall){0}, target);
  if (of_any_call == VERDICT_UNAVAILABLE || !target.chip->in_llvm ||
      model->measurement.place == PLACE_OLDER)
    return absence(model, intrinsic, target);
  return refusal(CAUSE_ABSENT, DOUBT_NOT_MEASURED);
}

static Answer on_intrinsic(const Model *model, const Question *question, Target target) {
  const Intrinsic *intrinsic = question->intrinsic;
  Answer answer = intrinsic->variants.count && !target.chip->variants_unknown
                      ? by_variants(model, question, target)
                      : by_availability(model, question, target);
  const char *guard = intrinsic->target_features;
  if (answer.verdict == VERDICT_UNAVAILABLE || !guard || is_by_overlay(intrinsic, target) ||
      features_sure_gate(&model->features, guard, target) != GATE_CLOSED)
    return answer;
  return refusal(CAUSE_GUARD, DOUBT_NONE);
}

// Whether the builtin is that of some variant, but not of those on the target.
static bool is_another_chips_builtin(const Builtin *builtin, Target target) {
  bool is_named = false, has_one_here = false;
  VEC_FOR (variant, &builtin->intrinsic->variants) {
    bool names_it = text_equal((*variant)->builtin, builtin->name);
    bool is_here = (*variant)->builtin && variant_runs_on(*variant, target);
    if (names_it && is_here)
      return false;
    is_named |= names_it;
    has_one_here |= is_here;
  }
  return is_named && has_one_here;
}

// What becomes of a builtin once Clang has let it pass.
static Answer past_the_gate(const Model *model, const Question *question, Target target) {
  static const Answer up_to_clang = {VERDICT_UNKNOWN, .cause = CAUSE_CLANG_DECIDES};
  const Builtin *builtin = question->builtin;
  const FeatureFacts *features = &model->features;
  if (!builtin->intrinsic)
    return builtin->is_portable ? (Answer){.verdict = VERDICT_AVAILABLE} : up_to_clang;
  if (gate_names_surplus(features, builtin->features, target.chip))
    return (Answer){0};
  if (is_another_chips_builtin(builtin, target))
    return refusal(CAUSE_OTHER_BUILTIN, DOUBT_NONE);
  Answer answer = on_intrinsic(model, question, target);
  if (answer.verdict == VERDICT_AVAILABLE)
    return map_get(&features->surplus, target.chip->name) ? up_to_clang : answer;
  // We cannot tell whether the arguments are uniform.
  return availability_folds_uniform(builtin->intrinsic, NULL) ? (Answer){0} : answer;
}

static Answer on_builtin(const Model *model, const Question *question, Target target) {
  const char *gate = question->builtin->features;
  Answer answer = past_the_gate(model, question, target);
  if (answer.verdict == VERDICT_UNAVAILABLE)
    return answer;
  Gate sure = features_sure_gate(&model->features, gate, target);
  if (features_gate(&model->features.own, gate, target) == GATE_CLOSED)
    return refusal(CAUSE_OWN_GATE, sure == GATE_CLOSED ? DOUBT_NONE : DOUBT_OTHER_LLVM);
  return sure == GATE_OPEN || answer.verdict == VERDICT_UNCONFIRMED ? answer : (Answer){0};
}

Answer verdict_on(const Model *model, const Question *question, Target target) {
  if (target.wave)
    return (question->builtin ? on_builtin : on_intrinsic)(model, question, target);
  Answer answer = verdict_on(model, question, (Target){target.chip, target.chip->waves.items[0]});
  for (size_t i = 1; i < target.chip->waves.count; ++i) {
    Answer other = verdict_on(model, question, (Target){target.chip, target.chip->waves.items[i]});
    Verdict either = verdict_of_either(answer.verdict, other.verdict);
    answer = either == answer.verdict ? answer : other;
  }
  return answer;
}

Question question_of_call(Arena *arena, const Intrinsic *intrinsic, const CallTypes *types) {
  Types *overloads = ARENA_NEW(arena, Types);
  intrinsic_match(arena, intrinsic, &types->results, &types->params, overloads);
  return (Question){intrinsic, .types = types, .overloads = overloads};
}

Question question_of_builtin(Arena *arena, const Builtin *builtin) {
  Question question = {0};
  if (builtin->intrinsic) {
    CallTypes types = builtin_call_types(arena, builtin);
    question = question_of_call(arena, builtin->intrinsic, arena_copy(arena, &types, sizeof types));
  }
  question.builtin = builtin;
  return question;
}

bool answer_permits(Answer answer) {
  return answer.verdict == VERDICT_AVAILABLE || answer.cause == CAUSE_CLANG_DECIDES;
}

TargetSet permitted_targets(const Model *model, const Question *question) {
  TargetSet targets = {0};
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves)
      if ((*chip)->in_llvm && answer_permits(verdict_on(model, question, (Target){*chip, *wave})))
        target_set_add(&targets, (Target){*chip, *wave});
  return targets;
}
