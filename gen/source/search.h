// Finds plain text in a file. Most of a tree is read only here.
#ifndef SOURCE_SEARCH_H
#define SOURCE_SEARCH_H

#include "support/text.h"

// The offset of the part at or after `from`, or the size of the text.
size_t search_text(Slice text, size_t from, const char *part);

static inline bool search_finds(Slice text, const char *part) {
  return search_text(text, 0, part) < text.size;
}

// Text that every use holds, so that the rest of a file can be passed over unread.
typedef struct {
  const char *text;
  size_t next; // Its next place in the file.
} Needle;

typedef VEC(Needle) Needles;

// As search_text(), for any of the needles. They only move forward, so each pass takes a copy.
size_t needles_next_hit(Needles *needles, Slice text, size_t from);
Needles needles_copy(Arena *arena, const Needles *needles);

#endif
