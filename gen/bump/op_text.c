#include "bump/op_text.h"

typedef struct {
  const Editor *editor;
  Tokens tokens;
  Pieces pieces;
} Reader;

static bool is_wildcard(const Tokens *tokens, size_t index) {
  return token_is_any(tokens, index, "{{.*}} {{.+}}");
}

static Piece *add_piece(Reader *reader, PieceKind kind, TokenRange range) {
  Span span = tokens_span(&reader->tokens, range);
  VEC_PUSH(reader->editor->arena, &reader->pieces,
           (Piece){kind, span, .text = editor_text(reader->editor, span)});
  return &reader->pieces.items[reader->pieces.count - 1];
}

// `{{\(}}` is a parenthesis.
static bool is_escape(const Tokens *tokens, size_t index) {
  Slice text = token_slice(tokens, index);
  return text.size == strlen("{{\\(}}") && slice_starts_with(text, "{{\\");
}

static bool can_join(const Tokens *tokens, size_t index) {
  TokenKind kind = token_kind(tokens, index);
  return kind == TOKEN_WORD || kind == TOKEN_NUMBER ||
         (kind == TOKEN_PATTERN && !is_wildcard(tokens, index) && !is_escape(tokens, index));
}

// A pattern may leave a bracket open.
static size_t after_group(const Tokens *tokens, size_t index, size_t end) {
  return token_opens(tokens, index) && token_after(tokens, index) <= end
             ? token_after(tokens, index)
             : end;
}

// word = (token | "<" ... ">") ("<" ... ">" | "|" token | token that touches)*
static size_t word_end(const Tokens *tokens, size_t at, size_t end) {
  for (at = token_is(tokens, at, "<") ? after_group(tokens, at, end) : at + 1; at < end;) {
    bool touches = token_touches_next(tokens, at - 1);
    if (touches && token_is(tokens, at, "<") && !token_is(tokens, at + 1, "{"))
      at = after_group(tokens, at, end);
    else if (token_is(tokens, at, "|") && at + 1 < end)
      at += 2;
    else if (touches && can_join(tokens, at))
      ++at;
    else
      break;
  }
  return at;
}

static bool is_attribute_of(const Subject *op, const char *name) {
  int slot = subject_slot_index(op, name);
  return slot >= 0 && op->slots.items[slot].constant;
}

// A pattern may hold entries without their braces. `blgp = none` is no entry if a format says so.
static bool is_bare_entry(const Reader *reader, size_t index) {
  const Editor *editor = reader->editor;
  if (!editor_in_pattern(editor) || token_kind(&reader->tokens, index) != TOKEN_WORD)
    return false;
  const char *name = editor_text(editor, token_span(&reader->tokens, index));
  const char *literal = text_format(editor->arena, "`%s`", name);
  const Subject *sides[] = {editor->transition->old, editor->transition->new};
  bool is_attribute = false, is_literal = false;
  for (size_t i = 0; i < COUNT_OF(sides); ++i) {
    const char *format = sides[i]->op->assembly_format;
    is_attribute |= is_attribute_of(sides[i], name);
    is_literal |= format && strstr(format, literal);
  }
  return is_attribute && (!is_literal || editor->use->form == FORM_GENERIC_OP);
}

static bool opens_dictionary(const Reader *reader, size_t index) {
  const Tokens *tokens = &reader->tokens;
  size_t brace = index + token_is(tokens, index, "<");
  if (!token_is(tokens, brace, "{"))
    return false;
  VEC_FOR (dictionary, &reader->editor->use->dictionaries)
    if (dictionary->start == token_at(tokens, index).start)
      return true;
  return editor_in_pattern(reader->editor);
}

// entry = name ["=" value [":" type]]
static size_t read_entry(Reader *reader, size_t first, size_t end) {
  const Tokens *tokens = &reader->tokens;
  size_t at = first + 1;
  TokenRange value = {0};
  if (at + 1 < end && token_is(tokens, at, "=")) {
    value.first = ++at;
    if (editor_in_pattern(reader->editor))
      at = token_opens(tokens, at) ? after_group(tokens, at, end) : word_end(tokens, at, end);
    else
      while (at < end && !token_is_any(tokens, at, ", } :"))
        at = token_after(tokens, at);
    value.end = at;
    if (at + 1 < end && token_is(tokens, at, ":"))
      at = word_end(tokens, at + 1, end);
  }
  Piece *entry = add_piece(reader, PIECE_ENTRY, (TokenRange){first, at});
  entry->name = token_content(tokens, first);
  entry->text = editor_text(reader->editor, entry->name);
  entry->value = tokens_span(tokens, value);
  return at;
}

