// One lexer for every language. It knows just enough to tell code, strings and comments apart.
#include "syntax/tokens.h"

#include <ctype.h>

typedef struct Syntax {
  const char *line_comment, *block_open, *block_close;
  const char *quotes;
  bool is_c;          // With its literals, operators, directives and spliced lines.
  bool is_ir;         // Words hold dots, and `%`, `@`, `#`, `!` and `^` start names.
  bool has_patterns;  // Of FileCheck.
  bool triple_quotes; // """text"""
  bool long_strings;  // A plain string may hold line ends.
  bool characters;    // '"' is no quote.
  bool raw_strings;   // r#"text"#
  bool line_strings;  // From two backslashes to the end of the line.
} Syntax;

static const Syntax syntaxes[] = {
    [LANGUAGE_C] = {"//", "/*", "*/", "\"'", .is_c = true},
    [LANGUAGE_LLVM_IR] = {";", "/*", "*/", "\"", .is_ir = true},
    [LANGUAGE_MIR] = {";", "/*", "*/", "\"", .is_ir = true},
    [LANGUAGE_MLIR] = {"//", NULL, NULL, "\"", .is_ir = true},
    [LANGUAGE_TABLEGEN] = {"//", "/*", "*/", "\"", .characters = true},
    [LANGUAGE_PDLL] = {"//", NULL, NULL, "\"", .is_ir = true},
    [LANGUAGE_PYTHON] = {"#", NULL, NULL, "\"'`", .triple_quotes = true},
    [LANGUAGE_JULIA] = {"#", "#=", "=#", "\"", .triple_quotes = true, .long_strings = true,
                        .characters = true},
    [LANGUAGE_RUST] = {"//", "/*", "*/", "\"", .long_strings = true, .characters = true,
                       .raw_strings = true},
    [LANGUAGE_ZIG] = {"//", NULL, NULL, "\"", .characters = true, .line_strings = true},
    [LANGUAGE_LIT] = {NULL, NULL, NULL, "\"", .is_ir = true, .has_patterns = true},
};

static char peek(const Lexer *lexer, size_t ahead) {
  return ahead < (size_t)(lexer->end - lexer->at) ? lexer->at[ahead] : '\0';
}

static bool sees(const Lexer *lexer, const char *text) {
  for (size_t i = 0; text && peek(lexer, i) == text[i]; ++i)
    if (!text[i + 1])
      return true;
  return false;
}

static bool take(Lexer *lexer, const char *text) {
  if (!sees(lexer, text))
    return false;
  lexer->at += strlen(text);
  return true;
}

static void skip_to_line_end(Lexer *lexer) {
  const char *line_end = memchr(lexer->at, '\n', (size_t)(lexer->end - lexer->at));
  lexer->at = line_end ? line_end : lexer->end;
}

static bool skip_splice(Lexer *lexer) {
  return lexer->syntax->is_c && (take(lexer, "\\\n") || take(lexer, "\\\r\n"));
}

static void skip_past(Lexer *lexer, const char *closer) {
  const char *found = memmem(lexer->at, (size_t)(lexer->end - lexer->at), closer, strlen(closer));
  lexer->at = found ? found + strlen(closer) : lexer->end;
}

static bool skip_comment(Lexer *lexer) {
  const Syntax *syntax = lexer->syntax;
  if (syntax->is_c && take(lexer, syntax->block_open)) {
    skip_past(lexer, syntax->block_close);
    return true;
  }
  if (!syntax->is_c && take(lexer, syntax->block_open)) {
    for (size_t depth = 1; depth && lexer->at < lexer->end;)
      if (take(lexer, syntax->block_close))
        --depth;
      else if (take(lexer, syntax->block_open))
        ++depth;
      else
        ++lexer->at;
    return true;
  }
  if (!sees(lexer, syntax->line_comment))
    return false;
  skip_to_line_end(lexer);
  while (syntax->is_c && lexer->at < lexer->end &&
         lexer->at[-1 - (lexer->at[-1] == '\r')] == '\\') {
    ++lexer->at;
    skip_to_line_end(lexer);
  }
  return true;
}

// False at the end of the text.
static bool skip_plain_characters(Lexer *lexer, char quote) {
  const char *at = lexer->at;
  while (at < lexer->end && *at != quote && *at != '\\' && *at != '\n')
    ++at;
  lexer->at = at;
  return at < lexer->end;
}

static void skip_string(Lexer *lexer) {
  char closer[] = {*lexer->at, *lexer->at, *lexer->at, '\0'};
  bool is_triple = lexer->syntax->triple_quotes && sees(lexer, closer);
  if (!is_triple)
    closer[1] = '\0';
  take(lexer, closer);
  while (skip_plain_characters(lexer, *closer) && !take(lexer, closer)) {
    if (*lexer->at == '\n' && !is_triple && !lexer->syntax->long_strings)
      return;
    if (!skip_splice(lexer))
      lexer->at += *lexer->at == '\\' && peek(lexer, 1) ? 2 : 1;
  }
}

