#include "migrate/objections.h"

#include <inttypes.h>

static bool loses_chip(const Migrator *migrator, const Use *use, const Change *change,
                       const Chip *chip, int wave) {
  if (!strings_contain(&change->chips, chip->name))
    return false;
  VEC_FOR (each, &chip->waves)
    if ((!wave || wave == *each) &&
        !migrator->is_left_out(migrator->context, use, (Target){chip, *each}))
      return true;
  return false;
}

// The file's own chips count; where it names none, the user's; and without those, any.
static bool loses_a_chip(const Migrator *migrator, const Editor *editor, const Change *change) {
  const Use *use = editor->use;
  const Chips *chips = &migrator->comparison->new->chips;
  bool needs_users = !use->targets.count, loses = false;
  VEC_FOR (hint, &use->targets) {
    Target own = {0};
    if (hint->chip && !hint_is_from_triple(hint))
      target_parse(editor->arena, chips, hint->chip, 0, &own);
    if (hint->kind == HINT_FAILS)
      continue;
    needs_users |= !own.chip;
    loses |= own.chip && loses_chip(migrator, use, change, own.chip, hint->wave);
  }
  VEC_FOR (target, &migrator->targets)
    loses |= needs_users && loses_chip(migrator, use, change, target->chip, 0);
  VEC_FOR (chip, chips)
    loses |= needs_users && !migrator->targets.count && loses_chip(migrator, use, change, *chip, 0);
  return loses;
}

// A FileCheck line and a declaration run nowhere. One in a string stands for calls that we do not
// see.
static bool may_run(const Use *use) {
  return !use->check_lines.count && (use->form != FORM_DECLARATION || use->in_string);
}

static const char *lost_value(const Editor *editor) {
  const Transition *transition = editor->transition;
  const Use *use = editor->use;
  bool lines_up = use->kind != USE_BINDING && use->operands.count == transition->old->slots.count;
  for (size_t i = 0; i < transition->old->slots.count; ++i) {
    int target = transition_target(transition, (int)i);
    const Slot *slot = target >= 0 ? &transition->new->slots.items[target] : NULL;
    if (!slot || !slot->constant || !slot->range.count)
      continue;
    KnownValue value = lines_up ? use->operands.items[i].value : (KnownValue){0};
    if (value.kind == VALUE_INTEGER && !intervals_contain(&slot->range, value.integer))
      return text_format(editor->arena, "%s cannot be %" PRId64 " any more", slot->name,
                         value.integer);
    if (value.kind != VALUE_INTEGER && use->kind == USE_BUILTIN && !use->tentative)
      return text_format(editor->arena, "%s must now be %s, and is not seen to be", slot->name,
                         intervals_text(editor->arena, &slot->range));
  }
  return NULL;
}

const char *objection_to_use(const Migrator *migrator, const Editor *editor, const Change *change) {
  if (change->kind != CHANGE_AVAILABILITY)
    return lost_value(editor);
  return may_run(editor->use) && loses_a_chip(migrator, editor, change)
             ? text_format(editor->arena, "it %s", change->summary)
             : NULL;
}
