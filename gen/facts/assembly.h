// Reads intrinsics/assembly.yaml, and indexes the back end's mnemonics.
#ifndef FACTS_ASSEMBLY_H
#define FACTS_ASSEMBLY_H

#include "facts/facts.h"
#include "model/model.h"

// The model must have its kinds.
void read_assembly_facts(Facts *facts, Model *model);

#endif
