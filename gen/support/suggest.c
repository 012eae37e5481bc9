#include "support/suggest.h"

#include <string.h>

enum { LONGEST_NAME = 255, MOST_EDITS = 6 };

static size_t smaller(size_t left, size_t right) {
  return left < right ? left : right;
}

static unsigned folded(char character) {
  unsigned code = (unsigned char)character;
  return code - 'A' <= 'Z' - 'A' ? code | ' ' : code;
}

static bool same_letter(char left, char right) {
  return folded(left) == folded(right);
}

size_t edit_distance(const char *left, const char *right, size_t limit) {
  size_t left_size = strlen(left);
  size_t right_size = strlen(right);
  if (right_size > LONGEST_NAME || left_size > right_size + limit || right_size > left_size + limit)
    return limit + 1;
  // A common start changes nothing, and most names have a long one.
  for (; *left && *left == *right; ++left, ++right)
    --left_size, --right_size;
  // Only the cells within `limit` of the diagonal can be within the limit.
  size_t rows[3][LONGEST_NAME + 2];
  for (size_t j = 0; j <= smaller(right_size, limit + 1); ++j)
    rows[0][j] = j;
  for (size_t i = 1; i <= left_size; ++i) {
    size_t *row = rows[i % 3];
    const size_t *above = rows[(i + 2) % 3];
    const size_t *two_above = rows[(i + 1) % 3];
    size_t first = i > limit ? i - limit : 1, last = smaller(right_size, i + limit);
    size_t least = row[first - 1] = i;
    for (size_t j = first; j <= last; ++j) {
      row[j] = smaller(smaller(above[j], row[j - 1]) + 1,
                       above[j - 1] + !same_letter(left[i - 1], right[j - 1]));
      if (i > 1 && j > 1 && same_letter(left[i - 1], right[j - 2]) &&
          same_letter(left[i - 2], right[j - 1]))
        row[j] = smaller(row[j], two_above[j - 2] + 1);
      least = smaller(least, row[j]);
    }
    row[last + 1] = limit + 1;
    if (least > limit)
      return limit + 1;
  }
  return smaller(rows[left_size % 3][right_size], limit + 1);
}

static LetterCounts count_letters(const char *name) {
  LetterCounts letters = {.size = strlen(name)};
  for (size_t i = 0; i < letters.size; ++i) {
    unsigned code = folded(name[i]);
    uint8_t *count =
        &letters.counts[(code % (LETTER_CLASSES / 2)) + (code >= 'a' ? 0 : LETTER_CLASSES / 2)];
    *count += *count < UINT8_MAX;
  }
  return letters;
}

// An edit changes the counts and the size by two in all, at most.
static bool may_be_near(const LetterCounts *left, const LetterCounts *right, size_t limit) {
  size_t gap = left->size > right->size ? left->size - right->size : right->size - left->size;
  if (gap > limit)
    return false;
  int difference = 0;
  for (size_t i = 0; i < LETTER_CLASSES; ++i)
    difference += abs(left->counts[i] - right->counts[i]);
  return gap + (size_t)difference <= 2 * limit;
}

void dictionary_add(Arena *arena, Dictionary *dictionary, const char *name) {
  VEC_PUSH(arena, &dictionary->names, name);
  VEC_PUSH(arena, &dictionary->letters, count_letters(name));
}

// Finds the next name within the limit, from `*index` on.
static NearName next_near(const Dictionary *dictionary, const char *name,
                          const LetterCounts *letters, size_t limit, size_t *index) {
  while (*index < dictionary->names.count) {
    size_t i = (*index)++;
    if (!may_be_near(letters, &dictionary->letters.items[i], limit))
      continue;
    size_t distance = edit_distance(name, dictionary->names.items[i], limit);
    if (distance <= limit)
      return (NearName){dictionary->names.items[i], distance};
  }
  return (NearName){0};
}

NearNames dictionary_near(Arena *arena, const Dictionary *dictionary, const char *name,
                          size_t limit) {
  LetterCounts letters = count_letters(name);
  NearNames found = {0};
  size_t index = 0;
  for (NearName near; (near = next_near(dictionary, name, &letters, limit, &index)).name;)
    VEC_PUSH(arena, &found, near);
  return found;
}

NearName dictionary_nearest(const Dictionary *dictionary, const char *name, size_t limit) {
  LetterCounts letters = count_letters(name);
  NearName best = {NULL, limit + 1};
  size_t index = 0;
  for (NearName near;
       best.distance &&
       (near = next_near(dictionary, name, &letters, best.distance - 1, &index)).name;)
    best = near;
  return best;
}

static size_t most_edits(const char *name) {
  return smaller(1 + (strlen(name) / 4), MOST_EDITS);
}

// Leading words that both have are no sign of a typo: `rocdl.gone` is not a misspelt `rocdl.cos`.
static bool may_be_meant(const char *name, NearName near) {
  size_t shared = 0;
  for (size_t i = 0; name[i] && same_letter(name[i], near.name[i]); ++i)
    if (name[i] == '.' || name[i] == '_')
      shared = i + 1;
  return near.distance <= most_edits(name + shared) ||
         near.distance <= most_edits(near.name + shared);
}

const char *dictionary_hint(Arena *arena, const Dictionary *dictionary, const char *name) {
  NearName nearest = dictionary_nearest(dictionary, name, most_edits(name));
  return nearest.name && may_be_meant(name, nearest)
             ? text_format(arena, "; did you mean '%s'?", nearest.name)
             : "";
}

static Dictionary dictionary_of(Arena *arena, const Strings *names) {
  Dictionary dictionary = {0};
  VEC_FOR (name, names)
    dictionary_add(arena, &dictionary, *name);
  return dictionary;
}

Strings suggest_nearest(Arena *arena, const char *name, const Strings *candidates, size_t most) {
  Dictionary dictionary = dictionary_of(arena, candidates);
  NearNames found = dictionary_near(arena, &dictionary, name, most_edits(name));
  Strings nearest = {0};
  for (size_t distance = 0; distance <= MOST_EDITS; ++distance)
    VEC_FOR (near, &found)
      if (near->distance == distance && nearest.count < most && may_be_meant(name, *near))
        strings_add_unique(arena, &nearest, near->name);
  return nearest;
}

const char *suggest_hint(Arena *arena, const char *name, const Strings *candidates) {
  Dictionary dictionary = dictionary_of(arena, candidates);
  return dictionary_hint(arena, &dictionary, name);
}
