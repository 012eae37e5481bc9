// A variant's lane layouts: as data, as grids of text, and as cells to draw.
#ifndef EMIT_PICTURE_H
#define EMIT_PICTURE_H

#include "model/variant.h"
#include "support/json.h"

// Each returns a new reference. The variant must have layouts.

// For a, b and d: each lane's elements in register order, as [row, column, block].
json_t *picture_lanes(const Variant *variant);

// One block of each matrix, as lines of text and as placed, coloured cells.
json_t *picture_of_block(Arena *arena, const Variant *variant, int block);

#endif
