// Joins the chips that we know with those that the tree lists.
#include "resolve/matrix.h"

static const StatedChip *find_stated(const Model *model, const char *name) {
  VEC_FOR (chip, &model->stated.chips)
    if (text_equal(chip->name, name))
      return chip;
  return NULL;
}

static void take_stated(Arena *arena, const StatedChip *stated, Chip *chip) {
  chip->in_llvm = true;
  chip->subarch = stated->subarch ? stated->subarch : chip->subarch;
  VEC_FOR (alias, &stated->aliases)
    strings_add_unique(arena, &chip->aliases, *alias);
  VEC_FOR (member, &stated->members)
    strings_add_unique(arena, &chip->members, *member);
}

static Chip *new_chip(Arena *arena, const StatedChip *stated) {
  Chip *chip = ARENA_NEW(arena, Chip);
  *chip = (Chip){stated->name, .subarch = chip_default_subarch(arena, stated->name),
                 .variants_unknown = true, .is_new = true};
  chip->generation = text_format(arena, "gfx%d", chip_name_major(chip->name));
  if (stated->wave32)
    VEC_PUSH(arena, &chip->waves, 32);
  if (stated->wave64 || !stated->wave32)
    VEC_PUSH(arena, &chip->waves, 64);
  take_stated(arena, stated, chip);
  return chip;
}

static void add_chip(Model *model, Chip *chip) {
  bool names_subarch = measurement_nearest(&model->measurement)->names_subarch;
  chip->arch = names_subarch ? chip->subarch : PLAIN_ARCH;
  chip->major = chip_name_major(chip->name);
  VEC_PUSH(model->arena, &model->chips, chip);
}

static bool is_known(const MatrixRules *rules, const char *name) {
  VEC_FOR (rule, &rules->chips)
    if (text_equal((*rule)->chip.name, name))
      return true;
  return strings_contain(&rules->removed_chips, name);
}

// A new chip goes after the one before it in the tree, so that ranges of chips still read well.
static void add_new_chips(Model *model, const MatrixRules *rules, const StatedChip *first) {
  const StatedChips *all = &model->stated.chips;
  for (; first < all->items + all->count && !is_known(rules, first->name); ++first)
    add_chip(model, new_chip(model->arena, first));
}

void resolve_chips(Model *model, const MatrixRules *rules) {
  const StatedChips *stated_chips = &model->stated.chips;
  VEC_FOR (item, &rules->chips) {
    ChipRule *rule = *item;
    const StatedChip *stated = find_stated(model, rule->chip.name);
    if (stated)
      take_stated(model->arena, stated, &rule->chip);
    else if (!stated_chips->count || rule->is_users)
      rule->chip.in_llvm = (!rule->since.count || has_any_intrinsic(model, &rule->since)) &&
                           !has_any_intrinsic(model, &rule->until);
    add_chip(model, &rule->chip);
    if (stated)
      add_new_chips(model, rules, stated + 1);
  }
  VEC_FOR (stated, stated_chips)
    if (!is_known(rules, stated->name) && !chip_find(&model->chips, stated->name))
      add_chip(model, new_chip(model->arena, stated));
}
