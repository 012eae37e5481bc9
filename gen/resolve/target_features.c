// An intrinsic's TargetFeatures: LLVM refuses a call on any chip that does not meet them.
#include "resolve/availability.h"

// Where one expression is met, and where it is not.
typedef struct {
  TargetSet open, closed;
  TargetSet perhaps_closed; // By the features of just one of the two measured LLVMs.
} Guard;

static Guard *evaluate_guard(const Model *model, const char *expression) {
  Guard *guard = ARENA_NEW(model->arena, Guard);
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves) {
      Target target = {*chip, *wave};
      Gate gate = features_gate(&model->features.own, expression, target);
      if (gate == GATE_OPEN)
        target_set_add(&guard->open, target);
      else if (features_sure_gate(&model->features, expression, target) == GATE_CLOSED)
        target_set_add(&guard->closed, target);
      else if (gate == GATE_CLOSED)
        target_set_add(&guard->perhaps_closed, target);
    }
  return guard;
}

static void rule_out(const Guard *guard, AvailabilityForm *form) {
  form_set_verdict(form, target_set_without(guard->perhaps_closed, form->unavailable),
                   VERDICT_UNCONFIRMED);
  form_set_verdict(form, guard->closed, VERDICT_UNAVAILABLE);
}

// Where the guard is open, and nothing better says whether the intrinsic runs.
static TargetSet opened_by(const Model *model, const Guard *guard,
                           const Availability *availability) {
  TargetSet opened = target_set_without(guard->open, availability->by_tree);
  if (model->measurement.place == PLACE_EXACT && availability->is_measured) {
    TargetSet on_new_chips = {0};
    VEC_FOR (chip, &model->chips)
      if ((*chip)->is_new)
        target_set_add_chip(&on_new_chips, *chip);
    opened = target_set_and(opened, on_new_chips);
  }
  VEC_FOR (form, &availability->forms)
    opened = target_set_without(opened, form->available);
  return opened;
}

static void apply_guard(const Model *model, const Guard *guard, Intrinsic *intrinsic) {
  Availability *availability = availability_of(model->arena, intrinsic);
  if (!availability->forms.count)
    VEC_PUSH(model->arena, &availability->forms,
             (AvailabilityForm){.overloads = intrinsic->overloads});
  TargetSet opened = opened_by(model, guard, availability);
  VEC_FOR (form, &availability->forms) {
    // An open guard does not say which overloaded types the target takes.
    TargetSet refused = target_set_or(form->unavailable, form->unconfirmed);
    if (!form->overloads.count)
      form_set_verdict(form, target_set_without(opened, refused), VERDICT_AVAILABLE);
    form_set_verdict(form, target_set_and(opened, refused), VERDICT_UNCONFIRMED);
    rule_out(guard, form);
  }
  if (availability->other_types)
    rule_out(guard, availability->other_types);
}

void apply_target_features(Model *model) {
  Map guards = {0};
  VEC_FOR (intrinsic, &model->intrinsics) {
    const char *expression = (*intrinsic)->target_features;
    if (!expression)
      continue;
    if (!map_get(&guards, expression))
      map_put(model->arena, &guards, expression, evaluate_guard(model, expression));
    apply_guard(model, map_get(&guards, expression), *intrinsic);
  }
}
