// Joins ops and builtins to their intrinsics, in both directions.
#ifndef RESOLVE_BINDINGS_H
#define RESOLVE_BINDINGS_H

#include "model/model.h"

// Call it once, after the variants are resolved.
void resolve_bindings(Model *model);

#endif
