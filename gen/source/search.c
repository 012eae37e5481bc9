#include "source/search.h"

typedef char Block __attribute__((vector_size(16)));

enum { STRIDE = 4 * sizeof(Block) };

static Block block_equals(const char *text, char character) {
  Block block;
  memcpy(&block, text, sizeof block);
  return (Block)(block == character);
}

// Comparing three of the part's bytes in 64 places at once is
// several times as fast as glibc's memmem().
size_t search_text(Slice text, size_t from, const char *part) {
  size_t size = strlen(part), middle = size / 2, last = size - 1;
  for (; from + last + STRIDE <= text.size; from += STRIDE) {
    const char *at = text.data + from;
    Block candidates = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < STRIDE; i += sizeof(Block))
      candidates |= block_equals(at + i, part[0]) & block_equals(at + i + middle, part[middle]) &
                    block_equals(at + i + last, part[last]);
    uint64_t halves[2];
    memcpy(halves, &candidates, sizeof halves);
    if (!(halves[0] | halves[1]))
      continue;
    for (size_t i = 0; i < STRIDE; ++i)
      if (at[i] == part[0] && memcmp(at + i, part, size) == 0)
        return from + i;
  }
  const char *found =
      from < text.size ? memmem(text.data + from, text.size - from, part, size) : NULL;
  return found ? (size_t)(found - text.data) : text.size;
}

size_t needles_next_hit(Needles *needles, Slice text, size_t from) {
  size_t hit = text.size;
  VEC_FOR (needle, needles) {
    if (needle->next < from)
      needle->next = search_text(text, from, needle->text);
    hit = needle->next < hit ? needle->next : hit;
  }
  return hit;
}

Needles needles_copy(Arena *arena, const Needles *needles) {
  Needles copy = {0};
  VEC_FOR (needle, needles)
    VEC_PUSH(arena, &copy, *needle);
  return copy;
}
