// The `mnemonics` section of the facts.
#ifndef READ_MNEMONICS_H
#define READ_MNEMONICS_H

#include "model/model.h"
#include "read/facts.h"

// Sets Intrinsic.mnemonics. An entry for an intrinsic that this LLVM lacks is passed over.
void read_mnemonics(Facts *facts, Model *model);

#endif
