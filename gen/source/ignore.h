// Patterns in .gitignore syntax.
#ifndef SOURCE_IGNORE_H
#define SOURCE_IGNORE_H

#include "support/text.h"

typedef struct {
  Strings segments; // One that may stand at any depth starts with "**".
  bool negated, directories_only;
} IgnorePattern;

// The patterns of one file, over those of the folders above it.
typedef struct IgnoreList {
  const struct IgnoreList *outer;
  const char *directory; // Absolute, like the paths that are tried against it.
  VEC(IgnorePattern) patterns;
} IgnoreList;

// Returns `outer`, which may be null, when the text has no pattern.
const IgnoreList *ignore_parse(Arena *arena, const IgnoreList *outer, const char *directory,
                               Slice text);
// The folders above the path are not looked at.
bool ignore_matches(Arena *arena, const IgnoreList *list, const char *path, bool is_directory);

#endif
