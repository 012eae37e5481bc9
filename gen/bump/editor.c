#include "bump/editor.h"

#include <ctype.h>

void editor_begin(Editor *editor, const Use *use, const Transition *transition) {
  editor->use = use;
  editor->transition = transition;
  editor->first_edit = editor->edits.count;
  editor->first_removed_mention = editor->removed_mentions.count;
  editor->reason = NULL;
}

static bool overlaps_earlier_site(const Editor *editor, Span span) {
  const bool *touched = editor->touched;
  if (span_is_empty(span))
    return span.start > 0 && touched[span.start - 1] && touched[span.start];
  return memchr(touched + span.start, true, span.end - span.start);
}

SiteState editor_end(Editor *editor) {
  Edits *edits = &editor->edits;
  if (edits->count > editor->first_edit && !editor->touched)
    editor->touched = ARENA_ARRAY(editor->arena, bool, editor->file->text.size + 1);
  for (size_t i = editor->first_edit; i < edits->count; ++i)
    if (overlaps_earlier_site(editor, edits->items[i].span))
      editor_refuse(editor, "another edit takes the same text");
  if (editor->reason) {
    edits->count = editor->first_edit;
    editor->removed_mentions.count = editor->first_removed_mention;
    return SITE_LEFT;
  }
  for (size_t i = editor->first_edit; i < edits->count; ++i) {
    Span span = edits->items[i].span;
    memset(editor->touched + span.start, true, span.end - span.start);
  }
  return edits->count > editor->first_edit ? SITE_FIXED : SITE_SOUND;
}

bool editor_refuse(Editor *editor, const char *format, ...) {
  Buffer reason = {.arena = editor->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&reason, format, arguments);
  va_end(arguments);
  if (!editor->reason)
    editor->reason = buffer_text(&reason);
  return false;
}

void editor_replace(Editor *editor, Span span, const char *text) {
  if (span_is(editor->file->text, span, text))
    return;
  if (editor_in_pattern(editor) && strstr(text, "{{")) {
    CheckLine line = editor->use->check_lines.items[0];
    Span label = {line.line.start, line.pattern.start};
    if (slice_contains(span_slice(editor->file->text, label), "{LITERAL}"))
      editor_refuse(editor, "it needs a FileCheck pattern, which a LITERAL line cannot hold");
  }
  VEC_PUSH(editor->arena, &editor->edits, (Edit){span, text, editor->edits.count});
}

void editor_insert(Editor *editor, size_t offset, const char *text) {
  editor_replace(editor, (Span){offset, offset}, text);
}

void editor_remove_statement(Editor *editor, Span statement) {
  Slice text = editor->file->text;
  Span lines = {line_at(text, statement.start).start, line_at(text, statement.end).end};
  bool is_alone = span_has_only(text, (Span){lines.start, statement.start}, "") &&
                  span_has_only(text, (Span){statement.end, lines.end}, "");
  if (is_alone)
    statement = (Span){lines.start, lines.end + (lines.end < text.size)};
  else
    statement.end += strspn(text.data + statement.end, " \t");
  editor_replace(editor, statement, "");
}

char *editor_text(const Editor *editor, Span span) {
  return span_text(editor->arena, editor->file->text, span);
}

bool editor_in_pattern(const Editor *editor) {
  return editor->use && editor->use->check_lines.count;
}

bool span_has_only(Slice text, Span span, const char *characters) {
  for (size_t i = span.start; i < span.end; ++i)
    if (!isspace((unsigned char)text.data[i]) &&
        !(text.data[i] && strchr(characters, text.data[i])))
      return false;
  return true;
}

// An insertion comes before a replacement that starts at its place.
static int compare_edits(const void *left, const void *right) {
  const Edit *one = left, *other = right;
  if (one->span.start != other->span.start)
    return one->span.start < other->span.start ? -1 : 1;
  if (one->span.end != other->span.end)
    return one->span.end < other->span.end ? -1 : 1;
  return one->order < other->order ? -1 : 1;
}

Slice edits_apply(Arena *arena, Slice text, Edits *edits) {
  VEC_SORT(edits, compare_edits);
  Buffer edited = {.arena = arena};
  size_t copied = 0;
  VEC_FOR (edit, edits) {
    // Two removals of one site may both take the blank between them.
    if (edit->span.start < copied)
      edit->span = (Span){copied, edit->span.end > copied ? edit->span.end : copied};
    buffer_append(&edited, text.data + copied, edit->span.start - copied);
    buffer_puts(&edited, edit->text);
    copied = edit->span.end;
  }
  buffer_append(&edited, text.data + copied, text.size - copied);
  return buffer_slice(&edited);
}
