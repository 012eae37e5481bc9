// MLIR's passes for AMDGPU, with their options and the functions that create them.
#ifndef READ_PASSES_H
#define READ_PASSES_H

#include "model/declaration.h"
#include "read/tree.h"

bool read_passes(Tree *tree, const HelperFiles *files, Declarations *passes);

#endif
