// What the back end's C++ asks of a chip is written nowhere that we can read. But a measurement
// narrows it down: a feature can be needed only if every chip that runs the intrinsic has it, and
// can forbid it only if none has. So a verdict outlives a change to any other feature, and carries
// to a new chip that agrees with a measured one in these.
#include "resolve/availability.h"

typedef struct {
  TargetSet then, now;
  bool may_forbid;
} Feature;

// A target whose features are not those that `measured` had.
typedef struct {
  Target target, measured;
} Change;

typedef struct {
  Arena *arena;
  VEC(Feature) features; // Those that both tables know.
  TargetSet listed;      // By the earlier table.
  TargetSet by_wave[2];
  VEC(Change) changes;
  TargetSet changed;
  Map outcomes; // By a form's verdicts, since few differ.
} Comparison;

// What one form's measurement says of a feature.
typedef struct {
  bool may_be_needed, may_forbid;
  bool may_suffice; // Every chip that has it runs the intrinsic.
} Bearing;

static Bearing bearing_of(const Feature *feature, TargetSet runs, TargetSet refuses) {
  bool is_on_none = target_set_is_empty(target_set_and(runs, feature->then));
  return (Bearing){target_set_is_empty(target_set_without(runs, feature->then)),
                   is_on_none && feature->may_forbid,
                   !is_on_none && target_set_is_empty(target_set_and(refuses, feature->then))};
}

// Whether each refusal has a cause among the features that may be needed or may forbid. If not, the
// C++ asks for one of several.
static bool is_explained(const Comparison *comparison, const Bearing *bearings, TargetSet runs,
                         TargetSet refuses) {
  for (size_t i = 0; i < COUNT_OF(comparison->by_wave); ++i)
    if (target_set_is_empty(target_set_and(runs, comparison->by_wave[i])))
      refuses = target_set_without(refuses, comparison->by_wave[i]);
  for (size_t i = 0; i < comparison->features.count; ++i)
    if (bearings[i].may_be_needed)
      refuses = target_set_and(refuses, comparison->features.items[i].then);
    else if (bearings[i].may_forbid)
      refuses = target_set_without(refuses, comparison->features.items[i].then);
  return target_set_is_empty(refuses);
}

static bool still_runs(const Comparison *comparison, const Bearing *bearings,
                       bool needs_one_of_several, Change change) {
  for (size_t i = 0; i < comparison->features.count; ++i) {
    const Feature *feature = &comparison->features.items[i];
    bool had = target_set_has(&feature->then, change.measured);
    bool has = target_set_has(&feature->now, change.target);
    if (has ? bearings[i].may_forbid
            : had &&
                  (bearings[i].may_be_needed || (needs_one_of_several && bearings[i].may_suffice)))
      return false;
  }
  return true;
}

// It is, if some target was refused that had all that may help this one, and no more that may harm.
static bool is_still_refused(const Comparison *comparison, const Bearing *bearings,
                             TargetSet refuses, Target target) {
  TargetSet witnesses = target_set_and(refuses, comparison->by_wave[target.wave == 64]);
  for (size_t i = 0; i < comparison->features.count; ++i) {
    const Feature *feature = &comparison->features.items[i];
    bool has = target_set_has(&feature->now, target);
    if (has && (bearings[i].may_be_needed || bearings[i].may_suffice))
      witnesses = target_set_and(witnesses, feature->then);
    else if (!has && bearings[i].may_forbid)
      witnesses = target_set_without(witnesses, feature->then);
  }
  return !target_set_is_empty(witnesses);
}

// The verdicts of the changed targets alone.
static AvailabilityForm outcome_of(const Comparison *comparison, const AvailabilityForm *form) {
  TargetSet runs = target_set_and(form->available, comparison->listed);
  TargetSet refuses = target_set_and(form->unavailable, comparison->listed);
  Bearing *bearings = ARENA_ARRAY(comparison->arena, Bearing, comparison->features.count);
  for (size_t i = 0; i < comparison->features.count; ++i)
    bearings[i] = bearing_of(&comparison->features.items[i], runs, refuses);
  bool needs_one_of_several = !is_explained(comparison, bearings, runs, refuses);
  AvailabilityForm outcome = {0};
  VEC_FOR (change, &comparison->changes) {
    bool was_refused = target_set_has(&refuses, change->measured);
    if (target_set_has(&runs, change->measured) &&
        still_runs(comparison, bearings, needs_one_of_several, *change))
      target_set_add(&outcome.available, change->target);
    else if (was_refused && is_still_refused(comparison, bearings, refuses, change->target))
      target_set_add(&outcome.unavailable, change->target);
    else if (was_refused || target_set_has(&form->unconfirmed, change->measured))
      target_set_add(&outcome.unconfirmed, change->target);
  }
  return outcome;
}

