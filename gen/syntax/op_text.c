#include "syntax/op_text.h"

#include <ctype.h>

// Bounds the work for one op.
enum { MOST_LEXEMES = 2048 };

size_t mlir_results_size(const Tokens *tokens, size_t index) {
  enum { MOST_RESULTS = 64 };
  size_t at = index;
  for (int count = 0; count < MOST_RESULTS && token_kind(tokens, at) == TOKEN_VALUE; ++count) {
    at += token_is(tokens, at + 1, ":") && token_kind(tokens, at + 2) == TOKEN_NUMBER ? 3 : 1;
    if (token_is(tokens, at, "="))
      return at + 1 - index;
    if (!token_is(tokens, at++, ","))
      break;
  }
  return 0;
}

bool mlir_opens_dictionary(const Tokens *tokens, size_t index) {
  TokenKind first = token_kind(tokens, index + 1);
  return token_is(tokens, index, "{") &&
         (token_is(tokens, index + 1, "}") || first == TOKEN_PATTERN || first == TOKEN_NONE ||
          ((first == TOKEN_WORD || first == TOKEN_STRING) &&
           (token_is_any(tokens, index + 2, "= , }") || !token_opens(tokens, index))));
}

bool mlir_starts_statement(const Tokens *tokens, size_t index, bool after_colon) {
  Slice text = token_slice(tokens, index);
  switch (token_kind(tokens, index)) {
  case TOKEN_VALUE:
    return mlir_results_size(tokens, index);
  case TOKEN_STRING:
    return token_is(tokens, index + 1, "(") &&
           (memchr(text.data, '.', text.size) || token_at(tokens, index).starts_line);
  case TOKEN_MARKED:
    return *text.data == '^'
               ? token_at(tokens, index).starts_line && !token_is(tokens, index - 1, ",")
               : token_is(tokens, index + 1, "=") && token_kind(tokens, index + 2) != TOKEN_VALUE;
  case TOKEN_WORD:
    return memchr(text.data, '.', text.size) ||
           (token_is_any(tokens, index, "return call module loc") &&
            !token_is(tokens, index - 1, ",")) ||
           (after_colon && token_at(tokens, index).starts_line && !token_is(tokens, index, "to") &&
            !token_is_any(tokens, index - 1, ": , -> to ="));
  default:
    return token_is_any(tokens, index, ") ] }") ||
           (token_is(tokens, index, "{") && !mlir_opens_dictionary(tokens, index));
  }
}

char regex_character(Slice regex) {
  bool is_class = regex.size >= 3 && regex.data[0] == '[' && regex.data[regex.size - 1] == ']';
  if (is_class)
    regex = (Slice){regex.data + 1, regex.size - 2};
  bool is_one = regex.size == 2 ? regex.data[0] == '\\' : is_class && regex.size == 1;
  return is_one && ispunct((unsigned char)regex.data[regex.size - 1]) ? regex.data[regex.size - 1]
                                                                      : '\0';
}

static bool is_wildcard(Slice text) {
  static const char *const wildcards[] = {"{{.*}}", "{{.+}}", "{{ *}}", "{{ +}}", "{{ }}"};
  for (size_t i = 0; i < COUNT_OF(wildcards); ++i)
    if (slice_equal(text, slice_of(wildcards[i])))
      return true;
  return false;
}

// The character that a token such as `{{\[}}` stands for, inside that token; else empty.
static Slice escaped(Slice text) {
  if (text.size < strlen("{{}}") || !slice_starts_with(text, "{{") || !slice_ends_with(text, "}}"))
    return (Slice){0};
  Slice regex = {text.data + 2, text.size - strlen("{{}}")};
  char character = regex_character(regex);
  return character ? (Slice){slice_find_last(regex, character), 1} : (Slice){0};
}

