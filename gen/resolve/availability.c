#include "resolve/availability.h"

// Where several choices of types were measured and all are refused, the types are not the cause.
static void carry_refusals(Arena *arena, Availability *availability) {
  if (!availability->is_measured || availability->other_types || availability->forms.count < 2)
    return;
  AvailabilityForm others = {.unavailable = availability->forms.items[0].unavailable};
  VEC_FOR (form, &availability->forms) {
    others.unavailable = target_set_and(others.unavailable, form->unavailable);
    others.folds |= form->folds;
    others.folds_uniform |= form->folds_uniform;
  }
  if (!target_set_is_empty(others.unavailable))
    availability->other_types = arena_copy(arena, &others, sizeof others);
}

void resolve_availability(Model *model, const Availability *of_shipped) {
  follow_feature_changes(model);
  apply_patterns(model, of_shipped);
  apply_target_features(model);
  VEC_FOR (intrinsic, &model->intrinsics)
    if ((*intrinsic)->availability)
      carry_refusals(model->arena, (*intrinsic)->availability);
}
