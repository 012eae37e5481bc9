// Joins the chips that chips.yaml names with those that the tree lists and a back end describes.
#include "resolve/matrix.h"

// A checkout's back end lists its chips; a header lists those of a newer install.
static StatedChips chips_of_tree(const Model *model) {
  const BackEnd *back_end = model->back_ends.own;
  if (!back_end)
    return model->stated.chips;
  StatedChips chips = {0};
  VEC_FOR (chip, &back_end->chips) {
    StatedChip listed = {(*chip)->name,
                         (*chip)->subarch,
                         (*chip)->aliases,
                         (*chip)->members,
                         .wave32 = chip_has_wave(*chip, 32),
                         .wave64 = chip_has_wave(*chip, 64)};
    VEC_FOR (stated, &model->stated.chips)
      if (!listed.subarch && text_equal(stated->name, listed.name))
        listed.subarch = stated->subarch;
    VEC_PUSH(model->arena, &chips, listed);
  }
  return chips;
}

static const StatedChip *find_stated(const StatedChips *chips, const char *name) {
  VEC_FOR (chip, chips)
    if (text_equal(chip->name, name))
      return chip;
  return NULL;
}

static void add_names(Arena *arena, Strings *names, const Strings *more) {
  VEC_FOR (name, more)
    strings_add_unique(arena, names, *name);
}

static void take_stated(Arena *arena, const StatedChip *stated, Chip *chip) {
  chip->in_llvm = true;
  chip->subarch = stated->subarch ? stated->subarch : chip->subarch;
  add_names(arena, &chip->aliases, &stated->aliases);
  add_names(arena, &chip->members, &stated->members);
  if (chip->waves.count)
    return;
  if (stated->wave32)
    VEC_PUSH(arena, &chip->waves, 32);
  if (stated->wave64 || !stated->wave32)
    VEC_PUSH(arena, &chip->waves, 64);
}

typedef VEC(Chip *) OpenChips;

static void add_new_chip(Arena *arena, const StatedChip *stated, OpenChips *chips) {
  Chip *chip = ARENA_NEW(arena, Chip);
  *chip =
      (Chip){stated->name, .subarch = chip_default_subarch(arena, stated->name), .is_new = true};
  chip->generation = text_format(arena, "gfx%d", chip_name_major(chip->name));
  take_stated(arena, stated, chip);
  VEC_PUSH(arena, chips, chip);
}

static const ChipRule *find_rule(const MatrixRules *rules, const char *name) {
  VEC_FOR (rule, &rules->chips)
    if (text_equal((*rule)->chip.name, name))
      return *rule;
  return NULL;
}

static bool is_known(const MatrixRules *rules, const char *name) {
  return find_rule(rules, name) || strings_contain(&rules->removed_chips, name);
}

// A new chip goes after the one before it in the tree, so that ranges of chips still read well.
static OpenChips list_chips(const Model *model, const MatrixRules *rules) {
  Arena *arena = model->arena;
  StatedChips listed = chips_of_tree(model);
  OpenChips chips = {0};
  bool *is_added = ARENA_ARRAY(arena, bool, listed.count + 1);
  VEC_FOR (item, &rules->chips) {
    ChipRule *rule = *item;
    const StatedChip *stated = find_stated(&listed, rule->chip.name);
    if (stated)
      take_stated(arena, stated, &rule->chip);
    else if (!listed.count || rule->is_users)
      rule->chip.in_llvm = (!rule->since.count || has_any_intrinsic(model, &rule->since)) &&
                           !has_any_intrinsic(model, &rule->until);
    VEC_PUSH(arena, &chips, &rule->chip);
    for (size_t i = stated ? (size_t)(stated - listed.items) + 1 : listed.count;
         i < listed.count && !is_known(rules, listed.items[i].name); is_added[i++] = true)
      add_new_chip(arena, &listed.items[i], &chips);
  }
  for (size_t i = 0; i < listed.count; ++i)
    if (!is_added[i] && !is_known(rules, listed.items[i].name))
      add_new_chip(arena, &listed.items[i], &chips);
  return chips;
}

// For a chip that the back end lacks: gfx940 in LLVM 22, or one that an overlay adds.
static const Chip *of_same_generation(const BackEnd *back_end, const OpenChips *chips,
                                      const Chip *chip) {
  const Chip *found = NULL;
  VEC_FOR (other, chips)
    if (text_equal((*other)->generation, chip->generation) && !(*other)->is_new &&
        (!found || (*other)->stands_for_generation))
      found =
          back_end_chip(back_end, (*other)->name) ? back_end_chip(back_end, (*other)->name) : found;
  return found;
}

static size_t feature_distance(const ChipFeatures *features, const Chip *one, const Chip *other) {
  size_t distance = 0;
  VEC_FOR (name, &features->names)
    distance += feature_gate(features, slice_of(*name), one) !=
                feature_gate(features, slice_of(*name), other);
  return distance;
}

// Among equals, the last: a new chip follows those that it is most like.
static const Chip *find_like(const BackEnd *back_end, const OpenChips *chips, const Chip *own) {
  const Chip *like = NULL;
  size_t least = SIZE_MAX;
  VEC_FOR (known, chips) {
    const Chip *other = (*known)->is_new ? NULL : back_end_chip(back_end, (*known)->name);
    if (!other || !own->generation || !text_equal(other->generation, own->generation))
      continue;
    size_t distance =
        (2 * feature_distance(&back_end->features, own, other)) + !!(*known)->members.count;
    if (distance <= least)
      least = distance, like = *known;
  }
  return like;
}

static void describe(const Model *model, const MatrixRules *rules, const OpenChips *chips,
                     Chip *chip) {
  Arena *arena = model->arena;
  const BackEnd *back_end = model->back_ends.selecting;
  const Chip *described = back_end_chip(back_end, chip->name);
  if (described)
    add_names(arena, &chip->aliases, &described->aliases);
  else if (!chip->is_new)
    described = of_same_generation(back_end, chips, chip);
  chip->described_as = described;
  // An overlay's chip has the variants that overlays give it.
  chip->variants_unknown |= !described && (chip->is_new || !find_rule(rules, chip->name)->is_users);
  if (!chip->lds_bytes && described)
    chip->lds_bytes = described->lds_bytes;
  if (!chip->waves.count && described)
    chip->waves = described->waves;
  if (!chip->waves.count) {
    // Of a chip that this LLVM lacks, no wave size is refused.
    if (!chip->in_llvm)
      VEC_PUSH(arena, &chip->waves, 32);
    VEC_PUSH(arena, &chip->waves, 64);
  }
  chip->like = chip->is_new && described ? find_like(back_end, chips, described) : NULL;
  if (chip->like) {
    chip->generation = chip->like->generation;
    chip->fnuz = chip->like->fnuz;
  }
}

bool resolve_chips(Model *model, const MatrixRules *rules, Diagnostics *diagnostics) {
  OpenChips chips = list_chips(model, rules);
  if (chips.count > MOST_CHIPS)
    return DIAG_ERROR(diagnostics, NO_LOCATION, "there are %zu chips, and the limit is %d",
                      chips.count, MOST_CHIPS);
  bool names_subarch = measurement_nearest(&model->measurement)->names_subarch;
  VEC_FOR (item, &chips) {
    Chip *chip = *item;
    chip->index = model->chips.count;
    chip->arch = names_subarch ? chip->subarch : PLAIN_ARCH;
    chip->major = chip_name_major(chip->name);
    describe(model, rules, &chips, chip);
    VEC_PUSH(model->arena, &model->chips, chip);
  }
  return true;
}
