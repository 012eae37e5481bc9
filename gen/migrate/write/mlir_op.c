// An op in code is parsed by its old format, changed, and printed by its new one. For LLVM 23,
//
//   rocdl.raw.ptr.buffer.load %r, %o, %o, %two : f32
//
// is read as four operands and a type, of which `aux` becomes the attribute 2. The printed words
// differ from the written ones in one place, so the edit is `%two` to `2`. It stands only if the
// edited text parses to the instance that was meant.
#include "migrate/write/mlir_instance.h"
#include "migrate/write/write.h"
#include "syntax/print.h"
#include "syntax/splice.h"

bool has_entry_of(const Instance *instance, const Format *other) {
  VEC_FOR (entry, &instance->others)
    if (format_attribute(other, slice_of(entry->name)) >= 0)
      return true;
  return false;
}

static void write_code(Editor *editor, const Reading *reading, const Instance *intended) {
  Arena *arena = editor->arena;
  Printed printed = op_print(arena, intended, PRINT_AS_WRITTEN);
  if (printed.problem) {
    editor_refuse(editor, "%s", printed.problem);
    return;
  }
  Splice splice = splice_words(arena, &editor->site->op->text, &reading->words, &printed.words);
  VEC_FOR (replacement, &splice.replacements)
    if (strstr(replacement->text, REGION_TEXT))
      editor_refuse(editor, "its regions change places");
  OpText edited = op_text_of_code(arena, slice_of(splice.text));
  Parse again = op_parse(arena, intended->format, &edited);
  if (!again.readings.count ||
      (splice.replacements.count && !instances_agree(&again.readings.items->instance, intended)))
    editor_refuse(editor, "the rewritten text would not parse as the same op");
  VEC_FOR (replacement, &splice.replacements)
    editor_replace(editor, replacement->span, replacement->text);
}

// A FileCheck line such as `} attributes {seq}` names no op, so it is no site of its own.
static void find_closing_checks(Editor *editor, const Reading *reading, const Format *new) {
  bool follows_region = false;
  VEC_FOR (word, &reading->words) {
    follows_region |= word->kind == WORD_VALUE && !word->in_entry && strchr(word->text, '{');
    int field = follows_region && word->in_entry && word->kind == WORD_LITERAL
                    ? format_attribute(new, slice_of(word->text))
                    : -1;
    const char *key = field < 0 ? NULL : text_format(editor->arena, "closing %s", word->text);
    if (!key || new->spellings[field] == SPELLING_ENTRY || map_get(&editor->taken, key))
      continue;
    editor_take_name(editor, key);
    add_closing_checks(editor->arena, editor_mentions(editor), word->text, &editor->closing_checks);
  }
}

static void rewrite_code(Editor *editor) {
  const Transition *transition = editor->transition;
  bool is_generic = editor->site->form == FORM_GENERIC_OP;
  const Format *new_format = subject_format(transition->new, is_generic);
  Parse old = editor->site->op->parse;
  Parse new = op_parse(editor->arena, new_format, &editor->site->op->text);
  const OpReading *op = editor->site->op;
  if (op->format->is_unknown || new_format->is_unknown) {
    if (new_format->is_unknown ? may_use_change(editor, &op->text) : !new.readings.count)
      editor_refuse(editor, UNKNOWN_SYNTAX_REASON);
    return;
  }
  if (new.readings.count && !transition_changes_text(transition))
    return;
  // A directive that we cannot read matches any text, so a match proves nothing.
  bool fits_new = new.readings.count && (new_format->is_understood || !old.readings.count);
  if (!old.readings.count ||
      (new.readings.count && has_entry_of(&old.readings.items->instance, new_format))) {
    if (!new.readings.count && (op->is_faulty || may_use_change(editor, &op->text)))
      editor_refuse(editor, "it fits neither the old syntax nor the new: %s", new.problem);
    return;
  }
  Instance intended =
      instance_after(editor, &old.readings.items->instance, &editor->site->arguments);
  if (editor->reason ||
      (new.readings.count && instances_agree(&new.readings.items->instance, &intended)))
    return;
  // Where a directive ends is a guess, so two readings of one text may differ.
  if (new.readings.count && !new_format->is_understood && !may_use_change(editor, &op->text))
    return;
  // An edit by position would be made again on the next run.
  if (fits_new && transition_is_ambiguous(transition))
    editor_refuse(editor, "it fits both the old syntax and the new, which differ");
  write_code(editor, old.readings.items, &intended);
  find_closing_checks(editor, old.readings.items, new_format);
}

void rewrite_op(Editor *editor) {
  (editor->site->pattern ? rewrite_pattern : rewrite_code)(editor);
}
