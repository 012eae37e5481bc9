// The least edits that turn the written words of an op into new ones. Line breaks and comments
// stay.
#ifndef SYNTAX_SPLICE_H
#define SYNTAX_SPLICE_H

#include "syntax/op_text.h"
#include "syntax/word.h"

typedef struct {
  Span span; // May be empty.
  const char *text;
} Replacement;

typedef VEC(Replacement) Replacements;

typedef struct {
  Replacements replacements;
  const char *text; // The op's, with them made.
} Splice;

Splice splice_words(Arena *arena, const OpText *text, const Words *old, const Words *new);

#endif
