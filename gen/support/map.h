// A hash map from strings to pointers, in an arena. A zeroed one is empty.
// It cannot be iterated, so that no output depends on hash order.
#ifndef SUPPORT_MAP_H
#define SUPPORT_MAP_H

#include "support/text.h"

typedef struct {
  const char *key;
  uint32_t size, hash;
  void *value;
} MapEntry;

typedef struct {
  MapEntry *entries;
  size_t count, capacity;
} Map;

// A key from an object that has no padding.
#define SLICE_OF_BYTES(object) ((Slice){(const char *)&(object), sizeof(object)})

void *map_get(const Map *map, const char *key);
void *map_get_slice(const Map *map, Slice key);
// The key is not copied.
void map_put(Arena *arena, Map *map, const char *key, const void *value);
// Finds or adds the key's entry; a new one has a null value. Valid until the next addition.
MapEntry *map_entry(Arena *arena, Map *map, Slice key);
// The same, but a new entry gets a copy of the key.
MapEntry *map_entry_copied(Arena *arena, Map *map, Slice key);
// The same for a map whose keys are all addresses.
MapEntry *map_entry_for(Arena *arena, Map *map, const void *address);
// The pool's one NUL-terminated copy of the text, so that equal texts are equal pointers.
const char *map_intern(Arena *arena, Map *pool, Slice text);

#endif
