// The JSON of MLIR ops and Clang builtins.
#ifndef EMIT_CONTEXT_BINDINGS_H
#define EMIT_CONTEXT_BINDINGS_H

#include "model/model.h"
#include "support/json.h"

// Each returns a new list: of the ops of every loaded dialect, and of the builtins.
json_t *context_ops(const Model *model, bool with_locations);
json_t *context_builtins(Arena *arena, const Model *model, bool with_locations);

#endif
