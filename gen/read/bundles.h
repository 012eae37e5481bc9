// Reads the `bundles` section of the YAML facts.
#ifndef READ_BUNDLES_H
#define READ_BUNDLES_H

#include "model/model.h"
#include "read/facts.h"

// Joins it with what the verifier was measured to ask of llvm.assume, and with the tree's own tags.
void read_bundles(Facts *facts, Model *model);

#endif
