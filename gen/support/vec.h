// Growable arrays in an arena. A zeroed one is empty.
#ifndef SUPPORT_VEC_H
#define SUPPORT_VEC_H

#include "support/arena.h"

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define VEC(type)                                                                                  \
  struct {                                                                                         \
    type *items;                                                                                   \
    size_t count, capacity;                                                                        \
  }

typedef VEC(const char *) Strings;
typedef VEC(int) Ints;

static inline void *vec_make_room(Arena *arena, void *items, size_t count, size_t *capacity,
                                  size_t item_size) {
  if (count < *capacity)
    return items;
  *capacity = count ? count * 2 : 4;
  return arena_grow(arena, items, count * item_size, *capacity * item_size);
}

// An empty vector with room for `count` items.
#define VEC_WITH_ROOM(arena, type, count) {ARENA_ARRAY(arena, type, count), 0, (count)}

// Appends a value. Pointers into the vector do not survive this.
#define VEC_PUSH(arena, vec, ...)                                                                  \
  do {                                                                                             \
    __typeof__(*(vec)->items) vec_pushed = (__VA_ARGS__);                                          \
    __typeof__(vec) vec_target = (vec);                                                            \
    vec_target->items = (__typeof__(vec_target->items))vec_make_room(                              \
        (arena), (void *)vec_target->items, vec_target->count, &vec_target->capacity,              \
        sizeof(vec_pushed));                                                                       \
    vec_target->items[vec_target->count++] = vec_pushed;                                           \
  } while (0)

// Loops with `item` pointing at each element.
#define VEC_FOR(item, vec)                                                                         \
  for (__typeof__(*(vec)->items) *item = (vec)->items;                                             \
       (vec)->count && item != (vec)->items + (vec)->count; ++item)

#define VEC_SORT(vec, compare)                                                                     \
  do {                                                                                             \
    if ((vec)->count > 1)                                                                          \
      qsort((void *)(vec)->items, (vec)->count, sizeof(*(vec)->items), (compare));                 \
  } while (0)

#endif
