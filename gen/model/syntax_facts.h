// What intrinsics/syntax.yaml says.
#ifndef MODEL_SYNTAX_FACTS_H
#define MODEL_SYNTAX_FACTS_H

#include "support/map.h"

typedef struct {
  // The names of the custom directives that read `16x16x4`, `[%a, 4]`, and `2` or `gfx942<nt>`.
  Strings dimension_lists, index_lists, integers_or_enums;
  Map enum_prefixes; // From an enum's name.
  Map formats;       // From the name of an op that C++ parses, to a format that reads the same.
} SyntaxFacts;

#endif
