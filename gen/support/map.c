#include "support/map.h"

#include <string.h>

// Fewer than eight bytes, by overlapping reads: a loop over them would be mispredicted.
static inline uint64_t short_word(const char *text, size_t size) {
  const unsigned char *bytes = (const unsigned char *)text;
  uint32_t first;
  uint32_t last;
  if (size < sizeof first)
    return size ? (uint64_t)bytes[0] << 16 | (uint64_t)bytes[size / 2] << 8 | bytes[size - 1] : 0;
  memcpy(&first, bytes, sizeof first);
  memcpy(&last, bytes + size - sizeof last, sizeof last);
  return (uint64_t)first << 32 | last;
}

static uint64_t mix(uint64_t hash, uint64_t word) {
  const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
  hash = (hash ^ word) * golden_ratio;
  return hash ^ hash >> 32;
}

// A product's bit depends only on lower ones, so the last bytes need a second round.
static uint32_t finish(uint64_t hash, uint64_t word) {
  return (uint32_t)mix(mix(hash, word), 0);
}

static uint64_t word_at(const char *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

static inline uint32_t hash_of(Slice key) {
  if (key.size < sizeof(uint64_t))
    return finish(key.size, short_word(key.data, key.size));
  uint64_t hash = key.size;
  const char *last = key.data + key.size - sizeof(uint64_t);
  for (const char *at = key.data; at < last; at += sizeof(uint64_t))
    hash = mix(hash, word_at(at));
  return finish(hash, word_at(last));
}

// For keys of one size. Most are too short to repay a call of memcmp.
static inline bool are_equal(const char *left, const char *right, size_t size) {
  if (size < sizeof(uint64_t))
    return short_word(left, size) == short_word(right, size);
  size_t last = size - sizeof(uint64_t);
  for (size_t at = 0; at < last; at += sizeof(uint64_t))
    if (word_at(left + at) != word_at(right + at))
      return false;
  return word_at(left + last) == word_at(right + last);
}

static inline MapEntry *find_slot(const Map *map, Slice key, uint32_t hash) {
  size_t mask = map->capacity - 1;
  for (size_t index = hash & mask;; index = (index + 1) & mask) {
    MapEntry *entry = &map->entries[index];
    if (!entry->key || (entry->hash == hash && entry->size == key.size &&
                        are_equal(entry->key, key.data, key.size)))
      return entry;
  }
}

// A small map is kept half empty for speed. In a large one, memory counts for more.
static inline bool is_full(const Map *map) {
  enum { LARGE_CAPACITY = 1 << 16 };
  return map->count * 2 >= map->capacity &&
         (map->capacity < LARGE_CAPACITY || map->count * 4 >= map->capacity * 3);
}

__attribute__((noinline)) static void grow(Arena *arena, Map *map) {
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
  return map->count ? find_slot(map, key, hash_of(key))->value : NULL;
}

void *map_get(const Map *map, const char *key) {
  return map_get_slice(map, slice_of(key));
}

MapEntry *map_entry(Arena *arena, Map *map, Slice key) {
  if (is_full(map))
    grow(arena, map);
  uint32_t hash = hash_of(key);
  MapEntry *entry = find_slot(map, key, hash);
  if (!entry->key) {
    *entry = (MapEntry){.key = key.data, .size = (uint32_t)key.size, .hash = hash};
    ++map->count;
  }
  return entry;
}

MapEntry *map_entry_copied(Arena *arena, Map *map, Slice key) {
  size_t count = map->count;
  MapEntry *entry = map_entry(arena, map, key);
  if (map->count > count)
    entry->key = text_copy(arena, key.data, key.size);
  return entry;
}

MapEntry *map_entry_for(Arena *arena, Map *map, const void *address) {
  if (is_full(map))
    grow(arena, map);
  // A null key would mark a free entry.
  static const char no_address;
  const char *key = address ? address : (const void *)&no_address;
  uint32_t hash = finish(0, (uintptr_t)key);
  size_t mask = map->capacity - 1, index = hash & mask;
  while (map->entries[index].key && map->entries[index].key != key)
    index = (index + 1) & mask;
  MapEntry *entry = &map->entries[index];
  if (!entry->key) {
    *entry = (MapEntry){.key = key, .hash = hash};
    ++map->count;
  }
  return entry;
}

void map_put(Arena *arena, Map *map, const char *key, const void *value) {
  map_entry(arena, map, slice_of(key))->value = (void *)value;
}

const char *map_intern(Arena *arena, Map *pool, Slice text) {
  MapEntry *entry = map_entry_copied(arena, pool, text);
  entry->value = (void *)entry->key;
  return entry->key;
}
