// An intrinsic's availability as JSON. docs/templates.md lists the fields.
#ifndef EMIT_CONTEXT_AVAILABILITY_H
#define EMIT_CONTEXT_AVAILABILITY_H

#include "model/model.h"
#include "support/json.h"

json_t *context_availability(Arena *arena, const Model *model, const Intrinsic *intrinsic);

#endif
