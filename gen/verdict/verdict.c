#include "verdict/verdict.h"

static Answer refusal(Cause cause, Doubt doubt) {
  return (Answer){doubt ? VERDICT_UNCONFIRMED : VERDICT_UNAVAILABLE, cause, doubt, NULL};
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
static Answer absence(const Inquiry *inquiry, Target target) {
  const Model *model = inquiry->model;
  Verdict of_any_call = verdicts_at(&inquiry->grounds.of_any_call, target);
  if (target_set_has(&inquiry->grounds.settled, target) ||
      model->measurement.place == PLACE_OLDER || of_any_call == VERDICT_AVAILABLE)
    return refusal(CAUSE_ABSENT, DOUBT_NONE);
  if (of_any_call == VERDICT_UNCONFIRMED)
    return refusal(CAUSE_ABSENT, DOUBT_OTHER_LLVM);
  const Builtin *builtin = newly_permitted_builtin(model, inquiry->question->intrinsic, target);
  return builtin ? (Answer){VERDICT_UNCONFIRMED, CAUSE_ABSENT, DOUBT_CLANG_PERMITS, builtin}
                 : refusal(CAUSE_ABSENT, DOUBT_NONE);
}

// Where llc was not asked, or the chip has changed since, Clang's gates are the best evidence.
static bool gates_rule_out(const Inquiry *inquiry, Target target, Verdict verdict) {
  const Model *model = inquiry->model;
  const Intrinsic *intrinsic = inquiry->question->intrinsic;
  const FeatureFacts *features = &model->features;
  if (!intrinsic->builtins.count || target_set_has(&inquiry->grounds.settled, target))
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

static Answer by_availability(const Inquiry *inquiry, Target target) {
  Verdict verdict = verdicts_at(&inquiry->grounds.of_call, target);
  if (verdict == VERDICT_UNAVAILABLE)
    return absence(inquiry, target);
  if (verdict == VERDICT_UNCONFIRMED)
    return (Answer){verdict, CAUSE_ABSENT, DOUBT_OTHER_LLVM,
                    newly_permitted_builtin(inquiry->model, inquiry->question->intrinsic, target)};
  return gates_rule_out(inquiry, target, verdict) ? refusal(CAUSE_GATES, DOUBT_NOT_MEASURED)
                                                  : (Answer){.verdict = verdict};
}

static bool has_variant_on(const Intrinsic *intrinsic, Target target) {
  VEC_FOR (variant, &intrinsic->variants)
    if (variant_runs_on(*variant, target))
      return true;
  return false;
}

static Answer on_chip_with_variants(const Inquiry *inquiry, Target target) {
  const Question *question = inquiry->question;
  const Intrinsic *intrinsic = question->intrinsic;
  const CallTypes *types = question->types;
  if (!types || variant_for_call(intrinsic, target, types))
    return (Answer){.verdict = VERDICT_AVAILABLE};
  // Types that were seen to compile need no variant; but a variant knows its immediates better.
  bool is_measured_form =
      !variant_for_call(intrinsic, target, &(CallTypes){types->results, types->params, {0}}) &&
      question->overloads && question->overloads->count &&
      overloads_fit(intrinsic, question->overloads) &&
      target_set_has(&inquiry->grounds.of_call.available, target);
  return is_measured_form ? (Answer){.verdict = VERDICT_AVAILABLE}
                          : refusal(CAUSE_OTHER_VARIANT, DOUBT_NONE);
}

static Answer by_variants(const Inquiry *inquiry, Target target) {
  const Model *model = inquiry->model;
  const Intrinsic *intrinsic = inquiry->question->intrinsic;
  if (has_variant_on(intrinsic, target))
    return on_chip_with_variants(inquiry, target);
  Answer answer = by_availability(inquiry, target);
  if (answer.verdict != VERDICT_UNKNOWN && answer.cause != CAUSE_GATES)
    return answer;
  // The types are no form that we know. If no form runs here, neither do they.
  Verdict of_any_call = verdicts_at(&inquiry->grounds.of_any_call, target);
  if (of_any_call == VERDICT_UNAVAILABLE || !target.chip->in_llvm ||
      model->measurement.place == PLACE_OLDER)
    return absence(inquiry, target);
  return refusal(CAUSE_ABSENT, DOUBT_NOT_MEASURED);
}

static Answer on_intrinsic(const Inquiry *inquiry, Target target) {
  const Model *model = inquiry->model;
  const Intrinsic *intrinsic = inquiry->question->intrinsic;
  Answer answer = intrinsic->variants.count && !target.chip->variants_unknown
                      ? by_variants(inquiry, target)
                      : by_availability(inquiry, target);
  const char *guard = intrinsic->target_features;
  if (answer.verdict == VERDICT_UNAVAILABLE || !guard ||
      target_set_has(&inquiry->grounds.by_overlay, target) ||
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
static Answer past_the_gate(const Inquiry *inquiry, Target target) {
  const Model *model = inquiry->model;
  static const Answer up_to_clang = {VERDICT_UNKNOWN, .cause = CAUSE_CLANG_DECIDES};
  const Builtin *builtin = inquiry->question->builtin;
  const FeatureFacts *features = &model->features;
  if (!builtin->intrinsic)
    return builtin->is_portable ? (Answer){.verdict = VERDICT_AVAILABLE} : up_to_clang;
  if (gate_names_surplus(features, builtin->features, target.chip))
    return (Answer){0};
  if (is_another_chips_builtin(builtin, target))
    return refusal(CAUSE_OTHER_BUILTIN, DOUBT_NONE);
  Answer answer = on_intrinsic(inquiry, target);
  if (answer.verdict == VERDICT_AVAILABLE)
    return map_get(&features->surplus, target.chip->name) ? up_to_clang : answer;
  // We cannot tell whether the arguments are uniform.
  return availability_folds_uniform(builtin->intrinsic, NULL) ? (Answer){0} : answer;
}

static Answer on_builtin(const Inquiry *inquiry, Target target) {
  const Model *model = inquiry->model;
  const char *gate = inquiry->question->builtin->features;
  Answer answer = past_the_gate(inquiry, target);
  if (answer.verdict == VERDICT_UNAVAILABLE)
    return answer;
  Gate sure = features_sure_gate(&model->features, gate, target);
  if (features_gate(&model->features.own, gate, target) == GATE_CLOSED)
    return refusal(CAUSE_OWN_GATE, sure == GATE_CLOSED ? DOUBT_NONE : DOUBT_OTHER_LLVM);
  return sure == GATE_OPEN || answer.verdict == VERDICT_UNCONFIRMED ? answer : (Answer){0};
}

Inquiry inquiry_of(const Model *model, const Question *question) {
  Inquiry inquiry = {model, question, {.particular = NULL}};
  const Intrinsic *intrinsic = question->intrinsic;
  if (!intrinsic)
    return inquiry;
  Grounds *grounds = &inquiry.grounds;
  grounds->of_call = availability_for(
      intrinsic,
      (AvailabilityCall){question->overloads, question->may_be_constant && !intrinsic->shape});
  grounds->of_any_call = availability_for(intrinsic, (AvailabilityCall){0});
  if (intrinsic->availability) {
    grounds->by_overlay = intrinsic->availability->by_overlay;
    grounds->settled = target_set_or(grounds->by_overlay, intrinsic->availability->by_tree);
  }
  if (intrinsic->variants.count || intrinsic->builtins.count || intrinsic->target_features)
    grounds->particular = intrinsic;
  return inquiry;
}

static bool is_refusal(Verdict verdict) {
  return verdict == VERDICT_UNAVAILABLE || verdict == VERDICT_UNCONFIRMED;
}

static Verdict verdict_of_either(Verdict one, Verdict other) {
  if (one == VERDICT_AVAILABLE || other == VERDICT_AVAILABLE)
    return VERDICT_AVAILABLE;
  return one == other                           ? one
         : is_refusal(one) && is_refusal(other) ? VERDICT_UNCONFIRMED
                                                : VERDICT_UNKNOWN;
}

Answer inquiry_on(const Inquiry *inquiry, Target target) {
  if (target.wave)
    return (inquiry->question->builtin ? on_builtin : on_intrinsic)(inquiry, target);
  Answer answer = inquiry_on(inquiry, (Target){target.chip, target.chip->waves.items[0]});
  for (size_t i = 1; i < target.chip->waves.count; ++i) {
    Answer other = inquiry_on(inquiry, (Target){target.chip, target.chip->waves.items[i]});
    Verdict either = verdict_of_either(answer.verdict, other.verdict);
    answer = either == answer.verdict ? answer : other;
  }
  return answer;
}

Answer verdict_on(const Model *model, const Question *question, Target target) {
  Inquiry inquiry = inquiry_of(model, question);
  return inquiry_on(&inquiry, target);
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
  Inquiry inquiry = inquiry_of(model, question);
  TargetSet targets = {0};
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves)
      if ((*chip)->in_llvm && answer_permits(inquiry_on(&inquiry, (Target){*chip, *wave})))
        target_set_add(&targets, (Target){*chip, *wave});
  return targets;
}

Verdict verdict_in_llvm(const Model *model, const Question *question, Target wanted) {
  if (wanted.chip)
    return wanted.chip->in_llvm ? verdict_on(model, question, wanted).verdict : VERDICT_UNKNOWN;
  TargetSet targets = permitted_targets(model, question);
  VEC_FOR (chip, &model->chips)
    if (target_set_has(&targets, (Target){*chip, wanted.wave}))
      return VERDICT_AVAILABLE;
  return target_set_is_empty(targets) ? VERDICT_UNKNOWN : VERDICT_UNAVAILABLE;
}
