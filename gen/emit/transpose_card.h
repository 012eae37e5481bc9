// What `layout` prints for a transposing load.
#ifndef EMIT_TRANSPOSE_CARD_H
#define EMIT_TRANSPOSE_CARD_H

#include "model/model.h"
#include "support/json.h"

// What each lane gets, and the operands on the target that the load can fill. With `lines` for
// text, or else with lane tables and bases.
json_t *transpose_card(Arena *arena, const Model *model, const Transpose *transpose, Target target,
                       bool as_text);

#endif
