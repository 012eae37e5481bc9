// What the tokens alone tell of an expression in C++ that builds MLIR: its type and its value.
// A name gets its type from its declaration in the same file. What is not plain to see is CPP_ANY.
#ifndef LANG_C_EXPRESSION_H
#define LANG_C_EXPRESSION_H

#include "model/cpp_builder.h"
#include "syntax/tokens.h"

typedef struct {
  const Tokens *tokens;
  const Map *enums;             // The names of the dialects' enums.
  const uint32_t *declarations; // See cpp_find_declarations().
  Map members;                  // The words that follow `.` or `->`.
} CppCode;

typedef struct {
  TokenRange range;
  unsigned types; // The CppTypes that it may have.
  // The integer that it is, or that it makes an attribute or a constant of.
  KnownValue constant;
  TokenRange integer; // The part of `range` that gives that integer; may be empty.
  bool is_null;
} CppExpression;

CppCode cpp_code_of(Arena *arena, const Tokens *tokens, const Map *enums);
CppExpression cpp_expression(const CppCode *code, TokenRange range);
// For a type as text, such as "::mlir::Value".
unsigned cpp_types_of_text(const CppCode *code, const char *type);
// An integer literal or a name in `constants`, which may be null.
KnownValue cpp_literal(const Map *constants, const Tokens *tokens, TokenRange range);
// Whether the text may stand for another number of arguments than it seems to, as empty text does.
bool cpp_hides_commas(const Tokens *tokens, TokenRange range, bool in_macro);
// Whether it is a name or a member, so that it can be written twice.
bool cpp_is_plain(const Tokens *tokens, TokenRange range);
// The closing brace of the block around the token, or the number of tokens.
size_t cpp_block_end(const Tokens *tokens, size_t index);

#endif
