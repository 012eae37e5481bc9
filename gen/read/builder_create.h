// Finds out from MLIR's Builders.h whether `builder.create<Op>(...)` is still the way to make an
// op.
#ifndef READ_BUILDER_CREATE_H
#define READ_BUILDER_CREATE_H

#include "model/model.h"
#include "read/tree.h"

// A tree without the header is no error: Model.builder_create stays unknown.
bool read_builder_create(Tree *tree, Model *model);

#endif
