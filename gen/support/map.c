#include "support/map.h"

#include <string.h>

// Fewer than eight bytes, by overlapping reads: a loop over them would be mispredicted.
static uint64_t last_word(const unsigned char *bytes, size_t size) {
  uint32_t first;
  uint32_t last;
  if (size < sizeof first)
    return size ? (uint64_t)bytes[0] << 16 | (uint64_t)bytes[size / 2] << 8 | bytes[size - 1] : 0;
  memcpy(&first, bytes, sizeof first);
  memcpy(&last, bytes + size - sizeof last, sizeof last);
  return (uint64_t)first << 32 | last;
}

static uint32_t hash_bytes(const void *data, size_t size) {
  const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
  const unsigned char *bytes = data;
  uint64_t hash = size;
  uint64_t word;
  for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
    memcpy(&word, bytes, sizeof word);
    hash = (hash ^ word) * golden_ratio;
    hash ^= hash >> 32;
  }
  return (uint32_t)(((hash ^ last_word(bytes, size)) * golden_ratio) >> 32);
}

static inline MapEntry *find_slot(const Map *map, Slice key, uint32_t hash) {
  size_t mask = map->capacity - 1;
  for (size_t index = hash & mask;; index = (index + 1) & mask) {
    MapEntry *entry = &map->entries[index];
    if (!entry->key || (entry->hash == hash && entry->size == key.size &&
                        memcmp(entry->key, key.data, key.size) == 0))
      return entry;
  }
}

static void grow(Arena *arena, Map *map) {
  Map old = *map;
  map->capacity = old.capacity ? old.capacity * 2 : 16;
  map->entries = ARENA_ARRAY(arena, MapEntry, map->capacity);
  size_t mask = map->capacity - 1;
  for (size_t i = 0; i < old.capacity; ++i) {
    if (!old.entries[i].key)
      continue;
    size_t index = old.entries[i].hash & mask;
    while (map->entries[index].key)
      index = (index + 1) & mask;
    map->entries[index] = old.entries[i];
  }
}

void *map_get_slice(const Map *map, Slice key) {
  return map->count ? find_slot(map, key, hash_bytes(key.data, key.size))->value : NULL;
}

void *map_get(const Map *map, const char *key) {
  return map_get_slice(map, slice_of(key));
}

MapEntry *map_entry(Arena *arena, Map *map, Slice key) {
  if (map->count * 2 >= map->capacity)
    grow(arena, map);
  uint32_t hash = hash_bytes(key.data, key.size);
  MapEntry *entry = find_slot(map, key, hash);
  if (!entry->key) {
    *entry = (MapEntry){.key = key.data, .size = (uint32_t)key.size, .hash = hash};
    ++map->count;
  }
  return entry;
}

MapEntry *map_entry_for(Arena *arena, Map *map, const void *address) {
  Slice key = {(const char *)&address, sizeof address};
  MapEntry *entry = map->count ? find_slot(map, key, hash_bytes(key.data, key.size)) : NULL;
  if (entry && entry->key)
    return entry;
  return map_entry(arena, map, (Slice){arena_copy(arena, key.data, key.size), key.size});
}

void map_put(Arena *arena, Map *map, const char *key, const void *value) {
  map_entry(arena, map, slice_of(key))->value = (void *)value;
}

const char *map_intern(Arena *arena, Map *pool, Slice text) {
  MapEntry *entry = map_entry(arena, pool, text);
  if (!entry->value) {
    entry->value = text_copy(arena, text.data, text.size);
    entry->key = entry->value;
  }
  return entry->key;
}
