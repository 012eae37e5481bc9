// Turns the back end's selections into verdicts.
//
// An intrinsic that the back end's C++ never names runs just where a pattern selects it. For one
// that it names, C++ may select or refuse a call first, so the measurement stands, except where the
// patterns have changed since. The gaps are then filled from the patterns, as far as those agreed
// with the measurement on the release.
#include "resolve/availability.h"

// A Selection in the model's own terms.
typedef struct {
  Types overloads;
  bool has_open_type;
  TargetSet sure, possible;
} Reach;

typedef VEC(Reach) Reaches;

typedef struct {
  Model *model;
  Chips now_chips, then_chips; // For each of the model's: the tree's, and the release's.
  TargetSet listed;            // By the tree's back end.
  TargetSet unmeasured;        // Those of them that the release lacks.
} Applier;

static Reaches reaches_of(const Model *model, const Lowering *lowering, const Chips *sources,
                          const Intrinsic *intrinsic) {
  Arena *arena = model->arena;
  Reaches reaches = {0};
  VEC_FOR (selection, &lowering->selections) {
    Reach reach = {.sure = target_set_moved(&selection->sure, sources, &model->chips)};
    reach.possible =
        target_set_or(reach.sure, target_set_moved(&selection->maybe, sources, &model->chips));
    CallTypes call;
    if (intrinsic->overloads.count &&
        (!selection_call_types(arena, selection, intrinsic, &call) ||
         intrinsic_match(arena, intrinsic, &call.results, &call.params, &reach.overloads)))
      reach.overloads = intrinsic->overloads;
    VEC_FOR (type, &reach.overloads)
      reach.has_open_type |= !type_is_fixed(*type);
    VEC_PUSH(arena, &reaches, reach);
  }
  return reaches;
}

// With null, for types that no selection names.
static Reach reach_for(const Reaches *reaches, const Types *overloads) {
  Reach all = {0};
  VEC_FOR (reach, reaches) {
    if (overloads ? !overloads_may_be_equal(&reach->overloads, overloads) : !reach->has_open_type)
      continue;
    all.possible = target_set_or(all.possible, reach->possible);
    if (!reach->has_open_type)
      all.sure = target_set_or(all.sure, reach->sure);
  }
  return all;
}

// Where the first selects more than the second.
static TargetSet surplus(Reach more, Reach less) {
  return target_set_or(target_set_without(more.sure, less.sure),
                       target_set_without(more.possible, less.possible));
}

// What is known of how one intrinsic is lowered.
typedef struct {
  Reaches now, then;
  const Availability *measured; // On the release.
  bool is_alone;                // No C++ names it.
  bool has_same_code;           // As far as the count of mentions tells.
  bool is_ever_overruled;       // C++ was seen to refuse what a pattern selects.
} Evidence;

static bool is_ever_overruled(const Evidence *evidence) {
  VEC_FOR (form, &evidence->measured->forms)
    if (!target_set_is_empty(
            target_set_and(form->unavailable, reach_for(&evidence->then, &form->overloads).sure)))
      return true;
  return false;
}

static bool needs_a_pattern(const Evidence *evidence, const Types *overloads, Reach then) {
  const AvailabilityForm *measured = availability_form(evidence->measured, overloads);
  return evidence->has_same_code && evidence->now.count && measured &&
         !target_set_is_empty(measured->available) &&
         target_set_is_empty(target_set_without(measured->available, then.possible));
}

// Whether C++ was seen to make some types run that have no pattern.
static bool is_beyond_patterns(const Evidence *evidence) {
  VEC_FOR (form, &evidence->measured->forms)
    if (!target_set_is_empty(target_set_without(
            form->available, reach_for(&evidence->then, &form->overloads).possible)))
      return true;
  return false;
}

// Where a pattern is evidence that types run which were never probed. It does not say whether the
// chip's registers take them, which C++ decides, so beside a measurement only a new pattern counts.
static TargetSet vouched_for(const Evidence *evidence, const Types *overloads) {
  Reach now = reach_for(&evidence->now, overloads);
  if (evidence->is_alone || !evidence->measured->forms.count)
    return now.sure;
  return target_set_without(now.sure, reach_for(&evidence->then, overloads).sure);
}

