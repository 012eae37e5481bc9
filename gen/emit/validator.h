// What the C tables and a dialect both ship to judge a call: the plain C files in
// templates/validator/, and the tables that those read, which amdgcn_rules.h there describes.
#ifndef EMIT_VALIDATOR_H
#define EMIT_VALIDATOR_H

#include "emit/emit.h"

// Puts them in the scope. An intrinsic's id is its place in the list.
void validator_put(const Emission *emission, const Intrinsics *intrinsics, json_t *scope);
// One of the tables: the faults of each kind of immediate.
json_t *validator_kind_rules(const Emission *emission);

#endif