static void add(Arena *arena, OpText *text, TokenKind kind, Span span, bool starts_line) {
  Slice slice = span_slice(text->source, span);
  Lexeme lexeme = {kind, span, slice, .starts_line = starts_line};
  if (text->is_pattern && is_wildcard(slice))
    lexeme.kind = TOKEN_NONE;
  else if (text->is_pattern && escaped(slice).size)
    lexeme = (Lexeme){TOKEN_PUNCTUATION, span, .text = escaped(slice)};
  else
    lexeme.runs_on = text->is_pattern && ends_in_wildcard(slice);
  VEC_PUSH(arena, &text->lexemes, lexeme);
}

// `16x16x4` is five lexemes. In a pattern it may start after a hole, as in `{{[0-9]+}}x4`.
static void add_token(Arena *arena, OpText *text, Token token) {
  Slice slice = span_slice(text->source, (Span){token.start, token.end});
  bool follows_hole = token.start && strchr("}]", text->source.data[token.start - 1]);
  bool is_dimensions =
      (token.kind == TOKEN_NUMBER || follows_hole) && !slice_starts_with(slice, "0x");
  for (size_t i = 0; i < slice.size; ++i)
    is_dimensions &= isdigit((unsigned char)slice.data[i]) || slice.data[i] == 'x';
  if (!is_dimensions) {
    add(arena, text, token.kind, (Span){token.start, token.end}, token.starts_line);
    return;
  }
  for (size_t start = token.start, end; start < token.end; start = end) {
    bool is_number = text->source.data[start] != 'x';
    for (end = start + 1; is_number && end < token.end && text->source.data[end] != 'x';)
      ++end;
    add(arena, text, is_number ? TOKEN_NUMBER : TOKEN_WORD, (Span){start, end},
        token.starts_line && start == token.start);
  }
}

static bool opens_region(const Tokens *tokens, size_t index) {
  TokenKind first = token_kind(tokens, index + 1);
  // A format may put a keyword, a number or operands in braces.
  return token_is(tokens, index, "{") && token_opens(tokens, index) &&
         !mlir_opens_dictionary(tokens, index) &&
         (first == TOKEN_WORD || mlir_starts_statement(tokens, index + 1, false) ||
          *token_slice(tokens, index + 1).data == '^');
}

// `%i = %start` binds a region's argument, and starts no statement.
static bool ends_op(const Tokens *tokens, size_t index) {
  if (token_is(tokens, index, "{"))
    return !token_opens(tokens, index) && !mlir_opens_dictionary(tokens, index);
  TokenKind after = token_kind(tokens, index + mlir_results_size(tokens, index));
  if (token_kind(tokens, index) == TOKEN_VALUE && !token_at(tokens, index).starts_line &&
      after != TOKEN_WORD && after != TOKEN_STRING)
    return false;
  return mlir_starts_statement(tokens, index, false);
}

static OpText text_of_tokens(Arena *arena, const Tokens *tokens, size_t first, size_t start) {
  OpText text = {tokens->text, .start = start};
  for (size_t i = first, group_end = first; i < tokens->list.count; ++i) {
    if (i >= group_end && ends_op(tokens, i))
      break;
    text.is_cut = text.lexemes.count >= MOST_LEXEMES;
    if (text.is_cut)
      break;
    group_end = i >= group_end ? token_after(tokens, i) : group_end;
    Token token = token_at(tokens, i);
    if (!opens_region(tokens, i)) {
      add_token(arena, &text, token);
      continue;
    }
    i = token.partner;
    VEC_PUSH(arena, &text.lexemes,
             (Lexeme){TOKEN_PUNCTUATION,
                      {token.start, token_at(tokens, i).end},
                      slice_of(REGION_TEXT),
                      .starts_line = token.starts_line});
  }
  return text;
}

OpText op_text_of_code(Arena *arena, Slice source) {
  Tokens tokens = {.arena = arena, .text = source};
  tokens_read(&tokens, (Span){0, source.size}, LANGUAGE_MLIR);
  tokens_pair_brackets(&tokens);
  // It follows the op's name.
  if (tokens.list.count)
    tokens.list.items->starts_line = false;
  return text_of_tokens(arena, &tokens, 0, 0);
}

