#include "syntax/line_ends.h"

#include "support/file.h"

#include <string.h>

Slice source_text_of(Arena *arena, Slice bytes) {
  char *copy = NULL;
  const char *end = bytes.data + bytes.size;
  for (const char *at = bytes.data; (at = memchr(at, '\r', (size_t)(end - at))); ++at) {
    if (at + 1 < end && at[1] == '\n')
      continue;
    if (!copy)
      copy = text_copy(arena, bytes.data, bytes.size);
    copy[at - bytes.data] = '\n';
  }
  return copy ? (Slice){copy, bytes.size} : bytes;
}

bool source_text_read(Arena *arena, const char *path, Slice *text) {
  if (!file_read(arena, path, text))
    return false;
  *text = source_text_of(arena, *text);
  return true;
}
