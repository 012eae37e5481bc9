// Writes a lock file: what was read from an LLVM tree, without paths or line numbers.
#ifndef LOCK_WRITE_H
#define LOCK_WRITE_H

#include "model/model.h"

Slice emit_lock(Arena *arena, const Model *model);

// Reports a file that a new lock must not replace, because it is not a lock.
bool lock_check_replaceable(Arena *arena, const char *path, Diagnostics *diagnostics);

#endif
