#include "model/target_features.h"

#include "model/availability.h"

// Where one expression is met, and where it is not.
typedef struct {
  Targets open, closed;
  Targets perhaps_closed; // By the features of just one of the two measured LLVMs.
} Guard;

static Guard *evaluate_guard(const Model *model, const char *expression) {
  Guard *guard = ARENA_NEW(model->arena, Guard);
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves) {
      Target target = {*chip, *wave};
      Gate gate = features_gate(&model->features.own, expression, target);
      if (gate == GATE_OPEN)
        VEC_PUSH(model->arena, &guard->open, target);
      else if (features_sure_gate(&model->features, expression, target) == GATE_CLOSED)
        VEC_PUSH(model->arena, &guard->closed, target);
      else if (gate == GATE_CLOSED)
        VEC_PUSH(model->arena, &guard->perhaps_closed, target);
    }
  return guard;
}

static void apply_guard(const Model *model, const Guard *guard, Intrinsic *intrinsic) {
  Arena *arena = model->arena;
  bool is_exact = model->measurement.place == PLACE_EXACT;
  // An open guard does not say which overloaded types the target takes.
  Targets opened = {0};
  VEC_FOR (target, &guard->open)
    if ((!is_exact || target->chip->is_new || !intrinsic->availability->is_measured) &&
        availability_on(intrinsic, NULL, *target) != VERDICT_AVAILABLE)
      VEC_PUSH(arena, &opened, *target);
  VEC_FOR (form, &intrinsic->availability->forms) {
    Targets refused = targets_without(arena, &form->unavailable, &opened);
    Targets stale = targets_without(arena, &form->unavailable, &refused);
    Targets unsure = targets_without(arena, &guard->perhaps_closed, &refused);
    form->unconfirmed = targets_joined(arena, &form->unconfirmed, &stale);
    form->unconfirmed = targets_joined(arena, &form->unconfirmed, &unsure);
    form->unconfirmed = targets_without(arena, &form->unconfirmed, &guard->closed);
    form->unavailable = targets_joined(arena, &refused, &guard->closed);
    if (!form->overloads.count)
      form->available = targets_joined(arena, &form->available, &opened);
    form->available = targets_without(arena, &form->available, &form->unconfirmed);
    form->available = targets_without(arena, &form->available, &guard->closed);
  }
}

void apply_target_features(Model *model) {
  Arena *arena = model->arena;
  Map guards = {0};
  VEC_FOR (item, &model->intrinsics) {
    Intrinsic *intrinsic = *item;
    const char *expression = intrinsic->target_features;
    if (!expression)
      continue;
    if (!map_get(&guards, expression))
      map_put(arena, &guards, expression, evaluate_guard(model, expression));
    if (!intrinsic->availability) {
      intrinsic->availability = ARENA_NEW(arena, Availability);
      VEC_PUSH(arena, &intrinsic->availability->forms,
               (AvailabilityForm){.overloads = intrinsic->overloads});
    }
    apply_guard(model, map_get(&guards, expression), intrinsic);
  }
}
