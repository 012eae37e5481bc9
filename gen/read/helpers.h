// The public declarations in MLIR's hand-written headers for AMDGPU.
#ifndef READ_HELPERS_H
#define READ_HELPERS_H

#include "model/declaration.h"
#include "read/tree.h"

bool read_helpers(Tree *tree, const HelperFiles *files, Declarations *helpers);

#endif
