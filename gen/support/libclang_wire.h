// A ClangUnit as text, to take it from the process that parsed to the one that reports.
#ifndef SUPPORT_LIBCLANG_WIRE_H
#define SUPPORT_LIBCLANG_WIRE_H

#include "support/libclang_calls.h"

const char *clang_unit_encode(Arena *arena, ClangUnit unit);
// False when the text is cut short or damaged.
bool clang_unit_decode(Arena *arena, const char *text, ClangUnit *unit);

#endif
