// How the generic form tells which of its values belong to which operand.
#ifndef SYNTAX_SEGMENTS_H
#define SYNTAX_SEGMENTS_H

#include "syntax/instance.h"
#include "syntax/op_text.h"

#define SEGMENT_SIZES "operandSegmentSizes"

bool is_segment_sizes(const char *name);
// Whether its generic form must have that entry.
bool op_lists_segments(const Op *op);
// The number of values for each argument; empty when the text does not tell.
Ints segments_read(Arena *arena, const Format *format, const OpText *text);
// The entry's value, `array<i32: 1, 0, 2>`; null when a wildcard hides an operand that may be any.
const char *segments_text(Arena *arena, const Instance *instance);

#endif