static bool skip_raw_string(Lexer *lexer) {
  enum { MOST_HASHES = 8 };
  char closer[MOST_HASHES + 2] = "\"";
  size_t size = 1;
  while (size <= MOST_HASHES && peek(lexer, size) == '#')
    closer[size++] = '#';
  if (*lexer->at != 'r' || peek(lexer, size) != '"')
    return false;
  lexer->at += size + 1;
  skip_past(lexer, closer);
  return true;
}

static bool skip_pattern(Lexer *lexer) {
  if (!lexer->syntax->has_patterns)
    return false;
  if (take(lexer, "{{")) {
    skip_past(lexer, "}}");
    return true;
  }
  char first = peek(lexer, 2);
  if (!sees(lexer, "[[") || !(isalpha((unsigned char)first) || (first && strchr("_#@$", first))))
    return false;
  lexer->at += 2;
  for (size_t depth = 0; lexer->at < lexer->end && (depth || !take(lexer, "]]")); ++lexer->at)
    if (*lexer->at == '\\' && peek(lexer, 1))
      ++lexer->at;
    else if (*lexer->at == '[')
      ++depth;
    else if (*lexer->at == ']' && depth)
      --depth;
  return true;
}

static void skip_word(Lexer *lexer) {
  while (lexer->at < lexer->end &&
         (is_word_character(*lexer->at) ||
          (lexer->syntax->is_ir && (*lexer->at == '.' || *lexer->at == '$'))))
    ++lexer->at;
}

static TokenKind read_ir_name(Lexer *lexer) {
  char sigil = *lexer->at++;
  if (peek(lexer, 0) == '"')
    skip_string(lexer);
  else
    skip_word(lexer);
  if (sigil != '%')
    return sigil == '@' ? TOKEN_SYMBOL : TOKEN_MARKED;
  // `%c-1_i32` and `%results#1` are single names.
  while (skip_pattern(lexer) ||
         (is_word_character(peek(lexer, 1)) && (take(lexer, "-") || take(lexer, "#"))))
    skip_word(lexer);
  return TOKEN_VALUE;
}

// raw-string = 'R"' delimiter "(" text ")" delimiter '"'; at its first quote.
static void skip_c_raw_string(Lexer *lexer) {
  enum { LONGEST_DELIMITER = 16 };
  char closer[LONGEST_DELIMITER + 3] = ")";
  size_t size = 1;
  for (++lexer->at; peek(lexer, 0) && *lexer->at != '(' && size <= LONGEST_DELIMITER;)
    closer[size++] = *lexer->at++;
  closer[size] = '"';
  skip_past(lexer, closer);
}

// number = "."? digit (letter | digit | "." | "'" digit | exponent sign)*
static void skip_c_number(Lexer *lexer) {
  for (char next; (next = peek(lexer, 0)); ++lexer->at)
    if (!is_word_character(next) && next != '.' &&
        !(next == '\'' && is_word_character(peek(lexer, 1))) &&
        !((next == '+' || next == '-') && strchr("eEpP", lexer->at[-1])))
      return;
}

static bool is_literal_prefix(Slice word, bool *is_raw) {
  *is_raw = slice_ends_with(word, "R");
  word.size -= *is_raw;
  return !word.size || (word.size == 1 && strchr("LuU", *word.data)) ||
         slice_equal(word, slice_of("u8"));
}

static void skip_c_operator(Lexer *lexer) {
  char first = *lexer->at, second = peek(lexer, 1);
  if (second != first && second != '=' && second != '>') {
    ++lexer->at;
    return;
  }
  if (take(lexer, "->") || take(lexer, "..."))
    return;
  bool is_doubled = first == second && strchr(":#&|+-<>", first);
  lexer->at += 1 + is_doubled;
  if (strchr(is_doubled ? "<>" : "=!<>+-*/%&|^", first))
    take(lexer, "=");
}

// A character literal is a number.
static inline __attribute__((always_inline)) TokenKind read_c_token(Lexer *lexer) {
  const char *start = lexer->at;
  if ((unsigned)(peek(lexer, *start == '.') - '0') <= 9) {
    skip_c_number(lexer);
    return TOKEN_NUMBER;
  }
  const char *at = start;
  while (at < lexer->end && (is_word_character(*at) || (unsigned char)*at > '\x7F'))
    ++at;
  lexer->at = at;
  Slice word = {start, (size_t)(lexer->at - start)};
  char quote = peek(lexer, 0);
  bool is_raw;
  if ((quote == '"' || quote == '\'') && is_literal_prefix(word, &is_raw)) {
    (is_raw && quote == '"' ? skip_c_raw_string : skip_string)(lexer);
    return quote == '"' ? TOKEN_STRING : TOKEN_NUMBER;
  }
  if (word.size)
    return TOKEN_WORD;
  skip_c_operator(lexer);
  return TOKEN_PUNCTUATION;
}

