// The preprocessor directives of a C file.
#ifndef LANG_C_DIRECTIVES_H
#define LANG_C_DIRECTIVES_H

#include "syntax/span.h"

typedef struct {
  size_t offset;    // Of its `#`.
  const char *name; // "if", "define"
  const char *text; // The rest, on one line and without comments.
} Directive;

typedef VEC(Directive) Directives;

Directives directives_read(Arena *arena, Slice text);

#endif
