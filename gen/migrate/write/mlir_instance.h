// Writes the Moves of an op as an Instance of the new op, for code and FileCheck lines alike.
#ifndef MIGRATE_WRITE_MLIR_INSTANCE_H
#define MIGRATE_WRITE_MLIR_INSTANCE_H

#include "migrate/editor.h"

// `arguments` are those of `old`. It refuses the editor's site where the result cannot be told, and
// adds the statements that new operands need.
Instance instance_after(Editor *editor, const Instance *old, const SiteArguments *arguments);

#endif
