// Applies a Transition to an Instance. This is the same for every syntax.
#ifndef MIGRATE_APPLY_H
#define MIGRATE_APPLY_H

#include "migrate/editor.h"
#include "syntax/instance.h"

// Returns the use as an instance of the new op. It refuses the editor's site where that cannot be
// told, and adds the statements that new operands need.
Instance apply_transition(Editor *editor, Arena *arena, const Instance *old);

#endif
