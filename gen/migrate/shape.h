// What the instructions tell of a matrix op's shape, where the op does not state it.
#ifndef MIGRATE_SHAPE_H
#define MIGRATE_SHAPE_H

#include "migrate/editor.h"

// Returns null and sets `size`, or returns why the dimension cannot be told.
const char *infer_dimension(const Editor *editor, const char *dimension,
                            const SiteArguments *arguments, int64_t *size);
// Whether the attribute counts the blocks, and every instruction of the op's shape has its default.
bool shape_implies_default(const Editor *editor, const Instance *op, size_t field);

// Whether a migration lets infer_dimension() answer for this attribute.
bool can_infer_dimension(const Transition *transition, const char *name);
// See Migration.integer_only.
void refuse_integer_flags_on_floats(Editor *editor, const SiteArguments *arguments);

#endif
