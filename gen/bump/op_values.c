// Reads the value of each slot from an op's text, and writes it in the new op's way.
#include "bump/op_rewriter.h"
#include "bump/shape.h"
#include "bump/values.h"

#include <inttypes.h>

#define ANY_NUMBER_PATTERN "[0-9]+"

static Given given_integer(Arena *arena, int64_t value) {
  return (Given){
      GIVEN_TEXT, {.value = {VALUE_INTEGER, value}}, text_format(arena, "%" PRId64, value)};
}

static Given given_attribute(const OpRewriter *rewriter, const Slot *slot, Span span) {
  Given given = {
      GIVEN_TEXT, {.span = span, .value_span = span}, editor_text(rewriter->editor, span)};
  int64_t *value = &given.operand.value.integer;
  *value = text_equal(given.text, "true") || span_is_empty(span);
  if (*value || text_equal(given.text, "false") || text_to_int(given.text, value) ||
      (slot_enum(slot) && enum_value(rewriter->arena, slot_enum(slot), given.text, value)))
    given.operand.value.kind = VALUE_INTEGER;
  return given;
}

static Given given_operand(const OpRewriter *rewriter, const Piece *piece) {
  VEC_FOR (operand, &rewriter->editor->use->operands)
    if (operand->span.start == piece->span.start)
      return (Given){GIVEN_TEXT, *operand, piece->text};
  return (Given){GIVEN_TEXT, {.span = piece->span, .value_span = piece->span}, piece->text};
}

static Given given_in_dimensions(const OpRewriter *rewriter, int slot) {
  const Format *format = &rewriter->formats.old;
  const Piece *piece = op_text_piece_for(&rewriter->pieces, format, PART_DIMENSIONS, -1);
  const Ints *slots =
      piece && piece->kind == PIECE_WORD ? &format->items[piece->first_part].slots : NULL;
  Strings sizes = slots ? text_split(rewriter->arena, piece->text, 'x') : (Strings){0};
  int64_t size;
  for (size_t i = 0; i < sizes.count && sizes.count == slots->count; ++i)
    if (slots->items[i] == slot && text_to_int(sizes.items[i], &size))
      return given_integer(rewriter->arena, size);
  return (Given){.state = GIVEN_ABSENT};
}

Given given_for_old_slot(const OpRewriter *rewriter, int slot) {
  const Slot *old = &rewriter->transition->old->slots.items[slot];
  const Piece *piece =
      op_text_piece_for(&rewriter->pieces, &rewriter->formats.old, PART_SLOT, slot);
  if (piece)
    return old->constant ? given_attribute(rewriter, old, piece->span)
                         : given_operand(rewriter, piece);
  const Piece *entry = old->constant ? op_text_entry(&rewriter->pieces, old->name) : NULL;
  if (entry)
    return given_attribute(rewriter, old, entry->value);
  Given given = given_in_dimensions(rewriter, slot);
  if (given.state == GIVEN_ABSENT && editor_in_pattern(rewriter->editor))
    given.state = GIVEN_HIDDEN;
  else if (given.state == GIVEN_ABSENT && old->has_default)
    given.operand.value = (KnownValue){VALUE_INTEGER, old->default_value};
  return given;
}

// The type of the old op's first or last operand.
static const char *operand_type(const OpRewriter *rewriter, bool last) {
  const Slots *slots = &rewriter->transition->old->slots;
  int found = -1;
  for (size_t i = 0; i < slots->count; ++i)
    if (!slots->items[i].constant && (last || found < 0))
      found = (int)i;
  const Piece *type =
      op_text_piece_for(&rewriter->pieces, &rewriter->formats.old, PART_TYPE, found);
  return type ? type->text : NULL;
}

Given given_for_new_slot(const OpRewriter *rewriter, int slot) {
  const Transition *transition = rewriter->transition;
  const Slot *new = &transition->new->slots.items[slot];
  if (transition->sources.items[slot] >= 0)
    return given_for_old_slot(rewriter, transition->sources.items[slot]);
  int64_t value;
  if (transition_added_value(transition, new, &value)) {
    Given given = given_integer(rewriter->arena, value);
    given.state = new->has_default && value == new->default_value ? GIVEN_ABSENT : GIVEN_TEXT;
    return given;
  }
  const char *problem =
      text_format(rewriter->arena, "%s is new, and no migration gives its value", new->name);
  if (can_infer_dimension(transition, new->name))
    problem = infer_dimension(rewriter->editor, new->name, operand_type(rewriter, false),
                              operand_type(rewriter, true), &value);
  if (!problem)
    return given_integer(rewriter->arena, value);
  bool is_hidden = editor_in_pattern(rewriter->editor) && !slot_is_optional(new);
  return (Given){is_hidden ? GIVEN_HIDDEN : GIVEN_ABSENT, .text = problem};
}

