// Finds, for each chip, the patterns and the rule that its variants of an intrinsic come from.
#include "model/availability.h"
#include "resolve/variants.h"

typedef VEC(const VariantRule *) MatchedRules;
typedef VEC(VariantGroup) VariantGroups;

static bool is_for(const VariantRule *rule, const Chip *chip, bool has_own_patterns) {
  if (!rule->declares)
    return strings_contain(&rule->generations, chip->generation) ||
           strings_contain(&rule->generations, "all");
  if (rule->is_users)
    return chips_contain(&rule->chips, chip);
  return !has_own_patterns && chips_contain(&rule->chips, chip->like ? chip->like : chip);
}

// The last rule for a chip decides, so that an overlay can correct a built-in one.
static const VariantRule *rule_for(const MatchedRules *matched, const Lowering *lowering,
                                   const Chip *chip) {
  static const VariantRule plain = {0};
  bool has_own_patterns = lowering->selections.count && chip->described_as &&
                          text_equal(chip->described_as->name, chip->name);
  for (size_t i = matched->count; i--;)
    if (is_for(matched->items[i], chip, has_own_patterns))
      return matched->items[i];
  return &plain;
}

static void find_selections(VariantGroup *group, const Lowering *lowering, const Chip *described) {
  Arena *arena = group->model->arena;
  Target target = {described, group->wave};
  VEC_FOR (selection, &lowering->selections)
    if (selection->instruction && target_set_has(&selection->sure, target))
      VEC_PUSH(arena, &group->selections, selection);
    else if (selection->constants.count && target_set_has(&selection->maybe, target))
      VEC_PUSH(arena, &group->for_constants, selection);
}

static bool are_same(const SelectionList *left, const SelectionList *right) {
  return left->count == right->count &&
         (!left->count || memcmp((const void *)left->items, (const void *)right->items,
                                 left->count * sizeof *left->items) == 0);
}

static void add_to_groups(VariantGroups *groups, VariantGroup alone, const Chip *chip) {
  size_t i = 0;
  while (i < groups->count &&
         !(groups->items[i].rule == alone.rule && groups->items[i].wave == alone.wave &&
           are_same(&groups->items[i].selections, &alone.selections) &&
           are_same(&groups->items[i].for_constants, &alone.for_constants)))
    ++i;
  if (i == groups->count)
    VEC_PUSH(alone.model->arena, groups, alone);
  VEC_PUSH(alone.model->arena, &groups->items[i].chips, chip);
}

static bool may_run(const VariantGroup *group, const Variant *variant, const Verdicts *known,
                    const Chip *chip) {
  const Model *model = group->model;
  const Intrinsic *intrinsic = group->intrinsic;
  Target target = {chip, variant->wave};
  if (intrinsic->target_features &&
      features_gate(&model->features.own, intrinsic->target_features, target) == GATE_CLOSED)
    return false;
  if (group->rule->declares && group->rule->is_users)
    return true;
  Verdict verdict = verdicts_at(known, target);
  // What we declare ourselves does not outlast a change to the chip.
  bool needs_proof = group->rule->declares && chip->in_llvm &&
                     back_ends_differ(&model->back_ends) && model->back_ends.own &&
                     intrinsic->availability && intrinsic->availability->is_measured;
  return verdict == VERDICT_AVAILABLE || (verdict == VERDICT_UNKNOWN && !needs_proof);
}

Chips chips_that_may_run(const VariantGroup *group, const Variant *variant) {
  Verdicts known =
      availability_for(group->intrinsic, (AvailabilityCall){.overloads = &variant->overloads});
  Chips chips = {0};
  VEC_FOR (chip, &group->chips)
    if (may_run(group, variant, &known, *chip))
      VEC_PUSH(group->model->arena, &chips, *chip);
  return chips;
}

const char *resolve_variants(const Model *model, const MatrixRules *rules, Intrinsic *intrinsic,
                             Diagnostics *diagnostics) {
  MatchedRules matched = {0};
  VEC_FOR (rule, &rules->variants)
    if (regex_match(rule->intrinsics, intrinsic_short_name(intrinsic)) &&
        (!rule->since.count || has_any_intrinsic(model, &rule->since)))
      VEC_PUSH(model->arena, &matched, rule);
  const Lowering *lowering = back_end_lowering(model->back_ends.selecting, intrinsic);
  VariantGroups groups = {0};
  VEC_FOR (chip, &model->chips)
    VEC_FOR (wave, &(*chip)->waves) {
      VariantGroup alone = {model,       rules, intrinsic,
                            diagnostics, *wave, .rule = rule_for(&matched, lowering, *chip)};
      if (!alone.rule->declares && (*chip)->described_as)
        find_selections(&alone, lowering, (*chip)->described_as);
      if (!(*chip)->variants_unknown && (alone.rule->declares || alone.selections.count))
        add_to_groups(&groups, alone, *chip);
    }
  const char *misfit = NULL;
  VEC_FOR (group, &groups)
    if (!misfit && chip_names(model->arena, &group->chips).count)
      misfit = add_variants(group);
  return misfit;
}
