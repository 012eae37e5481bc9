// What removing text does to the wildcards of a FileCheck line.
#include "bump/op_rewriter.h"

bool dictionary_shrinks(const OpRewriter *rewriter) {
  for (size_t i = 0; i < rewriter->transition->sources.count; ++i) {
    int source = rewriter->transition->sources.items[i];
    if (source >= 0 && !format_places(&rewriter->formats.old, source) &&
        format_places(&rewriter->formats.new, (int)i))
      return true;
  }
  return false;
}

// A SAME line of another prefix may continue this one in some runs.
static void check_other_prefixes(OpRewriter *rewriter) {
  Editor *editor = rewriter->editor;
  Slice text = editor->file->text;
  const CheckLine *own = editor->use->check_lines.items;
  const char *label = text_format(rewriter->arena, "%s-SAME", own->prefix);
  for (Span line = line_at(text, own->line.start); line.end < text.size;) {
    line = line_at(text, line.end + 1);
    Slice content = span_slice(text, line);
    const char *same = memmem(content.data, content.size, "-SAME", strlen("-SAME"));
    if (!same)
      break;
    size_t start = (size_t)(same - text.data);
    while (start > line.start &&
           (is_word_character(text.data[start - 1]) || text.data[start - 1] == '-'))
      --start;
    if (!text_starts_with(text.data + start, label) && slice_contains(content, " = "))
      editor_refuse(editor, "a SAME line of another prefix continues it");
  }
}

static bool is_wildcard(const Piece *piece) {
  return piece->kind == PIECE_ANY && !span_is_empty(piece->span);
}

bool has_starved_wildcard(const Editor *editor, const Pieces *pieces) {
  const char *text = editor->file->text.data;
  for (const Piece *piece = pieces->items + 1; piece + 1 < pieces->items + pieces->count; ++piece)
    if (is_wildcard(piece) && text[piece->span.start - 1] == ' ' && text[piece->span.end] == ' ' &&
        (piece[-1].kind == PIECE_NAME || piece[-1].kind == PIECE_PUNCTUATION) &&
        piece[1].kind == PIECE_VALUE && piece[1].last_part == piece[-1].first_part + 1)
      return true;
  return false;
}

// In `k = 4 : i32{{.*}}, {{.*}}` the comma may be the dictionary's, and go with an entry.
static void check_loose_commas(OpRewriter *rewriter) {
  bool is_open = false;
  VEC_FOR (piece, &rewriter->pieces) {
    if (is_open && piece->kind == PIECE_PUNCTUATION && *piece->text == ',' &&
        is_wildcard(piece + 1))
      editor_refuse(rewriter->editor, "it has a comma that may belong to an attribute that goes");
    if (piece->kind != PIECE_ANY)
      is_open = is_of_dictionary(piece) && *piece->text != '}';
  }
}

// Whether it stands inside the dictionary, or for nothing but the dictionary or its start.
static bool is_for_dictionary(const OpRewriter *rewriter, const Piece *wildcard) {
  const Piece *before = wildcard - 1, *after = wildcard + 1;
  int part = format_dictionary(&rewriter->formats.old);
  if (is_of_dictionary(before))
    return *before->text != '}';
  return before->last_part == part - 1 && piece_is_placed(after) &&
         (after->first_part == part || after->first_part == part + 1);
}

static void remove_blanks_after(Editor *editor, const Piece *piece) {
  size_t end = piece->span.end;
  editor_replace(editor, (Span){end, end + strspn(editor->file->text.data + end, " \t")}, "");
}

// `%c {{.*}} blgp` needs something between its two blanks, and now there may be nothing.
static void loosen(Editor *editor, const Piece *wildcard) {
  const Piece *kept = last_kept(wildcard - 1);
  if (span_is_empty(kept->span))
    return;
  remove_blanks_after(editor, kept);
  remove_blanks_after(editor, wildcard - 1);
  editor_replace(editor, wildcard->span, "{{.*}}");
}