static const char *refuse_unknown(OpRewriter *rewriter, const Slot *slot, const Given *given) {
  if (given->state == GIVEN_TEXT && editor_in_pattern(rewriter->editor))
    editor_refuse(rewriter->editor, "%s becomes an attribute, and this line names its value as %s",
                  slot->name, given->text);
  else if (given->state == GIVEN_TEXT)
    editor_refuse(rewriter->editor, "%s becomes an attribute, but %s is not a constant here",
                  slot->name, given->text);
  else if (given->text)
    editor_refuse(rewriter->editor, "%s", given->text);
  else
    editor_refuse(rewriter->editor, "%s is not given", slot->name);
  return NULL;
}

// Whether a pattern would have taken any value for it.
static bool is_unchecked(const Given *given) {
  return given->state == GIVEN_HIDDEN ||
         (given->state == GIVEN_TEXT && is_nameless_pattern(given->text));
}

// Whether the slot was an attribute that is written the same way.
static bool keeps_spelling(const OpRewriter *rewriter, int new_slot) {
  const Transition *transition = rewriter->transition;
  int source = transition->sources.items[new_slot];
  const Slot *old = source >= 0 ? &transition->old->slots.items[source] : NULL;
  const Slot *new = &transition->new->slots.items[new_slot];
  return old && old->constant == new->constant && !slot_enum(old) == !slot_enum(new);
}

static const char *write_integer(OpRewriter *rewriter, const Slot *slot, int64_t value) {
  const OpEnum *enumeration = slot_enum(slot);
  if (slot->range.count && !intervals_contain(&slot->range, value)) {
    editor_refuse(rewriter->editor, "%s cannot be %" PRId64 " any more", slot->name, value);
    return NULL;
  }
  if (!enumeration && slot->value->bits == 1)
    return value ? "true" : "false";
  if (!enumeration)
    return text_format(rewriter->arena, "%" PRId64, value);
  const char *keywords = enum_keywords(rewriter->arena, enumeration, value);
  if (!keywords)
    editor_refuse(rewriter->editor, "%s has no keyword for %" PRId64, enumeration->name, value);
  return keywords;
}

const char *write_slot(OpRewriter *rewriter, int new_slot) {
  const Slot *slot = &rewriter->transition->new->slots.items[new_slot];
  Given given = given_for_new_slot(rewriter, new_slot);
  if (given.state == GIVEN_TEXT && keeps_spelling(rewriter, new_slot))
    return given.text;
  if (is_unchecked(&given))
    return slot->constant ? "{{.*}}" : "%{{.*}}";
  if (given.operand.value.kind != VALUE_INTEGER)
    return refuse_unknown(rewriter, slot, &given);
  if (!slot->constant)
    return make_constant(rewriter->editor, slot, given.operand.value.integer);
  spend_value(rewriter->editor, &given.operand);
  return write_integer(rewriter, slot, given.operand.value.integer);
}

const char *write_dimensions(OpRewriter *rewriter, const Part *part, bool *says_anything) {
  Strings sizes = {0}, patterns = {0};
  VEC_FOR (index, &part->slots) {
    const Slot *slot = &rewriter->transition->new->slots.items[*index];
    Given given = given_for_new_slot(rewriter, *index);
    const char *size = "{{" ANY_NUMBER_PATTERN "}}";
    if (given.operand.value.kind == VALUE_INTEGER)
      size = write_integer(rewriter, slot, given.operand.value.integer);
    else if (given.state == GIVEN_TEXT && is_pattern(given.text))
      size = given.text;
    else if (given.state != GIVEN_HIDDEN)
      size = refuse_unknown(rewriter, slot, &given);
    if (!size)
      return NULL;
    *says_anything |= given.state != GIVEN_HIDDEN;
    VEC_PUSH(rewriter->arena, &sizes, size);
    VEC_PUSH(rewriter->arena, &patterns, ANY_NUMBER_PATTERN);
  }
  if (*says_anything)
    return strings_join(rewriter->arena, &sizes, "x");
  return text_format(rewriter->arena, "{{%s}}", strings_join(rewriter->arena, &patterns, "x"));
}