// Returns where the patterns decided.
static TargetSet apply_to_form(const Applier *applier, const Evidence *evidence,
                               AvailabilityForm *form) {
  Reach now = reach_for(&evidence->now, &form->overloads);
  Reach then = reach_for(&evidence->then, &form->overloads);
  TargetSet gained = surplus(now, then);
  TargetSet lost =
      target_set_and(target_set_and(surplus(then, now), applier->listed), form->available);
  form_set_verdict(form, target_set_and(gained, form->unavailable), VERDICT_UNCONFIRMED);
  form_set_verdict(form, target_set_and(lost, now.possible), VERDICT_UNKNOWN);
  form_set_verdict(form, target_set_without(lost, now.possible), VERDICT_UNCONFIRMED);

  TargetSet open = applier->listed;
  if (!evidence->is_alone)
    open = target_set_without(open, target_set_or(form->available, form->unavailable));
  bool decides = evidence->is_alone || needs_a_pattern(evidence, &form->overloads, then);
  TargetSet runs = target_set_and(open, now.sure), refused = {0};
  if (decides)
    refused = target_set_without(open, now.possible);
  else
    runs = target_set_without(runs, target_set_without(form->unconfirmed, gained));
  // Where llc was asked and did not compile it, something stands in the pattern's way.
  const AvailabilityForm *measured = availability_form(evidence->measured, &form->overloads);
  if (measured)
    runs = target_set_and(
        runs, target_set_or(target_set_or(measured->available, gained), applier->unmeasured));
  else
    runs = target_set_and(runs, vouched_for(evidence, &form->overloads));
  if (evidence->is_ever_overruled)
    runs = (TargetSet){0};
  form_set_verdict(form, runs, VERDICT_AVAILABLE);
  form_set_verdict(form, refused, VERDICT_UNAVAILABLE);
  return decides ? target_set_or(runs, target_set_without(form->unavailable, now.possible)) : runs;
}

// A measurement shows folding only where there was a refusal to get past.
static bool may_fold(const Intrinsic *intrinsic) {
  return !intrinsic->memory.reads && !intrinsic->memory.writes && !intrinsic->has_side_effects;
}

static void apply_to_intrinsic(const Applier *applier, const Evidence *evidence,
                               Intrinsic *intrinsic) {
  const Model *model = applier->model;
  Availability *availability = availability_of(model->arena, intrinsic);
  VEC_FOR (reach, &evidence->now)
    if (!reach->has_open_type &&
        (evidence->is_alone || !target_set_is_empty(vouched_for(evidence, &reach->overloads))) &&
        !availability_form(availability, &reach->overloads))
      VEC_PUSH(model->arena, &availability->forms,
               (AvailabilityForm){reach->overloads, .folds = false});
  VEC_FOR (form, &availability->forms) {
    bool had_refusals = !target_set_is_empty(target_set_or(form->unavailable, form->unconfirmed));
    TargetSet decided = apply_to_form(applier, evidence, form);
    form->folds |= !had_refusals && may_fold(intrinsic) &&
                   !target_set_is_empty(target_set_or(form->unavailable, form->unconfirmed));
    if (model->back_ends.selecting == model->back_ends.own)
      availability->by_tree = target_set_or(availability->by_tree, decided);
  }
  availability->needs_pattern =
      evidence->is_alone || (evidence->now.count && !is_beyond_patterns(evidence));
  if (evidence->is_alone && (intrinsic->overloads.count || !availability->forms.count)) {
    availability->other_types = ARENA_NEW(model->arena, AvailabilityForm);
    *availability->other_types =
        (AvailabilityForm){.unavailable = target_set_without(
                               applier->listed, reach_for(&evidence->now, NULL).possible),
                           .folds = may_fold(intrinsic)};
  }
}

void apply_patterns(Model *model, const Availability *of_shipped) {
  const BackEnds *back_ends = &model->back_ends;
  const BackEnd *now = back_ends->selecting, *then = back_ends->shipped;
  // The shipped patterns say nothing sure of any LLVM but their own.
  if (now != back_ends->own && !model_has_shipped_back_end(model))
    return;
  Applier applier = {model, .now_chips = back_end_namesakes(model->arena, now, &model->chips),
                     .then_chips = back_end_namesakes(model->arena, then, &model->chips)};
  applier.listed = target_set_moved(&now->features.listed, &applier.now_chips, &model->chips);
  applier.unmeasured = target_set_without(
      applier.listed, target_set_moved(&then->features.listed, &applier.then_chips, &model->chips));
  VEC_FOR (chip, &model->chips)
    if ((*chip)->like)
      applier.then_chips.items[(*chip)->index] = applier.then_chips.items[(*chip)->like->index];
  for (size_t i = 0; i < model->intrinsics.count; ++i) {
    Intrinsic *intrinsic = model->intrinsics.items[i];
    const Lowering *own = back_end_lowering(now, intrinsic),
                   *old = back_end_lowering(then, intrinsic);
    if (!own->selections.count && !old->selections.count)
      continue;
    int mentions = now->has_lowering_code ? own->mentions : old->mentions;
    Evidence evidence = {reaches_of(model, own, &applier.now_chips, intrinsic),
                         .measured = &of_shipped[i],
                         .is_alone = !mentions && (own->selections.count || !old->mentions),
                         .has_same_code = mentions == old->mentions};
    evidence.then =
        now == then ? evidence.now : reaches_of(model, old, &applier.then_chips, intrinsic);
    evidence.is_ever_overruled = !evidence.is_alone && is_ever_overruled(&evidence);
    apply_to_intrinsic(&applier, &evidence, intrinsic);
  }
}
