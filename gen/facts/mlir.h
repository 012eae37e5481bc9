// Reads the `mlir` section of the facts.
#ifndef FACTS_MLIR_H
#define FACTS_MLIR_H

#include "facts/facts.h"
#include "model/model.h"

// Errors go to the facts' diagnostics.
void read_mlir_facts(Facts *facts, Model *model);

#endif
