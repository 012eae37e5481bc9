#include "migrate/apply.h"

#include "migrate/shape.h"
#include "syntax/attribute.h"

#include <inttypes.h>

static const EnumCase *case_with(const OpEnum *enumeration, int64_t value) {
  VEC_FOR (item, &enumeration->cases)
    if (item->value == value)
      return item;
  return NULL;
}

// A case is known by its keyword. One that is gone was renamed if a new keyword has its value.
static bool translate_case(Arena *arena, const OpEnum *old, const OpEnum *new, int64_t *value) {
  const EnumCase *before = case_with(old, *value), *after = case_with(new, *value);
  int64_t other;
  if (before && enum_value(arena, new, before->keyword, &other)) {
    *value = other;
    return true;
  }
  return !before || (after && !enum_value(arena, old, after->keyword, &other));
}

static bool translate_enum(Arena *arena, const OpEnum *old, const OpEnum *new, int64_t *value) {
  if (!old->is_bit_set || !*value)
    return translate_case(arena, old, new, value);
  uint64_t translated = 0;
  for (int position = 0; position < old->bits && position < 63; ++position) {
    int64_t bit = INT64_C(1) << position;
    if (!(*value & bit))
      continue;
    if (!translate_case(arena, old, new, &bit))
      return false;
    translated |= (uint64_t)bit;
  }
  *value = (int64_t)translated;
  return true;
}

static const OpEnum *successor_of(const OpEnum *old, const OpValue *value) {
  VEC_FOR (enumeration, &value->enums)
    if (old && text_equal((*enumeration)->name, old->name))
      return *enumeration;
  return op_value_enum(value);
}

static void drop_argument(Editor *editor, const Slot *slot, const SiteArgument *given) {
  const OperandRule *rule = transition_rule(editor->transition, OPERAND_DROPPED, slot);
  bool is_unchecked =
      editor->site->pattern && is_nameless_pattern(editor_text(editor, given->span));
  if (!rule)
    editor_refuse(editor, "%s is gone, and no migration says what becomes of it", slot->name);
  else if (!is_unchecked &&
           (given->value.kind != VALUE_INTEGER || given->value.integer != rule->value))
    editor_refuse(editor, "%s is gone, and may be left out only where it is the constant %" PRId64,
                  slot->name, rule->value);
  else
    editor_note_removal(editor, given);
}

static void supply_value(const Editor *editor, const SiteArguments *arguments, Move *move) {
  const char *name = move->slot->name;
  if (!transition_added_value(editor->transition, move->slot, &move->value.integer))
    move->why_missing =
        can_infer_dimension(editor->transition, name)
            ? infer_dimension(editor, name, arguments, &move->value.integer)
            : text_format(editor->arena, "%s is new, and no migration gives its value", name);
  move->kind = move->why_missing ? MOVE_MISSING : MOVE_SUPPLIED;
  move->value.kind = move->why_missing ? VALUE_UNKNOWN : VALUE_INTEGER;
}

// What was left out has its old default, which the new slot may not share.
static void carry_value(Editor *editor, Move *move) {
  const Slot *old = move->old, *slot = move->slot;
  move->kind = old->constant == slot->constant ? MOVE_KEPT
               : slot->constant                ? MOVE_TO_CONSTANT
                                               : MOVE_TO_OPERAND;
  move->widening = transition_widening(editor->transition, (int)move->index);
  if (!argument_integer(move->given, old, &move->value.integer))
    return;
  move->value.kind = VALUE_INTEGER;
  if (move->kind != MOVE_KEPT || !slot->value)
    return;
  const OpEnum *before = move->given->presence ? move->given->enumeration : slot_enum(old);
  move->enumeration = successor_of(before, slot->value);
  if (before && move->enumeration &&
      !translate_enum(editor->arena, before, move->enumeration, &move->value.integer))
    editor_refuse(editor, "%s cannot be %s any more", slot->name,
                  enum_keywords(editor->arena, before, move->value.integer));
}

// A test may give a value that was never legal.
bool value_is_lost(const Slot *old, const Slot *new, int64_t value) {
  return new->constant && new->range.count && !intervals_contain(&new->range, value) &&
         (!old || !old->range.count || intervals_contain(&old->range, value));
}

static Move move_into(Editor *editor, const SiteArguments *arguments, size_t index) {
  const Transition *transition = editor->transition;
  const Slot *slot = &transition->new->slots.items[index];
  Move move = {.index = index,
               .slot = slot,
               .source = transition->sources.items[index],
               .enumeration = slot_enum(slot)};
  if (move.source < 0) {
    supply_value(editor, arguments, &move);
  } else {
    move.old = &transition->old->slots.items[move.source];
    move.given = &arguments->items[move.source];
    carry_value(editor, &move);
  }
  if (move.value.kind && value_is_lost(move.old, slot, move.value.integer))
    editor_refuse(editor, "%s cannot be %" PRId64 " any more", slot->name, move.value.integer);
  return move;
}

Moves apply_transition(Editor *editor, const SiteArguments *arguments) {
  const Transition *transition = editor->transition;
  for (size_t i = 0; i < arguments->count; ++i)
    if (arguments->items[i].presence == PRESENCE_STATED &&
        transition_target(transition, (int)i) < 0 &&
        !transition_rule_using(editor->arena, transition, &transition->old->slots.items[i]))
      drop_argument(editor, &transition->old->slots.items[i], &arguments->items[i]);
  Moves moves = VEC_WITH_ROOM(editor->arena, Move, transition->new->slots.count);
  for (size_t i = 0; i < transition->new->slots.count; ++i)
    VEC_PUSH(editor->arena, &moves, move_into(editor, arguments, i));
  refuse_integer_flags_on_floats(editor, arguments);
  return moves;
}
