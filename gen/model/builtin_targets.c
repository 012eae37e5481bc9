#include "model/builtin_targets.h"

#include "model/availability.h"

bool builtin_runs_on(Arena *arena, const Model *model, const Builtin *builtin, Target target) {
  const Intrinsic *intrinsic = builtin->intrinsic;
  target.wave = target.wave ? target.wave : target.chip->waves.items[0];
  if (features_gate(&model->features.own, builtin->features, target) != GATE_OPEN)
    return false;
  if (!intrinsic)
    return true;
  bool is_named = false, runs = false, runs_as_named = false;
  VEC_FOR (variant, &intrinsic->variants) {
    bool names_it = text_equal((*variant)->builtin, builtin->name);
    is_named |= names_it;
    runs |= variant_runs_on(*variant, target);
    runs_as_named |= names_it && variant_runs_on(*variant, target);
  }
  if (intrinsic->variants.count && !target.chip->variants_unknown)
    return is_named ? runs_as_named : runs;
  CallTypes types = builtin_call_types(arena, builtin);
  Types overloads = {0};
  bool fits = !intrinsic_match(arena, intrinsic, &types.results, &types.params, &overloads);
  return availability_on(intrinsic, fits ? &(AvailabilityCall){.overloads = &overloads} : NULL,
                         target) == VERDICT_AVAILABLE;
}

Targets builtin_targets(Arena *arena, const Model *model, const Builtin *builtin) {
  Targets targets = {0};
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves)
      if ((*chip)->in_llvm && builtin_runs_on(arena, model, builtin, (Target){*chip, *wave}))
        VEC_PUSH(arena, &targets, (Target){*chip, *wave});
  return targets;
}
