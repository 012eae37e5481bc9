// Source text with one kind of line end.
#ifndef SYNTAX_LINE_ENDS_H
#define SYNTAX_LINE_ENDS_H

#include "support/text.h"

// A lone CR ends a line, as it does for LLVM. This turns each into an LF, so that the scanners need
// to know only that. Offsets stay the same, and the bytes are copied only if they have a lone CR.
Slice source_text_of(Arena *arena, Slice bytes);
// file_read(), and then source_text_of().
bool source_text_read(Arena *arena, const char *path, Slice *text);

#endif
