// Reads the `bundles` section of the YAML facts.
#ifndef FACTS_BUNDLES_H
#define FACTS_BUNDLES_H

#include "facts/facts.h"
#include "model/model.h"

// Joins it with what the verifier was measured to ask of llvm.assume, and with the tree's own tags.
void read_bundles(Facts *facts, Model *model);

#endif
