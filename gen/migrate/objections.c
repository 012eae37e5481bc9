#include "migrate/objections.h"

#include "lang/c/guards.h"
#include "migrate/apply.h"

#include <inttypes.h>

static bool loses_chip(const Site *site, const Change *change, const Chip *chip, int wave) {
  if (!strings_contain(&change->chips, chip->name))
    return false;
  VEC_FOR (each, &chip->waves)
    if ((!wave || wave == *each) && site_guarding(site, (Target){chip, *each}).liveness != LIVE_NO)
      return true;
  return false;
}

// The file's own chips count; where it names none, the user's; and without those, any.
static bool loses_a_chip(const Migrator *migrator, const Editor *editor, const Change *change) {
  const Site *site = editor->site;
  const Chips *chips = &migrator->comparison->new->chips;
  bool needs_users = !site->hints.count, loses = false;
  VEC_FOR (hint, &site->hints) {
    const Chip *own =
        hint_is_from_triple(hint) ? NULL : chip_named(editor->arena, chips, hint->chip);
    if (hint->kind == HINT_FAILS)
      continue;
    needs_users |= !own;
    loses |= own && loses_chip(site, change, own, hint->wave);
  }
  VEC_FOR (target, &migrator->targets)
    loses |= needs_users && loses_chip(site, change, target->chip, 0);
  VEC_FOR (chip, chips)
    loses |= needs_users && !migrator->targets.count && loses_chip(site, change, *chip, 0);
  return loses;
}

// A FileCheck line and a declaration run nowhere. One in a string stands for calls that we do not
// see.
static bool may_run(const Site *site) {
  return !site->pattern && (site->form != FORM_DECLARATION || site->quoting);
}

static const char *lost_value(const Editor *editor) {
  const Transition *transition = editor->transition;
  const Site *site = editor->site;
  bool lines_up = site->arguments.count == transition->old->slots.count;
  for (size_t i = 0; i < transition->old->slots.count; ++i) {
    int target = transition_target(transition, (int)i);
    const Slot *slot = target >= 0 ? &transition->new->slots.items[target] : NULL;
    if (!slot || !slot->constant || !slot->range.count)
      continue;
    KnownValue value = lines_up ? site->arguments.items[i].value : (KnownValue){0};
    if (value.kind == VALUE_INTEGER &&
        value_is_lost(&transition->old->slots.items[i], slot, value.integer))
      return text_format(editor->arena, "%s cannot be %" PRId64 " any more", slot->name,
                         value.integer);
    if (value.kind != VALUE_INTEGER && site->kind == SITE_BUILTIN && !site->is_tentative)
      return text_format(editor->arena, "%s must now be %s, and its value here is not known",
                         slot->name, intervals_text(editor->arena, &slot->range));
  }
  return NULL;
}

const char *objection_to_site(const Migrator *migrator, const Editor *editor,
                              const Change *change) {
  if (change->kind != CHANGE_AVAILABILITY)
    return lost_value(editor);
  return may_run(editor->site) && loses_a_chip(migrator, editor, change)
             ? text_format(editor->arena, "it %s", change->summary)
             : NULL;
}
