// Intrinsics in words and columns, for `list`, `show` and the generated reference.
#ifndef EMIT_CARD_H
#define EMIT_CARD_H

#include "model/model.h"
#include "support/json.h"

// One line's worth: name, family, shape, element types and chips. A new reference.
json_t *card_summary(Arena *arena, const Model *model, const Intrinsic *intrinsic);

// The summary, with its operands, its ops and builtins, and these of its variants.
json_t *card_details(Arena *arena, const Model *model, const Intrinsic *intrinsic,
                     const Variants *variants);
// For each operand whose values take a table: a kind_card() with its `operand`.
json_t *card_value_tables(Arena *arena, const Model *model, const Intrinsic *intrinsic,
                          const Chip *chip);

#endif