// As much of a dictionary as stands together.
static size_t read_dictionary(Reader *reader, size_t at, size_t end) {
  const Tokens *tokens = &reader->tokens;
  if (opens_dictionary(reader, at)) {
    size_t size = 1 + token_is(tokens, at, "<");
    add_piece(reader, PIECE_FRAME, (TokenRange){at, at + size});
    at += size;
  } else if (token_is(tokens, at, ",")) {
    add_piece(reader, PIECE_FRAME, (TokenRange){at, at + 1});
    ++at;
  }
  while (at < end &&
         (token_kind(tokens, at) == TOKEN_WORD || token_kind(tokens, at) == TOKEN_STRING)) {
    at = read_entry(reader, at, end);
    if (at == end || !token_is(tokens, at, ","))
      break;
    add_piece(reader, PIECE_FRAME, (TokenRange){at, at + 1});
    ++at;
  }
  if (at == end || !token_is(tokens, at, "}"))
    return at;
  size_t size = 1 + (at + 1 < end && token_is(tokens, at + 1, ">"));
  add_piece(reader, PIECE_FRAME, (TokenRange){at, at + size});
  return at + size;
}

// `{{%.*}}` and `[[A:%.+]]`
static bool is_value_pattern(const char *text) {
  const char *colon = strchr(text, ':');
  return (*text == '{' || !colon ? text[2] : colon[1]) == '%';
}

static size_t read_piece(Reader *reader, size_t at, size_t end) {
  const Tokens *tokens = &reader->tokens;
  TokenKind kind = token_kind(tokens, at);
  if (opens_dictionary(reader, at) || token_is(tokens, at, "}") ||
      is_bare_entry(reader, at + token_is(tokens, at, ",")))
    return read_dictionary(reader, at, end);
  size_t next = at + 1;
  PieceKind piece_kind = kind == TOKEN_VALUE ? PIECE_VALUE : PIECE_WORD;
  if (is_wildcard(tokens, at))
    piece_kind = PIECE_ANY;
  else if (token_is(tokens, at, "{"))
    next = after_group(tokens, at, end); // A region.
  else if ((kind == TOKEN_PUNCTUATION && !token_is(tokens, at, "<")) || is_escape(tokens, at))
    piece_kind = PIECE_PUNCTUATION;
  else if (kind != TOKEN_VALUE)
    next = word_end(tokens, at, end);
  Piece *piece = add_piece(reader, piece_kind, (TokenRange){at, next});
  if (is_escape(tokens, at))
    piece->text = text_copy(tokens->arena, piece->text + strlen("{{\\"), 1);
  else if (piece_kind == PIECE_WORD && is_pattern(piece->text))
    piece->kind =
        kind == TOKEN_PATTERN && is_value_pattern(piece->text) ? PIECE_VALUE : PIECE_PATTERN;
  piece->may_run_on = piece->kind == PIECE_VALUE &&
                      (text_ends_with(piece->text, ".*}}") || text_ends_with(piece->text, ".+}}"));
  return next;
}

static void read_pieces(Reader *reader, Span span) {
  Tokens *tokens = &reader->tokens;
  tokens->list.count = 0;
  if (editor_in_pattern(reader->editor))
    tokens_read_pattern(tokens, span);
  else
    tokens_read(tokens, span, LANGUAGE_MLIR);
  tokens_pair_brackets(tokens);
  for (size_t at = 0; at < tokens->list.count;)
    at = read_piece(reader, at, tokens->list.count);
}

Pieces op_text_read(const Editor *editor) {
  const Use *use = editor->use;
  Reader reader = {editor, {.arena = editor->arena, .text = editor->file->text}, {0}};
  Span name = use->name_span;
  name.end += use->form == FORM_GENERIC_OP && editor->file->text.data[name.end] == '"';
  VEC_PUSH(editor->arena, &reader.pieces, (Piece){PIECE_NAME, name, .text = use->name});
  if (!editor_in_pattern(editor))
    read_pieces(&reader, (Span){name.end, use->span.end});
  VEC_FOR (line, &use->check_lines) {
    Span pattern = line->pattern;
    read_pieces(&reader,
                (Span){line == use->check_lines.items ? name.end : pattern.start, pattern.end});
    VEC_PUSH(editor->arena, &reader.pieces,
             (Piece){PIECE_ANY, {pattern.end, pattern.end}, .text = ""});
  }
  return reader.pieces;
}

bool piece_is_placed(const Piece *piece) {
  return piece->kind != PIECE_ANY && piece->first_part == piece->last_part;
}

