// Reads Intrinsics.td, without the other targets' files, into the model.
#ifndef READ_INTRINSICS_H
#define READ_INTRINSICS_H

#include "model/model.h"
#include "read/tree.h"

// A property or a type that we do not know costs one warning, which names its users.
bool read_intrinsics(Tree *tree, Model *model);

#endif
