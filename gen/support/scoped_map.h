// A map whose latest entries can be taken back, for names in nested scopes. A zeroed one is empty.
#ifndef SUPPORT_SCOPED_MAP_H
#define SUPPORT_SCOPED_MAP_H

#include "support/map.h"

typedef struct {
  Map visible;
  VEC(MapEntry) hidden; // For each put, the entry as it was.
} ScopedMap;

// The key is not copied.
void scoped_map_put(Arena *arena, ScopedMap *map, Slice key, const void *value);
// Where a scope starts.
size_t scoped_map_mark(const ScopedMap *map);
// Takes back all that was put since the mark.
void scoped_map_close(Arena *arena, ScopedMap *map, size_t mark);

#endif