Piece *op_text_piece_for(const Pieces *pieces, const Format *format, PartKind kind, int slot) {
  VEC_FOR (piece, pieces)
    if (piece->kind != PIECE_NAME && piece_is_placed(piece) &&
        format->items[piece->first_part].kind == kind &&
        format->items[piece->first_part].slot == slot)
      return piece;
  return NULL;
}

Piece *op_text_entry(const Pieces *pieces, const char *name) {
  VEC_FOR (piece, pieces)
    if (piece->kind == PIECE_ENTRY && text_equal(piece->text, name))
      return piece;
  return NULL;
}

const Piece *last_kept(const Piece *piece) {
  while (piece->removed)
    --piece;
  return piece;
}

bool is_of_dictionary(const Piece *piece) {
  return piece->kind == PIECE_ENTRY || piece->kind == PIECE_FRAME;
}

// Takes one dictionary, or in a pattern a part of one. A comma stays only between kept entries.
static void mark_frames(Piece *first, const Piece *end, bool keeps_braces) {
  const Piece *last_kept = NULL;
  for (const Piece *piece = first; piece < end; ++piece)
    if (piece->kind == PIECE_ENTRY && !piece->removed)
      last_kept = piece;
  for (Piece *piece = first; piece < end; ++piece)
    if (piece->kind == PIECE_FRAME && text_equal(piece->text, ","))
      piece->removed = piece == first || piece[-1].removed || !last_kept || piece > last_kept;
    else if (piece->kind == PIECE_FRAME)
      piece->removed = !last_kept && !keeps_braces;
}

void op_text_mark_frames(Pieces *pieces, bool gains, bool may_shrink) {
  bool any_removed = may_shrink;
  VEC_FOR (piece, pieces)
    any_removed |= piece->kind == PIECE_ENTRY && piece->removed;
  const Piece *end = pieces->items + pieces->count;
  for (Piece *first = pieces->items, *next; any_removed && first < end; first = next) {
    next = first + 1;
    if (!is_of_dictionary(first))
      continue;
    while (next < end && is_of_dictionary(next) && *next[-1].text != '}')
      ++next;
    mark_frames(first, next, gains);
    gains = false;
  }
}

static bool is_gap(const Piece *piece) {
  return span_is_empty(piece->span);
}

// Takes the blanks before the pieces, unless those begin a line or a bracket that goes on.
static void remove_run(Editor *editor, const Piece *first, const Piece *last, const Piece *end) {
  Slice text = editor->file->text;
  const Piece *next = last + 1 < end && !is_gap(last + 1) ? last + 1 : NULL;
  Span span = {first->span.start, last->span.end};
  if (slice_contains(span_slice(text, span), "//"))
    editor_refuse(editor, "a comment stands inside text that goes");
  Span before = {first[-1].span.end, span.start};
  Span after = {span.end, next ? next->span.start : span.end};
  bool can_take_before = !is_gap(first - 1) && span_has_only(text, before, "");
  bool can_take_after = next && span_has_only(text, after, "");
  bool starts_line = slice_contains(span_slice(text, before), "\n");
  bool ends_line = !next || slice_contains(span_slice(text, after), "\n");
  bool follows_opener = strchr("([{", text.data[before.start - 1]);
  bool borders_comment = !can_take_before || (next && !can_take_after);
  if (starts_line && ends_line && borders_comment) {
    editor_remove_statement(editor, span);
    return;
  }
  if (can_take_after && !ends_line && (starts_line || follows_opener || !can_take_before))
    span.end = after.end;
  else if (can_take_before && (ends_line || !span_is_empty(after) || strchr(",)]}", *next->text)))
    span.start = before.start;
  editor_replace(editor, span, "");
}

static void remove_from_line(Editor *editor, const Piece *first, const Piece *end) {
  Slice text = editor->file->text;
  for (const Piece *last; first < end; first = last + 1) {
    for (last = first; first->removed && last + 1 < end && last[1].removed &&
                       span_has_only(text, (Span){last->span.end, last[1].span.start}, "");)
      ++last;
    if (first->removed)
      remove_run(editor, first, last, end);
  }
}

void op_text_remove(Editor *editor, const Pieces *pieces) {
  const Piece *end = pieces->items + pieces->count;
  size_t line = 0;
  for (const Piece *first = pieces->items, *gap; first < end; first = gap + 1, ++line) {
    bool loses = false, keeps = false;
    for (gap = first; gap < end && !is_gap(gap); ++gap) {
      loses |= gap->removed;
      keeps |= !gap->removed && gap->kind != PIECE_ANY;
    }
    if (loses && !keeps)
      editor_replace(editor, editor->use->check_lines.items[line].line, "");
    else
      remove_from_line(editor, first, gap);
    if (gap == end)
      break;
  }
}