static void follow(Comparison *comparison, AvailabilityForm *form) {
  TargetSet key[] = {form->available, form->unavailable, form->unconfirmed};
  MapEntry *entry = map_entry_copied(comparison->arena, &comparison->outcomes, SLICE_OF_BYTES(key));
  if (!entry->value) {
    AvailabilityForm outcome = outcome_of(comparison, form);
    entry->value = arena_copy(comparison->arena, &outcome, sizeof outcome);
  }
  const AvailabilityForm *outcome = entry->value;
  form_set_verdict(form, comparison->changed, VERDICT_UNKNOWN);
  form_set_verdict(form, outcome->available, VERDICT_AVAILABLE);
  form_set_verdict(form, outcome->unavailable, VERDICT_UNAVAILABLE);
  form_set_verdict(form, outcome->unconfirmed, VERDICT_UNCONFIRMED);
}

static Comparison compare(const Model *model, const ChipFeatures *then, const ChipFeatures *now) {
  Comparison comparison = {model->arena, .listed = then->listed};
  const BackEnds *back_ends = &model->back_ends;
  const BackEnd *back_end = back_ends->own ? back_ends->own : back_ends->shipped;
  VEC_FOR (name, &then->names) {
    const TargetSet *later = map_get(&now->chips_by_feature, *name);
    if (later)
      VEC_PUSH(model->arena, &comparison.features,
               (Feature){*(const TargetSet *)map_get(&then->chips_by_feature, *name), *later,
                         strings_contain(&back_end->negated_features, *name)});
  }
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves)
      target_set_add(&comparison.by_wave[*wave == 64], (Target){*chip, *wave});
  return comparison;
}

static void add_change(Comparison *comparison, Target target, const Chip *measured) {
  VEC_PUSH(comparison->arena, &comparison->changes, (Change){target, {measured, target.wave}});
  target_set_add(&comparison->changed, target);
}

static void follow_all(Model *model, Comparison *comparison) {
  VEC_FOR (intrinsic, &model->intrinsics)
    if (comparison->changes.count && (*intrinsic)->availability)
      VEC_FOR (form, &(*intrinsic)->availability->forms)
        follow(comparison, form);
}

static void follow_changed_chips(Model *model, const ChipFeatures *then, const ChipFeatures *now) {
  Comparison comparison = compare(model, then, now);
  TargetSet differing = {0};
  VEC_FOR (feature, &comparison.features)
    differing =
        target_set_or(differing, target_set_without(target_set_or(feature->then, feature->now),
                                                    target_set_and(feature->then, feature->now)));
  differing = target_set_and(differing, target_set_and(then->listed, now->listed));
  Targets targets = target_set_list(model->arena, &model->chips, &differing);
  VEC_FOR (target, &targets)
    add_change(&comparison, *target, target->chip);
  follow_all(model, &comparison);
}

static void follow_new_chips(Model *model, const ChipFeatures *features) {
  Comparison comparison = compare(model, features, features);
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves)
      if ((*chip)->like)
        add_change(&comparison, (Target){*chip, *wave}, (*chip)->like);
  follow_all(model, &comparison);
}

void follow_feature_changes(Model *model) {
  const BackEnds *back_ends = &model->back_ends;
  follow_changed_chips(model, &model->features.measured, &model->features.own);
  if (!back_ends->own || !back_ends_differ(back_ends))
    return;
  ChipFeatures then = back_end_features(model->arena, back_ends->shipped, &model->chips),
               now = back_end_features(model->arena, back_ends->own, &model->chips);
  follow_changed_chips(model, &then, &now);
  follow_new_chips(model, &now);
}
