#include "migrate/editor.h"

#include <ctype.h>
#include <limits.h>

void editor_begin(Editor *editor, const Site *site, const Transition *transition) {
  editor->site = site;
  editor->transition = transition;
  editor->edits = (Edits){0};
  editor->removed_mentions = (RemovedMentions){0};
  editor->lost_captures = editor->closing_checks = (Spans){0};
  editor->hides_lost_operand = false;
  editor->reason = NULL;
  editor->suits_any_op = false;
}

static bool is_touched(const Editor *editor, size_t offset) {
  return editor->touched[offset / CHAR_BIT] >> offset % CHAR_BIT & 1;
}

static bool overlaps_earlier_site(const Editor *editor, Span span) {
  if (span_is_empty(span))
    return span.start > 0 && is_touched(editor, span.start - 1) && is_touched(editor, span.start);
  while (span.start < span.end && !is_touched(editor, span.start))
    ++span.start;
  return span.start < span.end;
}

bool editor_has_edited(const Editor *editor, Span span) {
  return editor->touched && overlaps_earlier_site(editor, span);
}

static void accept_edit(Editor *editor, Edit edit) {
  if (edit.is_shared) {
    const char *key = text_format(editor->arena, "%zu %s", edit.span.start, edit.text);
    if (map_get(&editor->taken, key))
      return;
    editor_take_name(editor, key);
  }
  for (size_t offset = edit.span.start; offset < edit.span.end; ++offset)
    editor->touched[offset / CHAR_BIT] |= 1 << offset % CHAR_BIT;
  edit.text = map_intern(editor->file_arena, &editor->texts, slice_of(edit.text));
  edit.site = editor->site ? editor->site->name_span.start : NO_SITE;
  edit.order = editor->accepted.count;
  VEC_PUSH(editor->file_arena, &editor->accepted, edit);
}

HitState editor_end(Editor *editor) {
  if (editor->edits.count && !editor->touched)
    editor->touched =
        ARENA_ARRAY(editor->file_arena, uint8_t, (editor->file->text.size / CHAR_BIT) + 1);
  VEC_FOR (edit, &editor->edits)
    if (overlaps_earlier_site(editor, edit->span))
      editor_refuse(editor, "another edit takes the same text");
  const RefusedPlace *refusal = editor->edits.count && editor->site
                                    ? refusal_at(editor->refusals, editor->site->name_span)
                                    : NULL;
  for (size_t i = 0; !refusal && editor->site && i < editor->edits.count; ++i)
    refusal = refusal_at(editor->refusals, editor->edits.items[i].span);
  if (refusal)
    editor_refuse(editor, "%s would refuse it after the edit: %s", refusal->program,
                  refusal->words);
  if (editor->reason)
    return HIT_LEFT;
  VEC_FOR (edit, &editor->edits)
    accept_edit(editor, *edit);
  VEC_FOR (mention, &editor->removed_mentions)
    VEC_PUSH(editor->file_arena, &editor->accepted_removals, *mention);
  return editor->edits.count ? HIT_FIXED : HIT_NEEDS_NO_EDIT;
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

// The text that an op's edit moves may hold attributes that are spelt in another way now.
static const char *respelt(const Editor *editor, const char *text) {
  VEC_FOR (watch, editor->watches)
    if (watch->kind == WATCH_STRING && watch->replacement && strstr(text, watch->word))
      text = text_replace(editor->arena, text, watch->word, watch->replacement);
  return text;
}

void editor_replace(Editor *editor, Span span, const char *text) {
  if (span_is(editor->file->text, span, text))
    return;
  if (editor->site && editor->site->kind == SITE_OP && strchr(text, '#'))
    text = respelt(editor, text);
  if (editor->site && editor->site->pattern && strstr(text, "{{")) {
    CheckLine line = editor->site->pattern->lines.items[0];
    Span label = {line.line.start, line.pattern.start};
    if (slice_contains(span_slice(editor->file->text, label), "{LITERAL}"))
      editor_refuse(editor, "it needs a FileCheck pattern, which a LITERAL line cannot hold");
  }
  VEC_PUSH(editor->arena, &editor->edits, (Edit){span, .text = text});
}

void editor_insert(Editor *editor, size_t offset, const char *text) {
  editor_replace(editor, (Span){offset, offset}, text);
}

void editor_insert_once(Editor *editor, size_t offset, const char *text) {
  VEC_PUSH(editor->arena, &editor->edits, (Edit){{offset, offset}, text, .is_shared = true});
}

// Only blanks are passed, since one line may hold many sites.
static bool starts_line(Slice text, size_t offset, size_t *line_start) {
  while (offset && isblank((unsigned char)text.data[offset - 1]))
    --offset;
  *line_start = offset;
  return offset == text.size - slice_without_bom(text).size || text.data[offset - 1] == '\n';
}

void editor_remove_statement(Editor *editor, Span statement) {
  Slice text = editor->file->text;
  statement.end += strspn(text.data + statement.end, " \t");
  size_t start, end = statement.end + strspn(text.data + statement.end, "\r");
  if (starts_line(text, statement.start, &start) && (end == text.size || text.data[end] == '\n'))
    statement = (Span){start, end + (end < text.size)};
  editor_replace(editor, statement, "");
}

const Mentions *editor_mentions(Editor *editor) {
  if (!editor->mentions)
    editor->mentions = mentions_of(editor->file_arena, editor->file);
  return editor->mentions;
}

const CppCode *editor_cpp_code(Editor *editor) {
  if (!editor->cpp_code.tokens)
    editor->cpp_code = cpp_code_of(editor->file_arena, editor->file->tokens, editor->enums);
  return &editor->cpp_code;
}

const char *editor_line_break(const Editor *editor, size_t offset) {
  Slice text = editor->file->text;
  size_t start;
  if (!starts_line(text, offset, &start))
    return NULL;
  bool is_crlf = text.data[line_at(text, offset).end - 1] == '\r';
  return text_format(editor->arena, "%s%s", is_crlf ? "\r\n" : "\n",
                     editor_text(editor, (Span){start, offset}));
}

char *editor_text(const Editor *editor, Span span) {
  return span_text(editor->arena, editor->file->text, span);
}

void editor_note_removal(Editor *editor, const SiteArgument *argument) {
  if (argument->definition && !span_is_empty(argument->definition->statement))
    VEC_PUSH(editor->arena, &editor->removed_mentions,
             (RemovedMention){argument->definition->statement, argument->value_span});
}

void editor_take_name(Editor *editor, const char *name) {
  map_entry_copied(editor->file_arena, &editor->taken, slice_of(name))->value = editor;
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

void edits_sort(Edits *edits) {
  VEC_SORT(edits, compare_edits);
  size_t end = 0;
  VEC_FOR (edit, edits) {
    // Two removals of one site may both take the blank between them.
    if (edit->span.start < end)
      edit->span = (Span){end, edit->span.end > end ? edit->span.end : end};
    end = edit->span.end;
  }
}

Slice edits_apply(Arena *arena, Slice text, const Edits *edits) {
  size_t most = text.size, copied = 0;
  VEC_FOR (edit, edits)
    most += strlen(edit->text);
  Buffer edited = {.arena = arena};
  buffer_reserve(&edited, most);
  VEC_FOR (edit, edits) {
    buffer_append(&edited, text.data + copied, edit->span.start - copied);
    buffer_puts(&edited, edit->text);
    copied = edit->span.end;
  }
  buffer_append(&edited, text.data + copied, text.size - copied);
  return buffer_slice(&edited);
}
