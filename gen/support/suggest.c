#include "support/suggest.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 255, MOST_EDITS = 6 };

static size_t smaller(size_t left, size_t right) {
  return left < right ? left : right;
}

static bool same_letter(char left, char right) {
  return tolower((unsigned char)left) == tolower((unsigned char)right);
}

size_t edit_distance(const char *left, const char *right, size_t limit) {
  size_t left_size = strlen(left);
  size_t right_size = strlen(right);
  if (right_size > LONGEST_NAME || left_size > right_size + limit || right_size > left_size + limit)
    return limit + 1;
  size_t rows[3][LONGEST_NAME + 1];
  for (size_t j = 0; j <= right_size; ++j)
    rows[0][j] = j;
  for (size_t i = 1; i <= left_size; ++i) {
    size_t *row = rows[i % 3];
    const size_t *above = rows[(i + 2) % 3];
    const size_t *two_above = rows[(i + 1) % 3];
    size_t least = row[0] = i;
    for (size_t j = 1; j <= right_size; ++j) {
      row[j] = smaller(smaller(above[j], row[j - 1]) + 1,
                       above[j - 1] + !same_letter(left[i - 1], right[j - 1]));
      if (i > 1 && j > 1 && same_letter(left[i - 1], right[j - 2]) &&
          same_letter(left[i - 2], right[j - 1]))
        row[j] = smaller(row[j], two_above[j - 2] + 1);
      least = smaller(least, row[j]);
    }
    if (least > limit)
      return limit + 1;
  }
  return smaller(rows[left_size % 3][right_size], limit + 1);
}

Strings suggest_nearest(Arena *arena, const char *name, const Strings *candidates, size_t most) {
  size_t limit = smaller(1 + (strlen(name) / 4), MOST_EDITS);
  Strings by_distance[MOST_EDITS + 1] = {{0}};
  VEC_FOR (candidate, candidates) {
    size_t distance = edit_distance(name, *candidate, limit);
    if (distance <= limit)
      VEC_PUSH(arena, &by_distance[distance], *candidate);
  }
  Strings nearest = {0};
  for (size_t distance = 0; distance <= limit; ++distance)
    VEC_FOR (candidate, &by_distance[distance])
      if (nearest.count < most)
        strings_add_unique(arena, &nearest, *candidate);
  return nearest;
}

const char *suggest_hint(Arena *arena, const char *name, const Strings *candidates) {
  Strings nearest = suggest_nearest(arena, name, candidates, 1);
  return nearest.count ? text_format(arena, "; did you mean '%s'?", nearest.items[0]) : "";
}
