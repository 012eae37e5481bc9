// The preprocessor directives of a C file.
#ifndef SCAN_DIRECTIVES_H
#define SCAN_DIRECTIVES_H

#include "syntax/use.h"

typedef struct {
  size_t offset;    // Of its `#`.
  const char *name; // "if", "define"
  const char *text; // The rest, on one line and without comments.
} Directive;

typedef VEC(Directive) Directives;

Directives directives_read(Arena *arena, Slice text);

#endif
