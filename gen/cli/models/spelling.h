// Finds an intrinsic by any of its spellings: name, symbol, enum, builtin, op or ISA mnemonic.
#ifndef CLI_MODELS_SPELLING_H
#define CLI_MODELS_SPELLING_H

#include "model/model.h"

// Letter case does not matter. There are several when they share an instruction.
Intrinsics spelling_find(Arena *arena, const Model *model, const char *spelling);

// The intrinsic's variants on the target; only those with this spelling, when some have it.
Variants spelling_variants(Arena *arena, const Model *model, const Intrinsic *intrinsic,
                           const char *spelling, Target target);

// What a spelling that names nothing may have been meant to be, nearest first.
Strings spelling_suggestions(Arena *arena, const Model *model, const char *spelling);

#endif
