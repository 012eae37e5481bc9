// A format as a flat list of parts with branches, so that text can be matched in every way at once.
#ifndef SYNTAX_GRAMMAR_H
#define SYNTAX_GRAMMAR_H

#include "syntax/format.h"

typedef enum {
  PART_LITERAL,
  PART_OPERAND,
  PART_TYPE,
  PART_ATTRIBUTE,
  PART_ENTRY_NAME,
  PART_ENTRY_VALUE,
  PART_ENTRY_TYPE,
  PART_OPAQUE,
  PART_BODY,
  PART_TYPE_ALIAS, // In place of a function type.
  PART_BRANCH,     // Goes on, or to `target`.
  PART_JUMP,
} PartKind;

enum { ANY_COUNT = -1, NO_FIELD = -1 };

typedef struct {
  PartKind kind;
  const char *text; // Of a literal or an opaque part.
  int field;
  int count;          // Of the operands or types that it takes.
  size_t target;      // Of an entry's name, the part after that entry.
  int anchor;         // The field whose group it is in,
  bool is_otherwise;  // or whose absence it tells.
  bool opens_clause;  // It is the keyword of an oilist's clause.
  bool in_entry;      // It is in the loop over a dictionary's entries.
  bool in_properties; // That dictionary stands between `<` and `>`.
  Spelling spelling;  // Of its entries.
} Part;

typedef VEC(Part) Grammar;

// A pattern is matched against what MLIR prints, which has one order and one spelling. `counts`
// has the number of values for each operand, or is empty.
Grammar grammar_of(Arena *arena, const Format *format, bool as_printed, const Ints *counts);

#endif
