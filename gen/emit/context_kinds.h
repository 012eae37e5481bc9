// What templates and `dump` see of the kinds of operand.
#ifndef EMIT_CONTEXT_KINDS_H
#define EMIT_CONTEXT_KINDS_H

#include "model/model.h"
#include "support/json.h"

json_t *context_kinds(Arena *arena, const Model *model);
// The named values of all kinds, under names for C that differ from each other.
json_t *context_constants(Arena *arena, const Model *model);

#endif
