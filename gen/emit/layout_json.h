// Layouts as JSON, in the forms that docs/variants.md describes. A null layout gives null.
#ifndef EMIT_LAYOUT_JSON_H
#define EMIT_LAYOUT_JSON_H

#include "model/variant.h"
#include "support/json.h"

json_t *layout_json_index(MatrixIndex index);
// For each lane, the [row, column, block] of each position.
json_t *layout_json_lanes(const Layout *layout);
json_t *layout_json_bases(const Layout *layout);
json_t *layout_json_nested(const Layout *layout);
// How its entries are read, without where they lie.
json_t *layout_json_side(const SideLayout *side);

// Puts `bases`, `nested`, `sides`, `k_order` and `layout_source`; all null without a shape.
void layout_json_put_forms(json_t *json, const Variant *variant);

#endif
