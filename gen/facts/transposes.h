// The section transposes.
#ifndef FACTS_TRANSPOSES_H
#define FACTS_TRANSPOSES_H

#include "facts/matrix_rules.h"
#include "model/model.h"

// Those of intrinsics that the model lacks are left out.
void read_transposes(Facts *facts, MatrixRules *rules, Model *model);

#endif
