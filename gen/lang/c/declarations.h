// Which declaration each name in a C++ file means, as far as the tokens tell.
#ifndef LANG_C_DECLARATIONS_H
#define LANG_C_DECLARATIONS_H

#include "syntax/tokens.h"

// For each token of the range, the one that declares its name and is in scope there, or 0. A macro
// sees only its own.
const uint32_t *cpp_find_declarations(Arena *arena, const Tokens *tokens, TokenRange range);

#endif
