// What intrinsics/syntax.yaml says.
#ifndef MODEL_SYNTAX_FACTS_H
#define MODEL_SYNTAX_FACTS_H

#include "support/map.h"

typedef struct {
  // The names of the custom directives that read `16x16x4`, `[%a, 4]`, and `2` or `gfx942<nt>`.
  Strings dimension_lists, index_lists, integers_or_enums;
  Map enum_prefixes;     // From an enum's name.
  Map formats;           // From the name of an op that C++ parses, to a format that reads the same.
  Map spelt_directives;  // From a custom directive's name, to such a format with $0, $1 and so on.
  Map short_names;       // From "call" to "func.call".
  Strings open_dialects; // Those to which projects add ops.
} SyntaxFacts;

#endif