static TokenKind read_token(Lexer *lexer) {
  const Syntax *syntax = lexer->syntax;
  char first = *lexer->at;
  if (syntax->raw_strings && skip_raw_string(lexer))
    return TOKEN_STRING;
  if (is_word_character(first) || (first == '-' && isdigit((unsigned char)peek(lexer, 1)))) {
    ++lexer->at;
    skip_word(lexer);
    return first == '-' || isdigit((unsigned char)first) ? TOKEN_NUMBER : TOKEN_WORD;
  }
  if (first && strchr(syntax->quotes, first)) {
    skip_string(lexer);
    return TOKEN_STRING;
  }
  if (syntax->line_strings && sees(lexer, "\\\\")) {
    skip_to_line_end(lexer);
    return TOKEN_STRING;
  }
  if (syntax->is_ir && first && strchr("%@#!^", first))
    return read_ir_name(lexer);
  if (skip_pattern(lexer))
    return TOKEN_PATTERN;
  if (syntax->characters && (take(lexer, "'\"'") || take(lexer, "'\\\"'") || take(lexer, "'#'")))
    return TOKEN_NUMBER;
  if (!take(lexer, "->") && !take(lexer, "::") && !take(lexer, "..."))
    ++lexer->at;
  return TOKEN_PUNCTUATION;
}

Lexer lexer_open(Slice text, Span part, Language language) {
  return (Lexer){&syntaxes[language], text.data, text.data + part.start, text.data + part.end,
                 .starts_line = true};
}

// A splice, or a comment of any language.
static bool may_start_gap(const Lexer *lexer, char first) {
  return first == '/' || first == '\\' || (!lexer->syntax->is_c && (first == '#' || first == ';'));
}

static inline __attribute__((always_inline)) bool read_next(Lexer *lexer, Token *token) {
  while (lexer->at < lexer->end) {
    unsigned char first = (unsigned char)*lexer->at;
    if (first <= ' ' || first > '~')
      lexer->starts_line |= *lexer->at++ == '\n';
    else if (!may_start_gap(lexer, (char)first) || !(skip_splice(lexer) || skip_comment(lexer)))
      break;
  }
  if (lexer->at == lexer->end)
    return false;
  if (lexer->starts_line)
    lexer->in_directive = lexer->syntax->is_c && *lexer->at == '#';
  *token = (Token){.start = (uint32_t)(lexer->at - lexer->text),
                   .starts_line = lexer->starts_line,
                   .in_directive = lexer->in_directive};
  token->kind = lexer->syntax->is_c ? read_c_token(lexer) : read_token(lexer);
  token->end = (uint32_t)(lexer->at - lexer->text);
  lexer->starts_line = false;
  return true;
}

bool lexer_next(Lexer *lexer, Token *token) {
  return read_next(lexer, token);
}

// A list that grows leaves its earlier copies in the arena, so a long one is counted first.
static void make_room(Tokens *tokens, Lexer lexer) {
  enum { LONG_TEXT = 1 << 20, BYTES_PER_TOKEN = 8 };
  size_t size = (size_t)(lexer.end - lexer.at), room = (size / BYTES_PER_TOKEN) + 1;
  if (size > LONG_TEXT) {
    room = 1;
    for (Token token; lexer_next(&lexer, &token);)
      ++room;
  }
  tokens->list.items = ARENA_ARRAY(tokens->arena, Token, room);
  tokens->list.capacity = room;
}

void tokens_read(Tokens *tokens, Span part, Language language) {
  Lexer lexer = lexer_open(tokens->text, part, language);
  if (!tokens->list.capacity && !tokens->list.count)
    make_room(tokens, lexer);
  for (Token token; read_next(&lexer, &token);)
    VEC_PUSH(tokens->arena, &tokens->list, token);
}

Tokens tokens_of(Arena *arena, Slice text, Language language) {
  Tokens tokens = {arena, .text = text};
  tokens_read(&tokens, (Span){0, text.size}, language);
  tokens_pair_brackets(&tokens);
  return tokens;
}

void tokens_read_pattern(Tokens *tokens, Span part) {
  tokens_read(tokens, part, LANGUAGE_LIT);
}

size_t hole_size(Slice text) {
  Lexer lexer = lexer_open(text, (Span){0, text.size}, LANGUAGE_LIT);
  skip_pattern(&lexer);
  Slice hole = {text.data, (size_t)(lexer.at - text.data)};
  bool is_closed = slice_ends_with(hole, "}}") || slice_ends_with(hole, "]]");
  return is_closed && hole.size > strlen("{{}}") ? hole.size : 0;
}
