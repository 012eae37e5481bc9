#include "support/scoped_map.h"

void scoped_map_put(Arena *arena, ScopedMap *map, Slice key, const void *value) {
  MapEntry *entry = map_entry(arena, &map->visible, key);
  VEC_PUSH(arena, &map->hidden, *entry);
  entry->value = (void *)value;
}

size_t scoped_map_mark(const ScopedMap *map) {
  return map->hidden.count;
}

void scoped_map_close(Arena *arena, ScopedMap *map, size_t mark) {
  while (map->hidden.count > mark) {
    MapEntry old = map->hidden.items[--map->hidden.count];
    map_entry(arena, &map->visible, (Slice){old.key, old.size})->value = old.value;
  }
}
