// Reads an op by its old format, and edits just the parts in which the new format differs.
#include "bump/op_rewriter.h"
#include "bump/rewrite.h"
#include "bump/values.h"
#include "model/type_set.h"

static bool hides_what_follows(const Piece *piece) {
  return piece->kind == PIECE_ANY || piece->runs_on;
}

static Piece *end_of(const Pieces *pieces) {
  return pieces->items + pieces->count;
}

static void refuse_pattern(OpRewriter *rewriter, bool in_any_case) {
  if (in_any_case || !rewriter->also_fits_new)
    editor_refuse(rewriter->editor, "its wildcards leave it open which operand is which");
}

// An edit by position would be made again on the next run.
static void note_edit_by_position(OpRewriter *rewriter) {
  if (rewriter->also_fits_new)
    editor_refuse(rewriter->editor, "it fits both the old syntax and the new, which differ");
}

static void remove_part(OpRewriter *rewriter, int index) {
  VEC_FOR (piece, &rewriter->pieces) {
    if (piece->kind == PIECE_ANY || index < piece->first_part || index > piece->last_part)
      continue;
    if (!piece_is_placed(piece)) {
      // A value that the line names may be one that goes, whatever else the line fits.
      refuse_pattern(rewriter, rewriter->formats.old.items[index].kind == PART_SLOT &&
                                   piece->kind == PIECE_VALUE && !is_nameless_pattern(piece->text));
    } else if (rewriter->formats.old.items[index].kind == PART_OPAQUE ||
               rewriter->formats.old.items[index].kind == PART_DICTIONARY) {
      editor_refuse(rewriter->editor, "'%s' is not in the new syntax, or not in the same place",
                    rewriter->formats.old.items[index].text);
    } else if (!piece->runs_on &&
               !(rewriter->also_fits_new && editor_in_pattern(rewriter->editor) &&
                 (piece->may_run_on || piece->kind == PIECE_PUNCTUATION))) {
      note_edit_by_position(rewriter);
      piece->removed = true;
    }
  }
}

static bool is_removed(const OpRewriter *rewriter, int part) {
  VEC_FOR (step, &rewriter->formats.steps)
    if (step->old_part == part)
      return step->new_part < 0;
  return false;
}

// A wildcard goes when it stands for nothing but parts that go.
static void remove_idle_wildcards(OpRewriter *rewriter) {
  const Pieces *pieces = &rewriter->pieces;
  for (Piece *piece = pieces->items + 1; piece + 1 < end_of(pieces); ++piece) {
    if (!hides_what_follows(piece) || span_is_empty(piece->span) || rewriter->also_fits_new ||
        !piece_is_placed(piece - 1) || piece[-1].runs_on || !piece_is_placed(piece + 1))
      continue;
    piece->removed = piece[-1].first_part + 1 < piece[1].first_part;
    for (int part = piece[-1].first_part + 1; part < piece[1].first_part; ++part)
      piece->removed &= is_removed(rewriter, part);
  }
}

// The piece after which text goes that is to stand before an old part. `is_hidden` says that a
// wildcard there would match the text anyway.
static const Piece *piece_before(OpRewriter *rewriter, int part, bool *is_hidden) {
  const Pieces *pieces = &rewriter->pieces;
  const Piece *before = pieces->items;
  VEC_FOR (piece, pieces)
    if (piece->kind != PIECE_ANY && piece->last_part < part)
      before = piece;
    else if (piece->kind != PIECE_ANY && piece->first_part < part)
      refuse_pattern(rewriter, false);
  const Piece *after = before + 1;
  while (after < end_of(pieces) && after->removed)
    ++after;
  *is_hidden =
      (before->runs_on && !before->removed) || (after < end_of(pieces) && after->kind == PIECE_ANY);
  return before;
}

static void insert_after(OpRewriter *rewriter, const Piece *piece, const char *text) {
  Slice file = rewriter->editor->file->text;
  size_t offset = piece->span.end;
  piece = last_kept(piece);
  bool hugs_before = strchr(",)]", *text) || strchr("([", file.data[piece->span.end - 1]);
  bool hugs_after = strchr(" \t\r\n,)]{", file.data[offset]);
  // At the end of the piece that stays, the text cannot fall inside a removal.
  editor_insert(rewriter->editor, piece->span.end,
                text_format(rewriter->arena, "%s%s%s", hugs_before ? "" : " ", text,
                            hugs_after || offset != piece->span.end ? "" : " "));
}

