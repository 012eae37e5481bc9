// Macro calls and lists in a tree's C++ files, and the snippets of C++ that ODS holds.
#ifndef READ_CPP_TEXT_H
#define READ_CPP_TEXT_H

#include "syntax/tokens.h"

// Without comments, and without blanks but for one between two names.
const char *cpp_compact(Arena *arena, Slice text);

// Reads from an opening bracket to its partner, and returns what follows; null when it has none.
// The items between its own commas are appended in compact form.
const char *cpp_read_list(Arena *arena, const char *open, Strings *items);

typedef struct {
  size_t offset;
  const char *name;  // "" for a line of another form.
  Strings arguments; // In compact form.
} MacroCall;

typedef VEC(MacroCall) MacroCalls;

// The entries of a .def file, without directives and what `#if 0` leaves out.
MacroCalls cpp_macro_calls(Arena *arena, Slice text);

#endif
