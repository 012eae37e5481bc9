// Reads the `mlir` section of the facts.
#ifndef READ_MLIR_H
#define READ_MLIR_H

#include "model/mlir.h"
#include "read/facts.h"

// Errors go to the facts' diagnostics.
void read_mlir_facts(Facts *facts, MlirFacts *mlir);

#endif
