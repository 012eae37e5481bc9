// The m, n and k of a matrix op that did not state them, from its operands' types.
#ifndef BUMP_SHAPE_H
#define BUMP_SHAPE_H

#include "bump/editor.h"

// The types are MLIR text, or null where they are not known. Returns null and sets `size`, or
// returns why the dimension cannot be told.
const char *infer_dimension(const Editor *editor, const char *dimension, const char *source_type,
                            const char *accumulator_type, int64_t *size);

// Whether a migration lets infer_dimension() answer for this attribute.
bool can_infer_dimension(const Transition *transition, const char *name);

#endif
