// Reads Clang's AMDGPU builtins from whichever of BuiltinsAMDGPU.{td,def,inc} the tree has.
#ifndef READ_BUILTINS_H
#define READ_BUILTINS_H

#include "model/model.h"
#include "read/tree.h"

// A tree without Clang is no error: Model.has_builtins stays false. Prototypes that are beyond us
// cost one warning.
bool read_builtins(Tree *tree, Model *model);

#endif
