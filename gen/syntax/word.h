// An op's text as a row of words. The parser tells those that it read, and the printer makes new
// ones; an edit is the difference of two rows.
#ifndef SYNTAX_WORD_H
#define SYNTAX_WORD_H

#include "syntax/instance.h"

typedef enum { WORD_LITERAL, WORD_VALUE, WORD_TYPE, WORD_WILDCARD, WORD_LINE_END } WordKind;

typedef struct {
  WordKind kind;
  const char *text; // Of a hidden value or type, something to stand in its place.
  Span origin;      // Where it, or the value that it was made from, was read.
  Presence presence;
  bool has_blank;    // MLIR prints one before it.
  bool is_asserted;  // It gives an attribute's value, which a pattern must go on saying.
  bool is_dimension; // It is a part of `16x16x4`.
  bool in_entry;     // It is a part of a dictionary's entry, or the comma between two.
  bool runs_on;      // See Lexeme.
} Word;

typedef VEC(Word) Words;

// What lies between two words that both rows have.
typedef struct {
  size_t old_first, old_end, new_first, new_end;
} Stretch;

typedef VEC(Stretch) Stretches;

// Pairs as many words as can be: literals by their text, and the rest by their origin. A pair
// follows each stretch but the last.
Stretches words_align(Arena *arena, const Words *old, const Words *new);
// With MLIR's blanks, the first included.
const char *words_text(Arena *arena, const Words *words);

#endif
