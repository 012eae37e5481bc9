// Finds what a misspelt name was meant to be.
#ifndef SUPPORT_SUGGEST_H
#define SUPPORT_SUGGEST_H

#include "support/text.h"

// Insertions, deletions, replacements and swaps of neighbours, ignoring letter case.
// Anything above `limit` is given as limit + 1.
size_t edit_distance(const char *left, const char *right, size_t limit);

// Up to `most` candidates that are near enough to have been meant, nearest first.
Strings suggest_nearest(Arena *arena, const char *name, const Strings *candidates, size_t most);

// "; did you mean 'x'?" for the end of a message, or "" when nothing is near.
const char *suggest_hint(Arena *arena, const char *name, const Strings *candidates);

#endif
