// Whether a chip can run a call of an intrinsic or a builtin, and how sure that is.
#include "check/uses/use_check.h"

#include "model/availability.h"
#include "model/operand_rules.h"

#include <string.h>

const char *measured_elsewhere(const Judge *judge) {
  return text_format(judge->arena, "that was measured on LLVM %s, and this LLVM differs from it",
                     measurement_nearest(&judge->model->measurement)->version);
}

static bool is_users_verdict(const Intrinsic *intrinsic, const Chip *chip) {
  return intrinsic->availability && chips_contain(&intrinsic->availability->users_chips, chip);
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

// Why a newer back end may support the intrinsic on a target where we know no form; or null.
static const char *reason_to_doubt(const Judge *judge, const Intrinsic *intrinsic, Target target) {
  const Model *model = judge->model;
  const char *guard = intrinsic->target_features;
  if (is_users_verdict(intrinsic, target.chip) || model->measurement.place == PLACE_OLDER ||
      (guard && features_sure_gate(&model->features, guard, target) == GATE_CLOSED))
    return NULL;
  if (availability_is_unconfirmed(intrinsic, &(AvailabilityCall){.run_time_operands = true},
                                  target))
    return measured_elsewhere(judge);
  const Builtin *builtin = newly_permitted_builtin(model, intrinsic, target);
  if (builtin)
    return text_format(judge->arena, "%s, for its Clang permits %s there",
                       measured_elsewhere(judge), builtin->name);
  return !intrinsic->builtins.count && features_have_changed(&model->features, target.chip)
             ? text_format(judge->arena, "%s in the features of %s", measured_elsewhere(judge),
                           target.chip->name)
             : NULL;
}

// Where llc was not asked, or the chip has changed since, Clang's gates are the best evidence.
static Ruling rule_by_gates(const Judge *judge, const Intrinsic *intrinsic, Target target,
                            Verdict verdict) {
  const FeatureFacts *features = &judge->model->features;
  bool all_closed = intrinsic->builtins.count, were_closed = true;
  VEC_FOR (builtin, &intrinsic->builtins) {
    all_closed &= features_gate(&features->own, (*builtin)->features, target) == GATE_CLOSED;
    were_closed &= features_gate(&features->measured, (*builtin)->features, target) != GATE_OPEN;
  }
  bool is_unmeasured =
      target.chip->is_new || (judge->model->measurement.place != PLACE_EXACT &&
                              !(intrinsic->availability && intrinsic->availability->is_measured));
  if (!all_closed || is_users_verdict(intrinsic, target.chip) ||
      (were_closed && (verdict == VERDICT_AVAILABLE || !is_unmeasured)))
    return (Ruling){.is_unknown = verdict != VERDICT_AVAILABLE};
  return (Ruling){text_format(judge->arena, "%s lacks the target feature %s, which %s needs",
                              target_text(judge->arena, target),
                              intrinsic->builtins.items[0]->features,
                              intrinsic->builtins.items[0]->name),
                  .doubt = "this LLVM's llc was not measured, and may compile it all the same"};
}

static CallTypes types_of_call(Arena *arena, const Call *call) {
  const Intrinsic *intrinsic = call->intrinsic;
  CallTypes types = {.results = call->results};
  for (size_t i = 0; i < call->values.count && i < intrinsic->params.count; ++i) {
    const Operand *param = &intrinsic->params.items[i];
    KnownValue value = call->values.items[i];
    Type type = call->params.items[i];
    // The back end widens a narrow sparsity index of any size.
    bool is_widened = param->role && text_equal(param->role->kind, "index") && type_bits(type) < 8;
    VEC_PUSH(arena, &types.params, is_widened ? (Type){0} : type);
    if (param->immediate && value.kind == VALUE_INTEGER)
      VEC_PUSH(arena, &types.immediates,
               (Immediate){(int)i, param->type.bits == 1 ? value.integer & 1 : value.integer});
  }
  return types;
}

// The back end may take a chip for another of its generation, and write what its assembler rejects.
static bool may_select_for_sibling(const Judge *judge, const Intrinsic *intrinsic, Target target) {
  if (judge->model->measurement.place != PLACE_EXACT || !target.chip->in_llvm ||
      availability_on(intrinsic, NULL, target) != VERDICT_UNKNOWN)
    return false;
  VEC_FOR (variant, &intrinsic->variants)
    VEC_FOR (chip, &(*variant)->chips)
      if (text_equal((*chip)->generation, target.chip->generation))
        return true;
  return false;
}

static Ruling rule_by_variants(const Judge *judge, const Call *call, Target target) {
  const Intrinsic *intrinsic = call->intrinsic;
  CallTypes types = types_of_call(judge->arena, call);
  Ruling ruling = {.refusal = variant_refusal(judge->arena, intrinsic, target, &types)};
  if (!ruling.refusal || intrinsic_variants_on(judge->arena, intrinsic, target).count)
    return ruling;
  Types overloads = {0};
  intrinsic_match(judge->arena, intrinsic, &call->results, &call->params, &overloads);
  Verdict verdict =
      availability_on(intrinsic, &(AvailabilityCall){.overloads = &overloads}, target);
  ruling.doubt = verdict == VERDICT_AVAILABLE || may_select_for_sibling(judge, intrinsic, target)
                     ? "llc may compile it all the same"
                     : reason_to_doubt(judge, intrinsic, target);
  return ruling;
}

static Ruling rule_by_verdicts(const Judge *judge, const Call *call, Target target) {
  const Intrinsic *intrinsic = call->intrinsic;
  Types overloads = {0};
  intrinsic_match(judge->arena, intrinsic, &call->results, &call->params, &overloads);
  AvailabilityCall known = {&overloads, .run_time_operands = true};
  for (size_t i = 0; i < call->values.count && i < intrinsic->params.count; ++i)
    known.run_time_operands &=
        intrinsic->params.items[i].immediate || call->values.items[i].kind == VALUE_RUN_TIME;
  Verdict verdict = availability_on(intrinsic, &known, target);
  bool is_unconfirmed = availability_is_unconfirmed(intrinsic, &known, target);
  if (verdict != VERDICT_UNAVAILABLE && !is_unconfirmed)
    return rule_by_gates(judge, intrinsic, target, verdict);
  Ruling ruling = {.refusal = availability_refusal(judge->arena, &judge->model->chips, intrinsic,
                                                   &known, target)};
  if (is_unconfirmed)
    ruling.doubt = measured_elsewhere(judge);
  else if (availability_on(intrinsic, NULL, target) != VERDICT_AVAILABLE)
    ruling.doubt = reason_to_doubt(judge, intrinsic, target);
  return ruling;
}

static Ruling rule_on_intrinsic(const Judge *judge, const Call *call, Target target) {
  const Intrinsic *intrinsic = call->intrinsic;
  Ruling ruling = intrinsic->variants.count && !target.chip->variants_unknown
                      ? rule_by_variants(judge, call, target)
                      : rule_by_verdicts(judge, call, target);
  const char *guard = intrinsic->target_features;
  if ((ruling.refusal && !ruling.doubt) || !guard || is_users_verdict(intrinsic, target.chip) ||
      features_sure_gate(&judge->model->features, guard, target) != GATE_CLOSED)
    return ruling;
  return (Ruling){.refusal = text_format(judge->arena, "%s lacks the target feature %s",
                                         target_text(judge->arena, target), guard)};
}

Ruling rule_on_call(const Judge *judge, const void *thing, Target target) {
  const Call *call = thing;
  const CallRule *rule = call->intrinsic->call_rule;
  size_t mask = (size_t)intrinsic_param_index(call->intrinsic, rule ? rule->channels : NULL);
  // The back end drops a call that selects no channel.
  if (mask < call->values.count && call->values.items[mask].kind == VALUE_INTEGER &&
      !call->values.items[mask].integer && !call->intrinsic->target_features)
    return with_constants(judge, (Ruling){.is_unknown = true}, &call->constants, target);
  return with_constants(judge, rule_on_intrinsic(judge, call, target), &call->constants, target);
}

// The builtins that stand for the intrinsic on the target.
static Strings builtins_on(const Judge *judge, const Intrinsic *intrinsic, Target target) {
  Strings names = {0};
  VEC_FOR (variant, &intrinsic->variants)
    if ((*variant)->builtin && variant_runs_on(*variant, target))
      strings_add_unique(judge->arena, &names, (*variant)->builtin);
  return names;
}

static Ruling rule_on_back_end(const Judge *judge, const BuiltinCall *call, Target target) {
  const Builtin *builtin = call->builtin;
  const FeatureFacts *features = &judge->model->features;
  if (!builtin->intrinsic)
    return (Ruling){.is_unknown = !builtin->is_portable};
  if (gate_names_surplus(judge->arena, features, builtin->features, target.chip))
    return (Ruling){.is_unknown = true};
  Strings legal = builtins_on(judge, builtin->intrinsic, target);
  Strings all = builtins_on(judge, builtin->intrinsic, (Target){0});
  if (legal.count && strings_contain(&all, builtin->name) &&
      !strings_contain(&legal, builtin->name))
    return (Ruling){.refusal = text_format(judge->arena, "on %s it must be %s",
                                           target_text(judge->arena, target),
                                           strings_join(judge->arena, &legal, " or "))};
  Ruling ruling = rule_on_intrinsic(judge, &call->call, target);
  ruling.is_unknown |= map_get(&features->surplus, target.chip->name) != NULL;
  // We cannot tell whether the arguments are uniform.
  return availability_folds_uniform(builtin->intrinsic, NULL) && ruling.refusal
             ? (Ruling){.is_unknown = true}
             : ruling;
}

static Ruling rule_on_gate(const Judge *judge, const BuiltinCall *call, Target target) {
  const FeatureFacts *features = &judge->model->features;
  const char *needed = call->builtin->features;
  Ruling ruling = rule_on_back_end(judge, call, target);
  if (ruling.refusal && !ruling.doubt)
    return ruling;
  Gate sure = features_sure_gate(features, needed, target);
  if (features_gate(&features->own, needed, target) != GATE_CLOSED) {
    ruling.is_unknown |= sure != GATE_OPEN;
    return ruling;
  }
  return (Ruling){text_format(judge->arena,
                              "Clang refuses it on %s, for it needs the target feature %s",
                              target_text(judge->arena, target), needed),
                  .doubt = sure == GATE_CLOSED ? NULL : measured_elsewhere(judge)};
}

Ruling rule_on_builtin(const Judge *judge, const void *thing, Target target) {
  const BuiltinCall *call = thing;
  Ruling ruling = rule_on_gate(judge, call, target);
  // The intrinsic may run on chips that the builtin does not.
  const char *end = ruling.refusal ? strstr(ruling.refusal, RUNS_ON) : NULL;
  if (ruling.refusal && !strstr(ruling.refusal, BUILTIN_PREFIX))
    ruling.refusal =
        text_format(judge->arena, "%.*s%s",
                    (int)(end ? (size_t)(end - ruling.refusal) : strlen(ruling.refusal)),
                    ruling.refusal, builtin_alternatives(judge, call->builtin, target));
  return with_constants(judge, ruling, &call->constants, target);
}
