// A JSON list in which equal values stand once, and are referred to by their number.
#ifndef EMIT_POOL_H
#define EMIT_POOL_H

#include "model/chip.h"
#include "model/type.h"
#include "support/json.h"
#include "support/map.h"

// Start one with an empty `list`, which owns the objects.
typedef struct {
  json_t *list;
  Map objects;
} Pool;

// The key's object, borrowed. When `*is_new`, it holds only its `number`, for the caller to fill.
json_t *pool_object(Arena *arena, Pool *pool, Slice key, bool *is_new);

// The types must be fixed ones.
Slice pool_key_of_types(Arena *arena, const Types *types);
Slice pool_key_of_chips(const Chips *chips);

#endif
