#include "emit/pool.h"

json_t *pool_object(Arena *arena, Pool *pool, Slice key, bool *is_new) {
  MapEntry *entry = map_entry_copied(arena, &pool->objects, key);
  *is_new = !entry->value;
  if (*is_new) {
    entry->value = json_push(pool->list, json_object());
    json_put_int(entry->value, "number", (int64_t)json_array_size(pool->list) - 1);
  }
  return entry->value;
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
