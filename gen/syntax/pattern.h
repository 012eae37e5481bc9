// FileCheck lines about one op: whether they match a printed op, and how to make them match.
#ifndef SYNTAX_PATTERN_H
#define SYNTAX_PATTERN_H

#include "syntax/op_text.h"
#include "syntax/word.h"

// Replaces the dot of a wildcard when the text that used to end its match is gone.
#define RESTRAINED_CHARACTER "[^ ,)]"

// The text of each line. The first starts after the op's name.
Strings pattern_lines(Arena *arena, const OpText *text);

// As FileCheck would match them: each line takes the longest text at the first place it fits. A
// variable matches only itself, and a regular expression other than a wildcard any one word.
bool pattern_matches(Arena *arena, const Strings *lines, const Words *printed);

typedef enum {
  STYLE_PLAIN,
  STYLE_LOOSE, // No blank stays beside a wildcard.
  STYLE_TIGHT, // A wildcard before words that are gone may not match what takes their place.
  STYLE_COUNT,
} PatternStyle;

// The lines that say of the new words all that the old ones said. A line that is left with nothing
// to say is empty.
Strings pattern_compose(Arena *arena, const OpText *text, const Words *old, const Words *new,
                        PatternStyle style);

#endif
