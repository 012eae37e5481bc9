#include "model/target_features.h"

#include "model/availability.h"

// What one expression says, over all the intrinsics that have it.
typedef struct {
  Targets open, closed;
  // Closed as Clang sees the chip, yet llc compiled one of those intrinsics there. Either the
  // guard is new, or the back end has a feature that Clang does not list.
  Targets disputed;
} Guard;

static bool any_compiled(const Model *model, const char *expression, Target target) {
  VEC_FOR (intrinsic, &model->intrinsics)
    if (text_equal((*intrinsic)->target_features, expression) &&
        availability_on(*intrinsic, NULL, target) == VERDICT_AVAILABLE)
      return true;
  return false;
}

static Guard *evaluate_guard(const Model *model, const ChipFeatures *features,
                             const char *expression) {
  Guard *guard = ARENA_NEW(model->arena, Guard);
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves) {
      Target target = {*chip, *wave};
      Gate gate = features_gate(features, expression, target);
      if (gate == GATE_OPEN)
        VEC_PUSH(model->arena, &guard->open, target);
      else if (gate == GATE_CLOSED && any_compiled(model, expression, target))
        VEC_PUSH(model->arena, &guard->disputed, target);
      else if (gate == GATE_CLOSED)
        VEC_PUSH(model->arena, &guard->closed, target);
    }
  // A guard that lets no target through is about a feature or a chip that we do not know.
  if (!guard->open.count)
    *guard = (Guard){0};
  return guard;
}

static Targets without(Arena *arena, const Targets *targets, const Targets *removed) {
  Targets rest = {0};
  VEC_FOR (target, targets)
    if (!targets_contain(removed, *target))
      VEC_PUSH(arena, &rest, *target);
  return rest;
}

static Targets joined(Arena *arena, const Targets *targets, const Targets *added) {
  Targets all = without(arena, targets, added);
  VEC_FOR (target, added)
    VEC_PUSH(arena, &all, *target);
  return all;
}

static void apply_guard(Arena *arena, const Guard *guard, AvailabilityForm *form) {
  form->available = without(arena, &form->available, &guard->disputed);
  // An open guard does not say which overloaded types the target takes.
  if (!form->overloads.count) {
    Targets allowed = without(arena, &guard->open, &form->unavailable);
    form->available = joined(arena, &form->available, &allowed);
    form->unavailable = without(arena, &form->unavailable, &guard->open);
  }
  form->unavailable = joined(arena, &form->unavailable, &guard->closed);
}

void apply_target_features(Model *model, const ChipFeatures *features) {
  Arena *arena = model->arena;
  Map guards = {0};
  VEC_FOR (item, &model->intrinsics) {
    Intrinsic *intrinsic = *item;
    const char *expression = intrinsic->target_features;
    if (!expression)
      continue;
    if (!map_get(&guards, expression))
      map_put(arena, &guards, expression, evaluate_guard(model, features, expression));
    if (!intrinsic->availability) {
      intrinsic->availability = ARENA_NEW(arena, Availability);
      VEC_PUSH(arena, &intrinsic->availability->forms,
               (AvailabilityForm){.overloads = intrinsic->overloads});
    }
    VEC_FOR (form, &intrinsic->availability->forms)
      apply_guard(arena, map_get(&guards, expression), form);
  }
}
