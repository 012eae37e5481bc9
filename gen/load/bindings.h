// Reads what binds the intrinsics: MLIR's dialects and Clang's builtins. Neither depends on the
// intrinsics or the facts, so from files on disk they are read meanwhile, on a second thread.
#ifndef LOAD_BINDINGS_H
#define LOAD_BINDINGS_H

#include "facts/facts.h"
#include "model/model.h"
#include "read/tree.h"

// Where a model comes from: one of the two.
typedef struct {
  Tree *tree;
  const YamlNode *lock;
} Origin;

typedef struct BindingsJob BindingsJob;

// Reads ROCDL, these other dialects, and the builtins.
BindingsJob *bindings_start(Arena *arena, Origin origin, const Strings *dialects);
// Gives the model what was read, and reports what was wrong with it.
bool bindings_finish(BindingsJob *job, Model *model);
// Call it in any case before the facts' arena goes.
void bindings_wait(BindingsJob *job);

#endif
