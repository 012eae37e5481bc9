// The text of one op after its name, in MLIR or in FileCheck lines, as the parser wants it.
#ifndef SYNTAX_OP_TEXT_H
#define SYNTAX_OP_TEXT_H

#include "syntax/tokens.h"

// A region is one lexeme, and this stands for it in every text that is made of lexemes.
#define REGION_TEXT "{^}"

typedef struct {
  TokenKind kind; // TOKEN_NONE for a wildcard and for the end of a pattern's line.
  Span span;      // Empty for the end of a line, after which FileCheck skips any text.
  Slice text;     // That of `{{\[}}` is `[`.
  bool starts_line;
  bool runs_on; // It ends in a wildcard, as `%{{.*}}` does, and so can match more than itself.
} Lexeme;

typedef struct {
  Slice source;
  bool is_pattern;
  bool is_cut;  // It is too long to be read whole.
  size_t start; // Where the op's name ends.
  Spans lines;  // Of a pattern: the rest of its line, and its SAME lines.
  VEC(Lexeme) lexemes;
} OpText;

// `name` is the token of the op's name.
OpText op_text_after(Arena *arena, const Tokens *tokens, size_t name);
OpText op_text_of_code(Arena *arena, Slice source);
OpText op_text_of_lines(Arena *arena, Slice source, Spans lines);

// How many tokens the names of results and their `=` take; 0 when none start here.
size_t mlir_results_size(const Tokens *tokens, size_t index);
bool mlir_opens_dictionary(const Tokens *tokens, size_t index);
// Guessed from the tokens alone. After an op's colon, any word that starts a line is taken for the
// next op.
bool mlir_starts_statement(const Tokens *tokens, size_t index, bool after_colon);

// These take any index.
Lexeme lexeme_at(const OpText *text, size_t index);
bool lexeme_is(const OpText *text, size_t index, const char *word);
// Whether any text may stand there.
bool lexeme_hides(const OpText *text, size_t index);

// Each returns the index after what starts at `index`, or `index` when it is no such thing.
// term = word | number | string | attribute | type | "[" ... "]" | "<" ... ">" | "{" ... "}"
size_t op_text_term(const OpText *text, size_t index);
// body = region | successor
size_t op_text_body(const OpText *text, size_t index);
// One lexeme, or a bracket with all up to its partner.
size_t op_text_item(const OpText *text, size_t index);
size_t op_text_operand(const OpText *text, size_t index);
size_t op_text_type(const OpText *text, size_t index);

// Of the text between `{{` and `}}`: the one character that it matches, or 0.
char regex_character(Slice regex);

#endif