static const char *write_type(OpRewriter *rewriter, const Part *part) {
  const Slot *slot = part->slot >= 0 ? &rewriter->transition->new->slots.items[part->slot] : NULL;
  int source = slot ? rewriter->transition->sources.items[part->slot] : -1;
  const Piece *old =
      source >= 0 ? op_text_piece_for(&rewriter->pieces, &rewriter->formats.old, PART_TYPE, source)
                  : NULL;
  if (slot && slot->type.kind)
    return type_mlir_text(rewriter->arena, slot->type);
  if (old || editor_in_pattern(rewriter->editor))
    return old ? old->text : "{{.*}}";
  editor_refuse(rewriter->editor, "the new syntax states the type of %s, which is not written here",
                slot ? slot->name : "the result");
  return NULL;
}

// An optional group is written only for a value that the op gives.
static bool is_wanted(const OpRewriter *rewriter, const Part *part) {
  VEC_FOR (member, &rewriter->formats.new)
    if (part->group && member->group == part->group && member->kind == PART_SLOT &&
        given_for_new_slot(rewriter, member->slot).state == GIVEN_TEXT)
      return true;
  return !part->group;
}

static const char *write_part(OpRewriter *rewriter, const Part *part, bool *says_anything) {
  if (part->kind == PART_DICTIONARY || !is_wanted(rewriter, part))
    return NULL;
  if (part->kind == PART_DIMENSIONS)
    return write_dimensions(rewriter, part, says_anything);
  if (part->kind == PART_LITERAL && !part->group)
    return part->text;
  if (part->kind == PART_TYPE && !part->group)
    return write_type(rewriter, part);
  if (part->kind == PART_SLOT && !part->group)
    return write_slot(rewriter, part->slot);
  if (part->kind == PART_OPAQUE) {
    editor_refuse(rewriter->editor, "the new syntax has '%s', which only MLIR can write",
                  part->text);
    return NULL;
  }
  const Slot *slot = part->slot >= 0 ? &rewriter->transition->new->slots.items[part->slot] : NULL;
  if (slot && !slot->constant)
    editor_refuse(rewriter->editor, "%s is written in a new place", slot->name);
  return slot ? write_slot(rewriter, part->slot) : part->text;
}

// Takes the steps that add parts, from `first` on, and returns the last of them.
static const Step *insert_parts(OpRewriter *rewriter, const Step *first, int old_part) {
  const Step *end = rewriter->formats.steps.items + rewriter->formats.steps.count, *step = first;
  bool is_hidden, says_anything = false;
  const Piece *before = piece_before(rewriter, old_part, &is_hidden);
  is_hidden |= rewriter->also_fits_new && editor_in_pattern(rewriter->editor);
  Buffer text = {.arena = rewriter->arena};
  for (; step < end && step->old_part < 0; ++step) {
    const Part *part = &rewriter->formats.new.items[step->new_part];
    // What a pattern knew of the shape is worth keeping, even before a wildcard.
    if (is_hidden && (part->kind != PART_DIMENSIONS || before->last_part + 1 != old_part))
      continue;
    const char *word = write_part(rewriter, part, &says_anything);
    if (!word)
      continue;
    bool hugs = !text.size || strchr(",()[]", *word) || strchr("([", text.data[text.size - 1]);
    buffer_printf(
        &text, "%s%s",
        hugs && !(*word == '(' && text.size && text.data[text.size - 1] == ':') ? "" : " ", word);
  }
  if (text.size && (says_anything || !is_hidden)) {
    if (!says_anything)
      note_edit_by_position(rewriter);
    insert_after(rewriter, before, buffer_text(&text));
  }
  return step - 1;
}

// An operand that becomes an attribute in its place, or an integer that becomes a keyword.
static void respell_part(OpRewriter *rewriter, Step step) {
  const Part *old = &rewriter->formats.old.items[step.old_part];
  const Part *new = &rewriter->formats.new.items[step.new_part];
  if (old->kind != PART_SLOT)
    return;
  const Slot *before = &rewriter->transition->old->slots.items[old->slot];
  const Slot *after = &rewriter->transition->new->slots.items[new->slot];
  if (before->constant == after->constant && !slot_enum(before) == !slot_enum(after))
    return;
  VEC_FOR (piece, &rewriter->pieces) {
    if (piece->kind == PIECE_ANY || step.old_part < piece->first_part ||
        step.old_part > piece->last_part)
      continue;
    if (!piece_is_placed(piece) || piece->runs_on || rewriter->also_fits_new) {
      refuse_pattern(rewriter, false);
      continue;
    }
    const char *text = write_slot(rewriter, new->slot);
    if (text)
      editor_replace(rewriter->editor, piece->span, text);
  }
}

