// Turns a root file and its includes into one stream of tokens.
#ifndef TABLEGEN_LEXER_H
#define TABLEGEN_LEXER_H

#include "tablegen/source.h"

#define KEYWORDS(X)                                                                                \
  X(ASSERT, "assert")                                                                              \
  X(BIT, "bit")                                                                                    \
  X(BITS, "bits")                                                                                  \
  X(CLASS, "class")                                                                                \
  X(CODE, "code")                                                                                  \
  X(DAG, "dag")                                                                                    \
  X(DEF, "def")                                                                                    \
  X(DEFM, "defm")                                                                                  \
  X(DEFSET, "defset")                                                                              \
  X(DEFTYPE, "deftype")                                                                            \
  X(DEFVAR, "defvar")                                                                              \
  X(DUMP, "dump")                                                                                  \
  X(ELSE, "else")                                                                                  \
  X(FALSE, "false")                                                                                \
  X(FIELD, "field")                                                                                \
  X(FOREACH, "foreach")                                                                            \
  X(IF, "if")                                                                                      \
  X(IN, "in")                                                                                      \
  X(INCLUDE, "include")                                                                            \
  X(INT, "int")                                                                                    \
  X(LET, "let")                                                                                    \
  X(LIST, "list")                                                                                  \
  X(MULTICLASS, "multiclass")                                                                      \
  X(STRING, "string")                                                                              \
  X(THEN, "then")                                                                                  \
  X(TRUE, "true")

// Punctuation is its own character.
typedef int TokenKind;
enum {
  TOKEN_IDENTIFIER, // So that a new symbol is one.
  TOKEN_END,
  TOKEN_INTEGER,
  TOKEN_BINARY,
  TOKEN_QUOTED,
  TOKEN_CODE_BLOCK,
  TOKEN_DAG_NAME,
  TOKEN_OPERATOR,
  TOKEN_ELLIPSIS,
  TOKEN_BEFORE_KEYWORDS = 127,
#define X(name, spelling) TOKEN_##name,
  KEYWORDS(X)
#undef X
};

typedef struct {
  TokenKind kind;
  Place place;
  Slice spelling;
  union {
    Symbol *symbol; // Of an identifier, a keyword or an operator.
    int64_t integer;
    Slice text; // Of a string, a code block or a dag name; NUL-terminated.
  };
} Token;

// An #ifdef or #ifndef that is still open.
typedef struct {
  Place place;
  const Symbol *guard; // Its macro, if it is an #ifndef that opens the file.
  bool has_else;
} Conditional;

typedef struct {
  SourceFile *file;
  const char *cursor, *first_token;
  Place start;
  size_t outer_conditionals;
} Input;

typedef struct {
  Tablegen *tablegen;
  Token token;
  Input input;
  VEC(Input) includers;
  VEC(Conditional) conditionals;
  // The end of the included file that the token before this one was the last of; else 0.
  Place end_of_include;
} Lexer;

// lexer.c
// Leaves the first token in `token`.
void td_lexer_start(Lexer *lexer, Tablegen *tablegen, SourceFile *file);
void td_lexer_advance(Lexer *lexer);
// Skips blanks and comments. Line ends count as blanks if `crossed_line` is given, and set it.
const char *td_skip_blanks(Lexer *lexer, const char *at, bool *crossed_line);
const char *td_skip_word(const char *at);

static inline Place td_place_of(const Lexer *lexer, const char *at) {
  return lexer->input.start + (Place)(at - lexer->input.file->text.data);
}

// preprocessor.c
// With the cursor on a `#` that starts a line: obeys the directive, or returns false if it is none.
bool td_preprocess(Lexer *lexer);
void td_check_conditionals_closed(Lexer *lexer);

#endif
