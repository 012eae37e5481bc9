// Which targets a use is judged for, and whether they can run it.
#include "check/use_check.h"

#include "model/availability.h"

static void add_target(Arena *arena, UseTargets *targets, Target target, HintKind kind) {
  VEC_FOR (seen, targets)
    if (seen->target.chip == target.chip && seen->target.wave == target.wave && seen->kind == kind)
      return;
  VEC_PUSH(arena, targets, (UseTarget){target, kind});
}

// What a tool that compiles would take; the others leave the wave size open.
static Target settle_wave(const Chip *chip, int wave, HintKind kind) {
  if (!chip_has_wave(chip, wave))
    wave = kind == HINT_COMPILED || chip->waves.count == 1 ? chip->waves.items[0] : 0;
  return (Target){chip, wave};
}

static const Chip *chip_of(const Judge *judge, const TargetHint *hint) {
  Target target = {0};
  if (hint->chip)
    target_parse(judge->arena, &judge->model->chips, hint->chip, 0, &target);
  return target.chip;
}

static bool names_chip(const Judge *judge, const TargetHints *hints, const Chip *chip) {
  VEC_FOR (hint, hints)
    if (hint->kind != HINT_FAILS && chip_of(judge, hint) == chip)
      return true;
  return false;
}

// The user's target, in each wave size that the file gives it; or gives any chip, if it lacks this.
static void add_user_target(const Judge *judge, const TargetHints *hints, Target target,
                            UseTargets *targets) {
  size_t before = targets->count;
  bool fails = false, is_named = names_chip(judge, hints, target.chip);
  VEC_FOR (hint, hints) {
    bool applies = !hint->chip || chip_of(judge, hint) == target.chip;
    fails |= applies && hint->kind == HINT_FAILS;
    if ((applies || !is_named) && hint->kind != HINT_FAILS && hint->wave && !target.wave)
      add_target(judge->arena, targets, settle_wave(target.chip, hint->wave, HINT_COMPILED),
                 HINT_COMPILED);
  }
  if (fails && !is_named)
    targets->count = before;
  else if (targets->count == before && !fails)
    add_target(judge->arena, targets, settle_wave(target.chip, target.wave, HINT_COMPILED),
               HINT_COMPILED);
}

UseTargets targets_of_use(const Judge *judge, const TargetHints *hints) {
  const UseCheck *check = judge->check;
  UseTargets targets = {0};
  // Code that is written for some of the user's chips is not judged for the others.
  bool is_narrowed = false;
  VEC_FOR (target, &check->targets)
    is_narrowed |= names_chip(judge, hints, target->chip);
  VEC_FOR (target, &check->targets)
    if (!is_narrowed || names_chip(judge, hints, target->chip))
      add_user_target(judge, hints, *target, &targets);
  if (check->targets.count)
    return targets;
  VEC_FOR (hint, hints) {
    const Chip *chip = chip_of(judge, hint);
    if (hint->chip && !chip && hint->kind != HINT_COMPILED && hint->kind != HINT_FAILS)
      return (UseTargets){0}; // A candidate that we do not know may run anything.
    if (chip && hint->kind != HINT_FAILS)
      add_target(judge->arena, &targets,
                 settle_wave(chip, check->wave ? check->wave : hint->wave, hint->kind), hint->kind);
  }
  return targets;
}

static const char *refusal_if_live(const Judge *judge, Refusal *refusal, const void *thing,
                                   Target target) {
  const ProjectQuestions *project = &judge->check->project;
  const char *reason = refusal(judge, thing, target);
  return reason && project->liveness(project->context, judge->use, target) == LIVE_YES ? reason
                                                                                       : NULL;
}

static void report_refusal(const Judge *judge, const UseTarget *each, const char *reason,
                           const char *way_out) {
  bool is_certain = judge->use->reach == REACH_CERTAIN && each->kind != HINT_READ && !way_out;
  report_live_use(judge, RULE_TARGET, is_certain ? LIVE_YES : LIVE_MAYBE,
                  target_text(judge->arena, each->target),
                  text_format(judge->arena, "%s: %s%s%s", judge->subject, reason,
                              way_out ? "; " : "", way_out ? way_out : ""));
}

