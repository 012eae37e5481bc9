// Finds what a misspelt name was meant to be.
#ifndef SUPPORT_SUGGEST_H
#define SUPPORT_SUGGEST_H

#include "support/text.h"

// Insertions, deletions, replacements and swaps of neighbours, ignoring letter case.
// Anything above `limit` is given as limit + 1.
size_t edit_distance(const char *left, const char *right, size_t limit);

enum { LETTER_CLASSES = 64 };

// How often a name has each character, which bounds its distance from another from below.
typedef struct {
  size_t size;
  uint8_t counts[LETTER_CLASSES];
} LetterCounts;

// Names that are searched many times. A zeroed one is empty.
typedef struct {
  Strings names;
  VEC(LetterCounts) letters;
} Dictionary;

typedef struct {
  const char *name;
  size_t distance;
} NearName;

typedef VEC(NearName) NearNames;

void dictionary_add(Arena *arena, Dictionary *dictionary, const char *name);
// Those within the limit, in the order in which they were added.
NearNames dictionary_near(Arena *arena, const Dictionary *dictionary, const char *name,
                          size_t limit);
// The first of the nearest; its name is null when none is within the limit.
NearName dictionary_nearest(const Dictionary *dictionary, const char *name, size_t limit);
// As suggest_hint().
const char *dictionary_hint(Arena *arena, const Dictionary *dictionary, const char *name);

// Up to `most` candidates that are near enough to have been meant, nearest first.
Strings suggest_nearest(Arena *arena, const char *name, const Strings *candidates, size_t most);

// "; did you mean 'x'?" for the end of a message, or "" when nothing is near.
const char *suggest_hint(Arena *arena, const char *name, const Strings *candidates);

#endif