const char *write_entry(OpRewriter *rewriter, int new_slot) {
  const Slot *slot = &rewriter->transition->new->slots.items[new_slot];
  Given given = given_for_new_slot(rewriter, new_slot);
  KnownValue value = given.operand.value;
  if (value.kind != VALUE_INTEGER) {
    rewriter->has_hidden_entry |= is_unchecked(&given);
    bool may_go = is_unchecked(&given) || (given.state == GIVEN_ABSENT && slot_is_optional(slot));
    return may_go ? NULL : refuse_unknown(rewriter, slot, &given);
  }
  spend_value(rewriter->editor, &given.operand);
  if (slot->has_default && value.integer == slot->default_value)
    return NULL;
  if (slot->value->is_unit)
    return slot->name;
  const OpEnum *enumeration = slot_enum(slot);
  if ((enumeration && enumeration->mnemonic) || !slot->value->bits) {
    editor_refuse(rewriter->editor, "%s becomes an attribute whose syntax only MLIR knows",
                  slot->name);
    return NULL;
  }
  const char *text = enumeration ? text_format(rewriter->arena, "%" PRId64, value.integer)
                                 : write_integer(rewriter, slot, value.integer);
  if (!text || slot->value->bits == 1)
    return text ? text_format(rewriter->arena, "%s = %s", slot->name, text) : NULL;
  return text_format(rewriter->arena, "%s = %s : i%d", slot->name, text, slot->value->bits);
}

static void check_attribute(OpRewriter *rewriter, const Slot *old, const Slot *new,
                            const Given *given) {
  int64_t value;
  if (given->operand.value.kind != VALUE_INTEGER)
    return;
  if (slot_enum(old) && slot_enum(new) &&
      !enum_value(rewriter->arena, slot_enum(new), given->text, &value))
    editor_refuse(rewriter->editor, "%s cannot be %s any more", new->name, given->text);
  else if (!slot_enum(new))
    write_integer(rewriter, new, given->operand.value.integer);
}

static void check_operand(OpRewriter *rewriter, int new_slot, const Given *given) {
  Editor *editor = rewriter->editor;
  int source = rewriter->transition->sources.items[new_slot];
  const Slot *old = &rewriter->transition->old->slots.items[source];
  const Slot *new = &rewriter->transition->new->slots.items[new_slot];
  const Piece *written =
      op_text_piece_for(&rewriter->pieces, &rewriter->formats.old, PART_TYPE, source);
  if (!old->type.kind || !new->type.kind || type_equal(old->type, new->type))
    return;
  const char *before = type_mlir_text(rewriter->arena, old->type);
  const char *after = type_mlir_text(rewriter->arena, new->type);
  const char *type = written ? written->text : NULL;
  if (!type && given->state == GIVEN_TEXT && !editor_in_pattern(editor)) {
    Type defined = type_of_mlir_value(editor, given->operand.value_span);
    type = defined.kind ? type_mlir_text(rewriter->arena, defined) : NULL;
  }
  if (text_equal(type, after) || (!type && (is_unchecked(given) || given->state == GIVEN_ABSENT)))
    return;
  if (!transition_widening(rewriter->transition, new_slot)) {
    editor_refuse(editor, "%s must now be %s, and no migration says how", new->name, after);
  } else if (!text_equal(type, before) && !editor_in_pattern(editor)) {
    editor_refuse(editor, "%s must now be %s, and the type of %s is not plain from its definition",
                  new->name, after, given->text);
  } else if (given->state == GIVEN_TEXT) {
    const char *wider = make_wider(editor, new_slot, &given->operand);
    if (wider)
      editor_replace(editor, given->operand.value_span, wider);
  }
  if (written)
    editor_replace(editor, written->span, after);
}

void check_slot(OpRewriter *rewriter, int new_slot) {
  int source = rewriter->transition->sources.items[new_slot];
  if (source < 0)
    return;
  const Slot *old = &rewriter->transition->old->slots.items[source];
  const Slot *new = &rewriter->transition->new->slots.items[new_slot];
  Given given = given_for_old_slot(rewriter, source);
  if (old->constant && new->constant && given.state == GIVEN_TEXT)
    check_attribute(rewriter, old, new, &given);
  else if (!old->constant && !new->constant)
    check_operand(rewriter, new_slot, &given);
}