void judge_targets(const Judge *judge, Refusal *refusal, const void *thing, const char *way_out) {
  const Use *use = judge->use;
  if (use->form == FORM_NAME || use->form == FORM_DECLARATION || use->check_lines.count ||
      use->reach == REACH_ON_DEMAND)
    return;
  judge->check->without_target += !judge->targets.count && !judge->check->targets.count;
  // Each target that compiles it must run it. Where none does, one of the others must.
  const UseTarget *refused = NULL;
  const char *first_reason = NULL;
  bool is_settled = false;
  VEC_FOR (each, &judge->targets) {
    const char *reason = refusal_if_live(judge, refusal, thing, each->target);
    if (reason && each->kind == HINT_COMPILED)
      report_refusal(judge, each, reason, way_out);
    else if (reason && (!refused || each->kind < refused->kind))
      refused = each, first_reason = reason;
    is_settled |= !reason || each->kind == HINT_COMPILED;
  }
  if (refused && !is_settled)
    report_refusal(judge, refused, first_reason, way_out);
}

const char *call_refusal(const Judge *judge, const void *thing, Target target) {
  const Call *call = thing;
  const Intrinsic *intrinsic = call->intrinsic;
  CallTypes types = {.results = call->results};
  AvailabilityCall known = {.run_time_operands = true};
  for (size_t i = 0; i < call->values.count && i < intrinsic->params.count; ++i) {
    const Operand *param = &intrinsic->params.items[i];
    KnownValue value = call->values.items[i];
    Type type = call->params.items[i];
    // The back end widens a narrow sparsity index of any size.
    bool is_widened = param->role && text_equal(param->role->kind, "index") && type_bits(type) < 8;
    VEC_PUSH(judge->arena, &types.params, is_widened ? (Type){0} : type);
    if (!param->immediate)
      known.run_time_operands &= value.kind == VALUE_RUN_TIME;
    else if (value.kind == VALUE_INTEGER)
      VEC_PUSH(judge->arena, &types.immediates,
               (Immediate){(int)i, param->type.bits == 1 ? value.integer & 1 : value.integer});
  }
  if (intrinsic->variants.count)
    return variant_refusal(judge->arena, intrinsic, target, &types);
  Types overloads = {0};
  intrinsic_match(judge->arena, intrinsic, &call->results, &call->params, &overloads);
  known.overloads = &overloads;
  return availability_refusal(judge->arena, &judge->model->chips, intrinsic, &known, target);
}

// The builtins that stand for the intrinsic on the target.
static Strings builtins_on(const Judge *judge, const Intrinsic *intrinsic, Target target) {
  Strings names = {0};
  VEC_FOR (variant, &intrinsic->variants)
    if ((*variant)->builtin && variant_runs_on(*variant, target))
      strings_add_unique(judge->arena, &names, (*variant)->builtin);
  return names;
}

const char *builtin_refusal(const Judge *judge, const void *thing, Target target) {
  const Builtin *builtin = thing;
  const Intrinsic *intrinsic = builtin->intrinsic;
  const char *where = target_text(judge->arena, target);
  if (intrinsic) {
    Call call = call_of(judge->arena, intrinsic);
    const char *reason = call_refusal(judge, &call, target);
    if (reason)
      return reason;
    Strings legal = builtins_on(judge, intrinsic, target);
    Strings all = builtins_on(judge, intrinsic, (Target){0});
    if (legal.count && strings_contain(&all, builtin->name) &&
        !strings_contain(&legal, builtin->name))
      return text_format(judge->arena, "on %s it must be %s", where,
                         strings_join(judge->arena, &legal, " or "));
  }
  VEC_FOR (wave, &target.chip->waves)
    if ((!target.wave || target.wave == *wave) &&
        features_gate(&judge->model->chip_features, builtin->features,
                      (Target){target.chip, *wave}) != GATE_CLOSED)
      return NULL;
  return text_format(judge->arena, "Clang refuses it on %s, for it needs the target feature %s",
                     where, builtin->features);
}
