// One concrete call of an intrinsic, for the templates that write it in LLVM IR, MLIR and HIP.
#ifndef EMIT_SAMPLE_H
#define EMIT_SAMPLE_H

#include "model/model.h"
#include "support/json.h"

// The call of `variant`, or else of a form that was probed, on `target` as far as that is given.
// Null when no call is known to be right.
json_t *sample_call(Arena *arena, const Model *model, const Intrinsic *intrinsic,
                    const Variant *variant, Target target);

#endif
