// The model as JSON: what `dump` prints and what templates see. docs/templates.md lists the fields.
//
// Values are built when first asked for and then shared, since thousands of operands are alike.
// So treat them as read-only.
#ifndef EMIT_CONTEXT_H
#define EMIT_CONTEXT_H

#include "model/model.h"
#include "support/json.h"

typedef struct Context Context;

Context *context_create(Arena *arena, const Model *model);
const Model *context_model(const Context *context);

// Each returns a new reference.
json_t *context_intrinsic(Context *context, const Intrinsic *intrinsic);
json_t *context_intrinsics(Context *context, const Intrinsics *intrinsics);
json_t *context_type(Context *context, Type type);
json_t *context_type_text(Context *context, Type type);
// An object with what layout_json_put_forms() puts.
json_t *context_layout_forms(Context *context, const Variant *variant);
json_t *context_intervals(const Intervals *intervals);
// As `dump` prints them. Only these hold source locations, which must not reach generated files.
json_t *context_located_intrinsic(Context *context, const Intrinsic *intrinsic);
json_t *context_dump(Context *context, const Intrinsics *intrinsics);

#endif