// The lexer takes `%[[A]]{{.*}}` for one name, and `{{{.*}}` for one pattern. Returns where the
// token's first lexeme ends.
static size_t first_lexeme_end(Slice source, Token token) {
  Slice text = span_slice(source, (Span){token.start, token.end});
  if (token.kind == TOKEN_PATTERN && slice_starts_with(text, "{{{"))
    return token.start + 1;
  for (size_t i = 2; token.kind == TOKEN_VALUE && i < text.size; ++i) {
    Slice rest = {text.data + i, text.size - i};
    const char *end = slice_starts_with(rest, "{{") ? memmem(rest.data, rest.size, "}}", 2) : NULL;
    rest.size = end ? (size_t)(end + 2 - rest.data) : 0;
    if (is_wildcard(rest) || escaped(rest).size)
      return token.start + i;
  }
  return token.end;
}

// Returns the part of the line that is about the op.
static Span add_line(Arena *arena, OpText *text, Span line) {
  Tokens tokens = {.arena = arena, .text = text->source};
  tokens_read_pattern(&tokens, line);
  for (size_t i = 0; i < tokens.list.count && text->lexemes.count < MOST_LEXEMES; ++i) {
    Token token = tokens.list.items[i];
    if (token_is_any(&tokens, i, "loc {{$}}"))
      return (Span){line.start, i ? tokens.list.items[i - 1].end : line.start};
    size_t end = first_lexeme_end(text->source, token);
    if (end < token.end) {
      token.kind = token.kind == TOKEN_VALUE ? TOKEN_VALUE : TOKEN_PUNCTUATION;
      tokens.list.items[i].end = token.end = (uint32_t)end;
      tokens.list.count = i + 1;
      tokens_read_pattern(&tokens, (Span){end, line.end});
    }
    add_token(arena, text, token);
  }
  add(arena, text, TOKEN_NONE, (Span){line.end, line.end}, false);
  return line;
}

OpText op_text_of_lines(Arena *arena, Slice source, Spans lines) {
  OpText text = {source, true, .start = lines.items[0].start};
  VEC_FOR (line, &lines) {
    Span own = add_line(arena, &text, *line);
    VEC_PUSH(arena, &text.lines, own);
    if (own.end < line->end)
      break;
  }
  return text;
}

OpText op_text_after(Arena *arena, const Tokens *tokens, size_t name) {
  return text_of_tokens(arena, tokens, name + 1, token_at(tokens, name).end);
}

Lexeme lexeme_at(const OpText *text, size_t index) {
  return index < text->lexemes.count ? text->lexemes.items[index] : (Lexeme){.text = {"", 0}};
}

bool lexeme_is(const OpText *text, size_t index, const char *word) {
  return slice_equal(lexeme_at(text, index).text, slice_of(word));
}

bool lexeme_hides(const OpText *text, size_t index) {
  return index < text->lexemes.count && text->lexemes.items[index].kind == TOKEN_NONE;
}

static bool is_one_of(const OpText *text, size_t index, const char *characters) {
  Lexeme lexeme = lexeme_at(text, index);
  return lexeme.kind == TOKEN_PUNCTUATION && lexeme.text.size == 1 &&
         strchr(characters, *lexeme.text.data);
}

static bool touches_previous(const OpText *text, size_t index) {
  Lexeme lexeme = lexeme_at(text, index);
  return lexeme.kind && lexeme.span.start == lexeme_at(text, index - 1).span.end;
}

// The `>=` of an affine set is no bracket.
static bool is_comparison(const OpText *text, size_t index) {
  return is_one_of(text, index, "<>") && lexeme_is(text, index + 1, "=") &&
         touches_previous(text, index + 1) && !touches_previous(text, index);
}

