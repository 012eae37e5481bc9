// A kind of operand as `show` and the reference list it.
#ifndef EMIT_KIND_CARD_H
#define EMIT_KIND_CARD_H

#include "model/model.h"
#include "support/json.h"

// "0=low, 1=high" or "0..15"; empty when it takes a table to say.
const char *kind_card_line(Arena *arena, const Model *model, const OperandKind *kind);
// Its `rows`, each with `value`, `name`, `chips` and all three in a `line`. A chip, if not null,
// leaves out what it lacks.
json_t *kind_card(Arena *arena, const Model *model, const OperandKind *kind, const Chip *chip);

#endif