static void edit_parts(OpRewriter *rewriter) {
  const FormatChange *formats = &rewriter->formats;
  VEC_FOR (step, &formats->steps)
    if (step->new_part < 0)
      remove_part(rewriter, step->old_part);
  remove_idle_wildcards(rewriter);
  int next_old_part = 0;
  for (size_t i = 0; i < formats->steps.count; ++i) {
    const Step *step = &formats->steps.items[i];
    if (step->old_part < 0)
      i = (size_t)(insert_parts(rewriter, step, next_old_part) - formats->steps.items);
    else if (step->new_part >= 0)
      respell_part(rewriter, *step);
    next_old_part = step->old_part >= 0 ? step->old_part + 1 : next_old_part;
  }
}

static void drop_slot(OpRewriter *rewriter, int index) {
  const Slot *slot = &rewriter->transition->old->slots.items[index];
  Given given = given_for_old_slot(rewriter, index);
  if (given.state != GIVEN_TEXT)
    return;
  if (check_dropped(rewriter->editor, slot, &given.operand))
    spend_value(rewriter->editor, &given.operand);
  Piece *entry = slot->constant ? op_text_entry(&rewriter->pieces, slot->name) : NULL;
  if (entry)
    entry->removed = true;
}

static void edit_entry(OpRewriter *rewriter, Piece *entry, const Slot *old, int new_slot) {
  const Slot *new = &rewriter->transition->new->slots.items[new_slot];
  bool is_generic = rewriter->editor->use->form == FORM_GENERIC_OP;
  bool is_retyped =
      (old->value->bits != new->value->bits && old->value->bits && new->value->bits) ||
      !slot_enum(old) != !slot_enum(new) || old->value->is_unit != new->value->is_unit;
  // The custom form does not print a default value.
  bool gains_default = new->has_default && !old->has_default && !is_generic;
  if (!is_retyped && !gains_default) {
    editor_replace(rewriter->editor, entry->name, new->name);
    return;
  }
  KnownValue value = given_for_new_slot(rewriter, new_slot).operand.value;
  if (value.kind != VALUE_INTEGER) {
    if (is_retyped || editor_in_pattern(rewriter->editor))
      editor_refuse(rewriter->editor, "%s is written in another way now", new->name);
    return;
  }
  const char *text = write_entry(rewriter, new_slot);
  entry->removed = !text;
  if (text)
    editor_replace(rewriter->editor, is_retyped ? entry->span : entry->name,
                   is_retyped ? text : new->name);
}

static void edit_dictionary_for(OpRewriter *rewriter, int index) {
  const Transition *transition = rewriter->transition;
  const Slot *new = &transition->new->slots.items[index];
  int source = transition->sources.items[index];
  const Slot *old = source >= 0 ? &transition->old->slots.items[source] : NULL;
  Piece *entry = old && old->constant ? op_text_entry(&rewriter->pieces, old->name) : NULL;
  bool was_placed = old && format_places(&rewriter->formats.old, source);
  if (format_places(&rewriter->formats.new, index)) {
    if (entry && !was_placed)
      entry->removed = true;
    return;
  }
  if (entry) {
    edit_entry(rewriter, entry, old, index);
    return;
  }
  bool keeps_default = old && (!old->has_default || old->default_value == new->default_value);
  bool stays_absent = keeps_default && !was_placed &&
                      (slot_is_optional(new) || editor_in_pattern(rewriter->editor));
  if (!new->constant || stays_absent || op_text_entry(&rewriter->pieces, new->name))
    return;
  const char *text = write_entry(rewriter, index);
  // MLIR sorts what it prints, so a pattern cannot simply gain the entry.
  if (text && editor_in_pattern(rewriter->editor))
    rewriter->has_hidden_entry = true;
  else if (text)
    VEC_PUSH(rewriter->arena, &rewriter->new_entries, text);
}

