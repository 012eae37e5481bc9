// The instructions that an intrinsic without variants becomes: the back end's, or an overlay's.
#ifndef FACTS_MNEMONICS_H
#define FACTS_MNEMONICS_H

#include "facts/facts.h"
#include "model/model.h"

// Sets Intrinsic.mnemonics. An entry for an intrinsic that this LLVM lacks is passed over.
void read_mnemonics(Facts *facts, Model *model);

#endif
