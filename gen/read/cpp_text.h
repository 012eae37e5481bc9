// Just enough of C++'s shape to read macro calls and the snippets that ODS holds.
#ifndef READ_CPP_TEXT_H
#define READ_CPP_TEXT_H

#include "support/diagnostics.h"

// A place in a file that only moves forward, and counts lines as it goes.
typedef struct {
  const char *path, *counted;
  int line;
} LineCounter;

Location line_counter_locate(LineCounter *counter, const char *place);

// The size of the run of letters, digits and underscores at the start.
size_t cpp_name_size(const char *text);
// Passes blanks and comments.
const char *cpp_skip_blanks(const char *text);
// Without comments, and without blanks but for one between two names.
const char *cpp_compact(Arena *arena, Slice text);

// Reads from an opening bracket to its partner, and returns what follows; null when it has none.
// The items between its own commas are appended in compact form.
const char *cpp_read_list(Arena *arena, const char *open, Strings *items);

// Passes blanks, comments, preprocessor lines and what `#if 0` leaves out.
const char *cpp_next_macro(Arena *arena, const char *text);

typedef struct {
  const char *name;
  Strings arguments; // In compact form.
} MacroCall;

typedef VEC(MacroCall) MacroCalls;

// The entries of a .def file. Lines of another form are passed over.
MacroCalls cpp_macro_calls(Arena *arena, const char *text);

#endif