static void add_entries(OpRewriter *rewriter) {
  Editor *editor = rewriter->editor;
  const char *entries = strings_join(rewriter->arena, &rewriter->new_entries, ", ");
  const Piece *opener = NULL;
  VEC_FOR (piece, &rewriter->pieces)
    if (!opener && is_of_dictionary(piece))
      opener = piece;
  int part = format_dictionary(&rewriter->formats.old);
  bool is_hidden = false;
  const Piece *before = opener || part < 0 ? NULL : piece_before(rewriter, part, &is_hidden);
  if (!opener && !before) {
    editor_refuse(editor, "it gains attributes, and its syntax shows no place for them");
  } else if (rewriter->has_hidden_entry) {
    if (opener)
      editor_refuse(editor, "its dictionary may gain entries that this line does not admit");
    else if (!is_hidden && !last_kept(before)->may_run_on &&
             !span_is_empty(last_kept(before)->span))
      editor_insert(editor, last_kept(before)->span.end, "{{.*}}");
  } else if (opener) {
    bool has_others = false;
    for (const Piece *piece = opener + 1;
         *piece->text != '}' && piece + 1 < end_of(&rewriter->pieces); ++piece)
      has_others |= piece->kind == PIECE_ENTRY && !piece->removed;
    editor_insert(editor,
                  has_others && !opener[1].removed ? opener[1].span.start : opener->span.end,
                  text_format(rewriter->arena, "%s%s", entries, has_others ? ", " : ""));
  } else {
    insert_after(rewriter, before, text_format(rewriter->arena, "{%s}", entries));
  }
}

// The scanner has read the types; the new constraints must admit them.
static void check_types(OpRewriter *rewriter) {
  const Use *use = rewriter->editor->use;
  const Transition *transition = rewriter->transition;
  VEC_FOR (piece, &rewriter->pieces) {
    const Part *part = piece->kind == PIECE_WORD && piece_is_placed(piece)
                           ? &rewriter->formats.old.items[piece->first_part]
                           : NULL;
    if (!part || part->kind != PART_TYPE || piece->removed)
      continue;
    int slot = part->slot >= 0 ? transition_target(transition, part->slot) : -1;
    const OpValues *results = &transition->new->op->results;
    const OpValue *value = slot >= 0 ? transition->new->slots.items[slot].value
                           : part->slot < 0 && results->count == 1 ? results->items
                                                                   : NULL;
    if (!value || (slot >= 0 && transition_widening(transition, slot)))
      continue;
    TypeSet admitted = type_set_parse(rewriter->arena, value->description);
    const UseTypes *lists[] = {&use->types, &use->result_types};
    for (size_t i = 0; i < COUNT_OF(lists); ++i)
      VEC_FOR (type, lists[i])
        if (type->span.start == piece->span.start && !type_set_admits(&admitted, type->type))
          editor_refuse(rewriter->editor, "%s cannot be %s any more", value->name, piece->text);
  }
}

static bool has_unwritable_part(const FormatChange *formats) {
  VEC_FOR (step, &formats->steps)
    if (step->old_part < 0 && formats->new.items[step->new_part].kind == PART_OPAQUE)
      return true;
  return false;
}

void refuse_if_segments_move(Editor *editor) {
  bool lists_segments = use_attribute(editor->use, "operandSegmentSizes") ||
                        use_attribute(editor->use, "operand_segment_sizes");
  if (lists_segments && !transition_keeps_slots(editor->transition))
    editor_refuse(editor, "its operands change, and it lists the sizes of their groups");
}

void rewrite_op(Editor *editor) {
  const Transition *transition = editor->transition;
  OpRewriter rewriter = {
      editor, editor->arena, transition,
      transition_formats(editor->arena, transition, editor->use->form == FORM_GENERIC_OP),
      .pieces = op_text_read(editor)};
  bool fits_new = op_text_match(&rewriter.pieces, transition->new, &rewriter.formats.new) &&
                  !has_starved_wildcard(editor, &rewriter.pieces);
  if (!op_text_match(&rewriter.pieces, transition->old, &rewriter.formats.old)) {
    if (!fits_new)
      editor_refuse(editor, "it reads as neither the old syntax nor the new");
    return;
  }
  rewriter.also_fits_new = fits_new && !has_unwritable_part(&rewriter.formats);
  refuse_if_segments_move(editor);
  edit_parts(&rewriter);
  for (size_t i = 0; i < transition->old->slots.count; ++i)
    if (transition_target(transition, (int)i) < 0)
      drop_slot(&rewriter, (int)i);
  for (size_t i = 0; i < transition->new->slots.count; ++i) {
    edit_dictionary_for(&rewriter, (int)i);
    check_slot(&rewriter, (int)i);
  }
  check_types(&rewriter);
  if (rewriter.new_entries.count || (rewriter.has_hidden_entry && !rewriter.also_fits_new))
    add_entries(&rewriter);
  op_text_mark_frames(&rewriter.pieces, rewriter.new_entries.count,
                      editor_in_pattern(editor) && dictionary_shrinks(&rewriter));
  if (editor_in_pattern(editor))
    adjust_wildcards(&rewriter);
  op_text_remove(editor, &rewriter.pieces);
}
