// Gives operands their names and kinds.
#ifndef RESOLVE_OPERANDS_H
#define RESOLVE_OPERANDS_H

#include "model/model.h"

// After the families, the dialects and the builtins.
void resolve_operands(Model *model, const OperandRules *rules);

// faults.c: fills in OperandKind.faults.
void resolve_faults(Arena *arena, OperandKind *kind, const Chips *chips);

#endif
