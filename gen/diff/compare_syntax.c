// Changes to how an op is written.
#include "diff/compare.h"
#include "diff/differences.h"
#include "syntax/attribute.h"
#include "syntax/print.h"
#include "syntax/segments.h"

#include <string.h>

// The words outside the dictionaries, under the new op's names, and alike in all but their text.
static Words outline_of(Arena *arena, const Transition *transition, const Subject *op) {
  Format format = *subject_format(op, false);
  format.fields.items =
      arena_copy(arena, format.fields.items, format.fields.count * sizeof(OpValue));
  for (size_t i = 0; i < transition->sources.count; ++i) {
    int source = transition->sources.items[i];
    if (source < 0)
      continue;
    const Slot *old = &transition->old->slots.items[source],
               *new = &transition->new->slots.items[i];
    OpValue *field = &format.fields.items[op == transition->old ? (size_t)source : i];
    field->name = new->name;
    // A lock of version 1 does not tell how an enum is written, so only a use can show that change.
    const Slot *other = op == transition->old ? new : old;
    if (op_value_enum(field) && slot_enum(other) && !slot_enum(other)->format)
      field->enums = other->value->enums;
  }
  Words words = op_usage_words(arena, &format, USAGE_OUTLINE);
  VEC_FOR (word, &words) {
    word->text = word->kind == WORD_TYPE ? "TYPE" : word->text;
    word->kind = WORD_LITERAL;
    word->is_asserted = word->presence != PRESENCE_MAYBE;
    word->presence = PRESENCE_STATED;
  }
  return words;
}

static void note_words(Differences *found, bool breaking, const char *verb, const Words *words,
                       size_t first, size_t end) {
  Words part = {words->items + first, end - first, end - first};
  const char *text = words_text(found->arena, &part);
  if (*text)
    note_difference(found, breaking, "%s '%s'", verb, text + (*text == ' '));
}

static bool loses_words(const Stretch *stretch) {
  return stretch->old_first < stretch->old_end;
}

// A word that is kept between two changes reads better as a part of one.
static Stretches join_neighbours(Arena *arena, const Stretches *stretches) {
  Stretches joined = {0};
  VEC_FOR (next, stretches) {
    Stretch *last = joined.count ? &joined.items[joined.count - 1] : NULL;
    if (!loses_words(next) && next->new_first == next->new_end)
      continue;
    if (last && last->old_end + 1 == next->old_first && (loses_words(last) || loses_words(next)))
      *last = (Stretch){last->old_first, next->old_end, last->new_first, next->new_end};
    else
      VEC_PUSH(arena, &joined, *next);
  }
  return joined;
}

static void compare_outlines(Differences *found) {
  const Transition *transition = found->transition;
  Words old = outline_of(found->arena, transition, transition->old);
  Words new = outline_of(found->arena, transition, transition->new);
  Stretches aligned = words_align(found->arena, &old, &new);
  Stretches stretches = join_neighbours(found->arena, &aligned);
  const Op *op = transition->old->op;
  bool had_form = op->assembly_format || op->has_custom_format;
  // Code may keep the generic form, but FileCheck lines see what is printed.
  if (!had_form &&
      (transition->new->op->assembly_format || transition->new->op->has_custom_format)) {
    note_difference(found, true, "is no longer printed in the generic form");
    return;
  }
  VEC_FOR (stretch, &stretches) {
    bool is_required = false;
    for (size_t i = stretch->new_first; i < stretch->new_end; ++i)
      is_required |= new.items[i].is_asserted;
    note_words(found, had_form, "loses", &old, stretch->old_first, stretch->old_end);
    note_words(found, had_form && is_required, is_required ? "gains" : "gains optional", &new,
               stretch->new_first, stretch->new_end);
  }
}

// `#rocdl.mfma_perm_b<...>`; null when it holds no enum, or a lock does not tell.
static const char *whole_spelling(Arena *arena, const Subject *op, int index,
                                  const OpEnum *enumeration) {
  if (!enumeration || !enumeration->mnemonic || !enumeration->cases.count)
    return NULL;
  const EnumCase *sample = enumeration->cases.items;
  const char *text = attribute_text(arena, subject_format(op, true), (size_t)index, SPELLING_ENTRY,
                                    sample->value, enumeration);
  return text ? text_replace(arena, text, text_format(arena, "%s>", sample->keyword), "...>")
              : NULL;
}

static void compare_attributes(Differences *found) {
  const Transition *transition = found->transition;
  const Subject *old = transition->old, *new = transition->new;
  Strings to_properties = {0}, to_dictionary = {0}, to_places = {0};
  for (size_t i = 0; i < transition->sources.count; ++i) {
    int source = transition->sources.items[i];
    const Slot *slot = &new->slots.items[i];
    if (source < 0 || !slot->constant || !old->slots.items[source].constant)
      continue;
    Spelling before = subject_format(old, false)->spellings[source],
             after = subject_format(new, false)->spellings[i];
    if (before != after && (spelling_is_keyed(before) || spelling_is_keyed(after)))
      VEC_PUSH(found->arena,
               after == SPELLING_PROPERTY ? &to_properties
               : after == SPELLING_ENTRY  ? &to_dictionary
                                          : &to_places,
               slot->name);
    else if (after == SPELLING_ENTRY &&
             format_turns_strict(subject_format(old, false), subject_format(new, false)))
      VEC_PUSH(found->arena, &to_properties, slot->name);
    const OpValue *earlier = old->slots.items[source].value;
    const char *was = whole_spelling(found->arena, old, source,
                                     earlier->enums.count ? earlier->enums.items[0] : NULL);
    const char *is = whole_spelling(found->arena, new, (int)i,
                                    slot->value->enums.count ? slot->value->enums.items[0] : NULL);
    if (was && is && !text_equal(was, is))
      note_difference(found, true, "%s goes from %s to %s", slot->name, was, is);
  }
  note_names(found, true, "writes in <...>", &to_properties);
  note_names(found, true, "writes in {...}", &to_dictionary);
  note_names(found, true, "no longer takes in {...}", &to_places);
}

static void compare_qualifiers(Differences *found) {
  const Format *old = subject_format(found->transition->old, false);
  const Format *new = subject_format(found->transition->new, false);
  for (size_t i = 0; i < new->fields.count; ++i) {
    const OpValue *value = &new->fields.items[i];
    int source = i < new->argument_count ? found->transition->sources.items[i]
                                         : op_value_index(&old->fields, value->name);
    if (source >= 0 && format_has_type(old, source) && format_has_type(new, (int)i) &&
        old->may_strip[source] != new->may_strip[i] && strstr(value->description, "pointer"))
      note_difference(found, true, "the type of %s is written %s", value->name,
                      new->may_strip[i] ? "without its name" : "in full");
  }
}

void compare_syntax(Arena *arena, Transition *transition) {
  if (transition_has_change(transition, CHANGE_REMOVED))
    return;
  const Subject *old = transition->old, *new = transition->new;
  Differences found = {.arena = arena, .transition = transition};
  const char *before = op_usage(arena, subject_format(old, false), USAGE_FULL);
  const char *after = op_usage(arena, subject_format(new, false), USAGE_FULL);
  if (!text_equal(before, after))
    compare_outlines(&found);
  compare_attributes(&found);
  compare_qualifiers(&found);
  if (op_lists_segments(old->op) != op_lists_segments(new->op))
    note_difference(&found, op_lists_segments(new->op), "its generic form %s " SEGMENT_SIZES,
                    op_lists_segments(new->op) ? "gains" : "loses");
  add_differences(&found, transition, CHANGE_SYNTAX, before, after);
}
