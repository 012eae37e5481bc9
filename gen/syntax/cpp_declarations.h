// Which declaration each name in a C++ file means, as far as the tokens tell.
#ifndef SYNTAX_CPP_DECLARATIONS_H
#define SYNTAX_CPP_DECLARATIONS_H

#include "syntax/tokens.h"

// For each token, the one that declares its name and is in scope there, or 0. A macro sees only its
// own.
const uint32_t *cpp_find_declarations(Arena *arena, const Tokens *tokens);

#endif
