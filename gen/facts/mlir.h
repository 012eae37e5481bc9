// Reads the `mlir` section of the facts.
#ifndef FACTS_MLIR_H
#define FACTS_MLIR_H

#include "facts/facts.h"
#include "model/mlir.h"

// Errors go to the facts' diagnostics.
void read_mlir_facts(Facts *facts, MlirFacts *mlir);

#endif
