// Where a file's MLIR names each value, found in one pass, so that no site walks the file.
#ifndef BUMP_MENTIONS_H
#define BUMP_MENTIONS_H

#include "support/map.h"
#include "syntax/tokens.h"

typedef struct Mentions Mentions;

Mentions *mentions_of(Arena *arena, const SourceFile *file);

// The integer type that the definition of the value ends with, or TYPE_UNKNOWN.
Type mentioned_type(const Mentions *mentions, Span value);
// From the definition to the end of its region.
size_t count_mentions(const Mentions *mentions, Span definition, Span value);
// For `%[[A]]` in a FileCheck line: the constant whose result an earlier line gave that name.
KnownValue mentioned_capture(Arena *arena, const Mentions *mentions, Span variable);

#endif
