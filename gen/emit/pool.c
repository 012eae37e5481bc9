#include "emit/pool.h"

json_t *pool_object(Arena *arena, Pool *pool, Slice key, bool *is_new) {
  json_t *object = map_get_slice(&pool->objects, key);
  *is_new = !object;
  if (object)
    return object;
  object = json_push(pool->list, json_object());
  json_put_int(object, "number", (int64_t)json_array_size(pool->list) - 1);
  key.data = arena_copy(arena, key.data, key.size);
  map_entry(arena, &pool->objects, key)->value = object;
  return object;
}

Slice pool_key_of_types(Arena *arena, const Types *types) {
  Buffer key = {.arena = arena};
  VEC_FOR (type, types) {
    int fields[] = {(int)type->kind, type->lanes, type->bits, type->address_space};
    buffer_append(&key, (const char *)fields, sizeof fields);
  }
  return buffer_slice(&key);
}

Slice pool_key_of_chips(const Chips *chips) {
  return (Slice){(const char *)chips->items, chips->count * sizeof *chips->items};
}
