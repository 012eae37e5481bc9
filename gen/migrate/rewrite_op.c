// An op in code is parsed by its old format, changed, and printed by its new one. For LLVM 23,
//
//   rocdl.raw.ptr.buffer.load %r, %o, %o, %two : f32
//
// is read as four operands and a type, of which `aux` becomes the attribute 2. The printed words
// differ from the written ones in one place, so the edit is `%two` to `2`. It stands only if the
// edited text parses to the instance that was meant.
#include "migrate/apply.h"
#include "migrate/rewrite.h"
#include "syntax/print.h"
#include "syntax/splice.h"

bool has_entry_of(const Instance *instance, const Format *other) {
  VEC_FOR (entry, &instance->others)
    if (format_attribute(other, slice_of(entry->name)) >= 0)
      return true;
  return false;
}

static void write_code(Editor *editor, Arena *arena, const OpText *text, const Reading *reading,
                       const Instance *intended) {
  Printed printed = op_print(arena, intended, PRINT_AS_WRITTEN);
  if (printed.problem) {
    editor_refuse(editor, "%s", printed.problem);
    return;
  }
  Splice splice = splice_words(arena, text, &reading->words, &printed.words);
  OpText edited = op_text_of_code(arena, slice_of(splice.text));
  Parse again = op_parse(arena, intended->format, &edited);
  if (!again.readings.count || !instances_agree(&again.readings.items->instance, intended))
    editor_refuse(editor, "what it would become does not read back as the same op");
  VEC_FOR (replacement, &splice.replacements)
    editor_replace(editor, replacement->span, text_format(editor->arena, "%s", replacement->text));
}

static void rewrite_code(Editor *editor, Arena *arena, const OpText *text) {
  const Transition *transition = editor->transition;
  bool is_generic = editor->use->form == FORM_GENERIC_OP;
  const Format *new_format = subject_format(transition->new, is_generic);
  Parse old = op_parse(arena, subject_format(transition->old, is_generic), text);
  Parse new = op_parse(arena, new_format, text);
  // A format that we cannot read at all matches any text, so a match proves nothing.
  bool fits_new = new.readings.count && (new_format->is_understood || !old.readings.count);
  if (!old.readings.count || has_entry_of(&old.readings.items->instance, new_format)) {
    if (!new.readings.count)
      editor_refuse(editor, "it reads as neither the old syntax nor the new: %s", new.problem);
    return;
  }
  Instance intended = apply_transition(editor, arena, &old.readings.items->instance);
  if (editor->reason ||
      (new.readings.count && instances_agree(&new.readings.items->instance, &intended)))
    return;
  // An edit by position would be made again on the next run.
  if (fits_new && !transition_keeps_operands(transition))
    editor_refuse(editor, "it fits both the old syntax and the new, which differ");
  write_code(editor, arena, text, old.readings.items, &intended);
}

void rewrite_op(Editor *editor) {
  Arena *scratch = arena_create();
  OpText text = op_text_of_use(scratch, editor->file, editor->use);
  if (editor_in_pattern(editor))
    rewrite_pattern(editor, scratch, &text);
  else if (!text.is_pattern && !(editor->use->form == FORM_GENERIC_OP && op_text_has_region(&text)))
    rewrite_code(editor, scratch, &text);
  else if (transition_has_change(editor->transition, CHANGE_SIGNATURE))
    editor_refuse(editor, "it changes, and an op with regions is not rewritten");
  arena_destroy(scratch);
}