static bool loses_commas(const Pieces *pieces) {
  VEC_FOR (piece, pieces)
    if (piece->removed && piece->kind == PIECE_PUNCTUATION)
      return true;
  return false;
}

// Where a list gets shorter, the blanks beside a wildcard may be gone with the commas.
static void close_up(Editor *editor, const Piece *wildcard) {
  if (is_wildcard(wildcard) && wildcard[-1].removed)
    loosen(editor, wildcard);
  const Piece *next = wildcard + 1;
  while (next->removed)
    ++next;
  if (next->kind == PIECE_PUNCTUATION || span_is_empty(next->span))
    return;
  remove_blanks_after(editor, wildcard);
  remove_blanks_after(editor, next - 1);
}

// With the text after it gone, a wildcard would take the rest of the line from the SAME lines, or
// into its variable.
static void restrain_line_end(Editor *editor, Piece *gap, const Piece *end) {
  Piece *last = gap - 1;
  if (!last->removed)
    return;
  for (; last->removed || is_wildcard(last); --last)
    last->removed = true;
  bool goes_on = false;
  for (const Piece *later = gap; later < end; ++later)
    goes_on |= !later->removed && later->kind != PIECE_ANY;
  if (!goes_on && is_nameless_pattern(last->text))
    return;
  size_t size = strlen(last->text);
  if (last->runs_on && size > strlen("%{{.*}}") && text_ends_with(last->text, "{{.*}}"))
    size -= strlen("{{.*}}");
  const char *text = text_copy(editor->arena, last->text, size);
  if (text_ends_with(text, ".*}}") || text_ends_with(text, ".+}}") ||
      text_ends_with(text, ".*]]") || text_ends_with(text, ".+]]"))
    text = text_format(editor->arena, "%.*s[^ ]%s", (int)size - 4, text, text + size - 3);
  if (last->kind == PIECE_VALUE || last->kind == PIECE_PATTERN)
    editor_replace(editor, last->span, text);
}

// A wildcard takes all it can. With the line's end gone, what follows it may match further on, in
// the text that is meant for a SAME line.
static bool may_overrun(const Piece *gap, const Piece *end) {
  const Piece *anchor = NULL, *piece = gap - 1;
  if (!piece->removed)
    return false;
  for (; piece->removed || (piece->kind != PIECE_ANY && !piece->runs_on); --piece) {
    if (piece->kind == PIECE_NAME)
      return false;
    anchor = piece->removed || piece->kind == PIECE_PUNCTUATION ? anchor : piece;
  }
  if (!anchor || span_is_empty(piece->span))
    return false;
  for (const Piece *later = gap; later < end; ++later)
    if (!later->removed && later->kind == anchor->kind && text_equal(later->text, anchor->text))
      return true;
  return false;
}

void adjust_wildcards(OpRewriter *rewriter) {
  const Piece *end = rewriter->pieces.items + rewriter->pieces.count;
  VEC_FOR (piece, &rewriter->pieces) {
    if (!span_is_empty(piece->span))
      continue;
    restrain_line_end(rewriter->editor, piece, end);
    if (may_overrun(piece, end))
      editor_refuse(rewriter->editor, "its wildcard would take the text of a SAME line");
  }
  bool is_shorter = loses_commas(&rewriter->pieces);
  VEC_FOR (piece, &rewriter->pieces)
    if (is_shorter && (is_wildcard(piece) || piece->runs_on) && !piece->removed)
      close_up(rewriter->editor, piece);
  if (!dictionary_shrinks(rewriter))
    return;
  VEC_FOR (piece, &rewriter->pieces)
    if (is_wildcard(piece) && !piece->removed && is_for_dictionary(rewriter, piece))
      loosen(rewriter->editor, piece);
  check_loose_commas(rewriter);
  check_other_prefixes(rewriter);
}