// A pattern's line may end inside brackets.
static size_t group_end(const OpText *text, size_t index) {
  int depth = 0;
  do {
    if (!is_comparison(text, index))
      depth += is_one_of(text, index, "([{<") - is_one_of(text, index, ")]}>");
    ++index;
  } while (depth > 0 && !span_is_empty(lexeme_at(text, index).span));
  return index;
}

static bool is_word_part(const OpText *text, size_t index) {
  TokenKind kind = lexeme_at(text, index).kind;
  return kind == TOKEN_WORD || kind == TOKEN_NUMBER || kind == TOKEN_PATTERN;
}

static bool is_exponent_sign(const OpText *text, size_t index) {
  return is_one_of(text, index, "+-") && lexeme_at(text, index - 1).kind == TOKEN_NUMBER &&
         strchr("eE", text->source.data[lexeme_at(text, index).span.start - 1]);
}

static size_t word_end(const OpText *text, size_t index) {
  do
    ++index;
  while (touches_previous(text, index) &&
         (is_word_part(text, index) || is_exponent_sign(text, index)));
  return index;
}

size_t op_text_term(const OpText *text, size_t index) {
  TokenKind kind = lexeme_at(text, index).kind;
  if (is_one_of(text, index, "([{<"))
    return group_end(text, index);
  if (!kind || kind == TOKEN_PUNCTUATION || kind == TOKEN_VALUE)
    return index;
  size_t end = word_end(text, index);
  // `@outer::@inner`
  while (kind == TOKEN_SYMBOL && lexeme_is(text, end, "::") && lexeme_at(text, end + 1).kind)
    end += 2;
  // After a number or a keyword, `<name = ` opens the op's properties.
  bool has_body =
      lexeme_is(text, end, "<") && kind != TOKEN_NUMBER && kind != TOKEN_SYMBOL &&
      (kind == TOKEN_MARKED || !(lexeme_is(text, end + 2, "=") || is_one_of(text, end + 1, "{>")) ||
       (touches_previous(text, end) && lexeme_is(text, end + 1, ">")));
  return has_body && (touches_previous(text, end) || !text->is_pattern) ? group_end(text, end)
                                                                        : end;
}

size_t op_text_item(const OpText *text, size_t index) {
  return is_one_of(text, index, "([{<") ? group_end(text, index) : index + 1;
}

// `{}` and `{ scf.yield }` look like dictionaries.
size_t op_text_body(const OpText *text, size_t index) {
  if (lexeme_is(text, index, REGION_TEXT) || slice_starts_with(lexeme_at(text, index).text, "^"))
    return index + 1;
  size_t end = lexeme_is(text, index, "{") ? group_end(text, index) : index;
  return end <= index + 3 ? end : index;
}

size_t op_text_operand(const OpText *text, size_t index) {
  Lexeme lexeme = lexeme_at(text, index);
  if (lexeme.kind != TOKEN_VALUE && lexeme.kind != TOKEN_PATTERN)
    return index;
  if (lexeme.kind == TOKEN_PATTERN && hole_look(lexeme.text) == LOOK_NUMBER)
    return index;
  // `[[RESULTS]]#1`
  return index + 1 +
         (touches_previous(text, index + 1) && lexeme_at(text, index + 1).kind == TOKEN_MARKED);
}

size_t op_text_type(const OpText *text, size_t index) {
  Lexeme lexeme = lexeme_at(text, index);
  size_t arrow = lexeme_is(text, index, "(") ? group_end(text, index) : index;
  if (arrow > index && lexeme_is(text, arrow, "->") && !text->is_pattern)
    return op_text_term(text, arrow + 1);
  bool is_type = lexeme.kind == TOKEN_WORD ||
                 (lexeme.kind == TOKEN_MARKED && *lexeme.text.data == '!') ||
                 (lexeme.kind == TOKEN_PATTERN && hole_look(lexeme.text) == LOOK_ANYTHING);
  return is_type && !lexeme_is(text, index + 1, "=") ? op_text_term(text, index) : index;
}
