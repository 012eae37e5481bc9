// Tokens with paired brackets: what the scanners and the rewriters read.
#ifndef SYNTAX_TOKENS_H
#define SYNTAX_TOKENS_H

#include "support/file.h"
#include "syntax/span.h"

#include <string.h>

typedef enum {
  LANGUAGE_NONE,
  LANGUAGE_C, // With C++, HIP, CUDA and OpenCL.
  LANGUAGE_LLVM_IR,
  LANGUAGE_MIR,
  LANGUAGE_MLIR,
  LANGUAGE_TABLEGEN,
  LANGUAGE_PDLL,
  LANGUAGE_PYTHON, // With Mojo.
  LANGUAGE_JULIA,
  LANGUAGE_RUST,
  LANGUAGE_ZIG,
  LANGUAGE_LIT, // Only its RUN and FileCheck lines are read.
} Language;

typedef enum {
  TOKEN_NONE, // Before the first and after the last.
  TOKEN_WORD,
  TOKEN_NUMBER, // Anything that starts like one: `-1`, `16x16x16`, `4xf32`.
  TOKEN_STRING,
  TOKEN_VALUE,   // %a, and in a FileCheck line %[[A]]
  TOKEN_SYMBOL,  // @f
  TOKEN_MARKED,  // #attribute, !type, ^block
  TOKEN_PATTERN, // {{regex}} or [[VARIABLE]]
  TOKEN_PUNCTUATION,
} TokenKind;

// Packed, since a large file's tokens are most of its memory.
typedef struct __attribute__((packed, aligned(4))) {
  unsigned start : FILE_SIZE_BITS;
  bool starts_line : 1;
  bool in_directive : 1; // Of the C preprocessor.
  unsigned end : FILE_SIZE_BITS;
  unsigned kind : 4;
  unsigned partner : FILE_SIZE_BITS; // Of a bracket, the index of the other one; else its own.
} Token;

typedef struct Tokens {
  Arena *arena;
  Slice text;
  VEC(Token) list;
} Tokens;

// Tokens from `first` up to but without `end`.
typedef struct {
  size_t first, end;
} TokenRange;

typedef VEC(TokenRange) TokenRanges;

// For a reader that keeps no tokens.
typedef struct {
  const struct Syntax *syntax;
  const char *text, *at, *end;
  bool starts_line, in_directive;
} Lexer;

Lexer lexer_open(Slice text, Span part, Language language);
// Passes blanks and comments. False at the end.
bool lexer_next(Lexer *lexer, Token *token);

// Every token as written, with paired brackets; in C, those in all branches of an `#if` too.
Tokens tokens_of(Arena *arena, Slice text, Language language);
// Appends the tokens of a part of the text, without its comments.
void tokens_read(Tokens *tokens, Span part, Language language);
// The same for a FileCheck pattern.
void tokens_read_pattern(Tokens *tokens, Span part);
// Call it after the last token. A `<` is paired only if a `>` comes before its surroundings end.
void tokens_pair_brackets(Tokens *tokens);

// These take any index, so that a scanner can look ahead and behind freely.
static inline Token token_at(const Tokens *tokens, size_t index) {
  return index < tokens->list.count ? tokens->list.items[index]
                                    : (Token){.partner = (uint32_t)index};
}

static inline TokenKind token_kind(const Tokens *tokens, size_t index) {
  return token_at(tokens, index).kind;
}

static inline Span token_span(const Tokens *tokens, size_t index) {
  return (Span){token_at(tokens, index).start, token_at(tokens, index).end};
}

static inline Slice token_slice(const Tokens *tokens, size_t index) {
  Token token = token_at(tokens, index);
  return (Slice){tokens->text.data + token.start, token.end - token.start};
}

static inline bool token_is(const Tokens *tokens, size_t index, const char *text) {
  Slice slice = token_slice(tokens, index);
  return slice.size == strlen(text) && memcmp(slice.data, text, slice.size) == 0;
}

// Whether it is a bracket with a partner further on.
static inline bool token_opens(const Tokens *tokens, size_t index) {
  return token_at(tokens, index).partner > index;
}

// The next token, or the one after the group that this one opens.
static inline size_t token_after(const Tokens *tokens, size_t index) {
  return (token_opens(tokens, index) ? token_at(tokens, index).partner : index) + 1;
}

// `words` are separated by spaces.
bool token_is_any(const Tokens *tokens, size_t index, const char *words);
// Whether nothing stands between it and the next.
bool token_touches_next(const Tokens *tokens, size_t index);
// Without its sigil, prefix and quotes.
Span token_content(const Tokens *tokens, size_t index);
// An integer, `true` or `false`; else unknown.
KnownValue token_value(const Tokens *tokens, size_t index);

// The first token that starts at or after the offset.
size_t token_index_at(const Tokens *tokens, size_t offset);

Span tokens_span(const Tokens *tokens, TokenRange range);
TokenRange tokens_of_span(const Tokens *tokens, Span span);
// What stands between a paired bracket and its partner.
TokenRange tokens_inside(const Tokens *tokens, size_t opener);
Span tokens_span_inside(const Tokens *tokens, size_t opener);
// At the commas outside brackets.
TokenRanges tokens_split(const Tokens *tokens, TokenRange range);

static inline bool is_word_character(char character) {
  // By ASCII code: the digits, the capitals and '_', the small letters.
  static const char in_word[256] = "................................"
                                   "................wwwwwwwwww......"
                                   ".wwwwwwwwwwwwwwwwwwwwwwwwww....w"
                                   ".wwwwwwwwwwwwwwwwwwwwwwwwww.....";
  return in_word[(unsigned char)character] == 'w';
}

// A hole is a `{{regex}}` or a `[[VARIABLE]]` of FileCheck.
typedef enum { LOOK_ANYTHING, LOOK_OPERAND, LOOK_NUMBER } HoleLook;
// The size of the hole that the text starts with, or 0.
size_t hole_size(Slice text);
// What the first character of its regular expression says that it matches.
HoleLook hole_look(Slice hole);
// Whether the text has a hole; or a regular expression and no variable.
bool is_pattern(const char *text);
bool is_nameless_pattern(const char *text);
// As `%{{.*}}` and `[[A:.+]]` do.
bool ends_in_wildcard(Slice text);

// Whether it is spelt as C's macros are.
bool looks_like_macro(Slice word);
// The size of the run of letters, digits and underscores at the start.
size_t word_size(const char *text);

// A place in a text that counts lines as it moves.
typedef struct {
  Slice text;
  size_t offset, line_start;
  int line;
} LineCounter;

LineCounter line_counter_start(Slice text);
// Moves to the offset, and returns its line.
int line_counter_advance(LineCounter *counter, size_t offset);

// The line around an offset, without its line feed.
Span line_at(Slice text, size_t offset);
Span span_trimmed(Slice text, Span span);

#endif
