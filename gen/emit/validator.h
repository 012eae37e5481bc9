// What the C tables and a dialect both ship to judge a call: the files of validator/, and the
// tables that those read. validator/amdgcn_rules.h describes the tables.
#ifndef EMIT_VALIDATOR_H
#define EMIT_VALIDATOR_H

#include "emit/emit.h"

// Puts them in the scope. An intrinsic's id is its place in the list.
void validator_put(const Emission *emission, const Intrinsics *intrinsics, json_t *scope);
// One of the tables: the faults of each kind of immediate.
json_t *validator_kind_rules(const Emission *emission);

#endif
