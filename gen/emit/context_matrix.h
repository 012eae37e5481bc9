// The JSON of families, shapes, variants and chips. docs/templates.md lists the fields.
#ifndef EMIT_CONTEXT_MATRIX_H
#define EMIT_CONTEXT_MATRIX_H

#include "emit/context.h"

// Each returns a new reference, which is JSON null where there is nothing to say.
json_t *context_role(const OperandRole *role);
// Those that the LLVM has.
json_t *context_chips(const Chips *chips);

// Adds family, misfit, groups, shape, matrices and variants to an intrinsic's object.
void context_put_family_facts(Context *context, Arena *arena, json_t *json,
                              const Intrinsic *intrinsic);
json_t *context_transposes(Arena *arena, const Model *model, const Intrinsic *intrinsic);
json_t *context_elements(const ElementTypes *elements);
// By the name of the chip.
json_t *context_cycles(const Variant *variant);

#endif
