#include "source/ignore.h"

#include <fnmatch.h>
#include <string.h>

static Strings split_path(Arena *arena, const char *path) {
  Strings segments = {0};
  while (*path) {
    size_t size = strcspn(path, "/");
    if (size)
      VEC_PUSH(arena, &segments, text_copy(arena, path, size));
    path += size ? size : 1;
  }
  return segments;
}

static void add_pattern(Arena *arena, IgnoreList *list, const char *line, size_t size) {
  size -= size && line[size - 1] == '\r';
  while (size && line[size - 1] == ' ' && !(size > 1 && line[size - 2] == '\\'))
    --size;
  if (!size || *line == '#')
    return;
  IgnorePattern pattern = {.negated = *line == '!', .directories_only = line[size - 1] == '/'};
  const char *text =
      text_copy(arena, line + pattern.negated, size - pattern.negated - pattern.directories_only);
  if (!*text)
    return;
  if (!strchr(text, '/'))
    text = text_format(arena, "**/%s", text);
  // `a/**` is everything inside a, and not a itself.
  if (text_ends_with(text, "/**"))
    text = text_format(arena, "%s/*", text);
  pattern.segments = split_path(arena, text);
  VEC_PUSH(arena, &list->patterns, pattern);
}

const IgnoreList *ignore_parse(Arena *arena, const IgnoreList *outer, const char *directory,
                               Slice text) {
  IgnoreList *list = ARENA_NEW(arena, IgnoreList);
  *list = (IgnoreList){.outer = outer, .directory = text_equal(directory, "/") ? "" : directory};
  text = slice_without_bom(text);
  for (size_t at = 0; at < text.size;) {
    const char *end = memchr(text.data + at, '\n', text.size - at);
    size_t size = end ? (size_t)(end - text.data) - at : text.size - at;
    add_pattern(arena, list, text.data + at, size);
    at += size + 1;
  }
  return list->patterns.count ? list : outer;
}

// After a mismatch, only the latest `**` needs to take one more segment.
static bool segments_match(const Strings *pattern, const Strings *path) {
  size_t at = 0, after_stars = 0, taken = 0;
  for (size_t i = 0; i < path->count;) {
    if (at < pattern->count && text_equal(pattern->items[at], "**")) {
      after_stars = ++at;
      taken = i;
    } else if (at < pattern->count && (at + 1 < pattern->count || i + 1 == path->count) &&
               fnmatch(pattern->items[at], path->items[i], 0) == 0) {
      ++at, ++i;
    } else if (after_stars) {
      at = after_stars;
      i = ++taken;
    } else {
      return false;
    }
  }
  return at == pattern->count;
}

bool ignore_matches(Arena *arena, const IgnoreList *list, const char *path, bool is_directory) {
  for (; list; list = list->outer) {
    const char *relative = text_after(path, list->directory);
    if (!relative || *relative != '/')
      continue;
    Strings segments = split_path(arena, relative);
    for (size_t i = list->patterns.count; i-- > 0;) {
      const IgnorePattern *pattern = &list->patterns.items[i];
      if ((is_directory || !pattern->directories_only) &&
          segments_match(&pattern->segments, &segments))
        return !pattern->negated;
    }
  }
  return false;
}
