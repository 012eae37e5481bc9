// The Make rule that tells a build tool when to generate again.
#ifndef EMIT_DEPFILE_H
#define EMIT_DEPFILE_H

#include "support/diagnostics.h"

// Takes absolute paths for the inputs.
const char *depfile_text(Arena *arena, const Strings *targets, const Strings *inputs);
// Reports a file that is neither empty nor such a rule.
bool depfile_check_replaceable(Arena *arena, const char *path, Diagnostics *diagnostics);

#endif
