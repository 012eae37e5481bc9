#include "syntax/pattern.h"

#include <ctype.h>

// The marks that stand for holes in a simplified line.
enum { ANY_TEXT = 1, ANY_WORD, ANY_NUMBER, ANY_CHARACTER };

Strings pattern_lines(Arena *arena, const OpText *text) {
  Strings lines = {0};
  VEC_FOR (line, &text->lines)
    VEC_PUSH(arena, &lines, span_text(arena, text->source, *line));
  return lines;
}

static void put_hole(Buffer *simple, Slice hole, bool is_printed) {
  Slice inner = {hole.data + 2, hole.size - 4};
  bool is_variable = *hole.data == '[';
  char character = is_variable ? '\0' : regex_character(inner);
  const char *colon = memchr(inner.data, ':', inner.size);
  if (character)
    buffer_putc(simple, character);
  else if (is_variable)
    buffer_printf(simple, "[[%.*s]]", (int)(colon ? colon - inner.data : (long)inner.size),
                  inner.data);
  else if (*inner.data == '%' || *inner.data == '{')
    buffer_putc(simple, *inner.data);
  if (character || (is_variable && (is_printed || !ends_in_wildcard(hole))))
    return;
  if (is_printed)
    buffer_putc(simple, '?');
  else if (*inner.data == ' ')
    buffer_putc(simple, ' ');
  else if (slice_ends_with(hole, ".+}}"))
    buffer_printf(simple, "%c%c", ANY_CHARACTER, ANY_TEXT);
  else if (ends_in_wildcard(hole))
    buffer_putc(simple, ANY_TEXT);
  else
    buffer_putc(simple, hole_look(hole) == LOOK_NUMBER ? ANY_NUMBER : ANY_WORD);
}

// With single blanks, and each hole made one of the marks above. In printed text, which has the
// holes of the values that came from a pattern, each is made some text that it would match.
static const char *simplified(Arena *arena, const char *line, bool is_printed) {
  Buffer simple = {.arena = arena};
  for (const char *rest = line; *rest;) {
    size_t size = hole_size(slice_of(rest));
    if (size)
      put_hole(&simple, (Slice){rest, size}, is_printed);
    else if (!isspace((unsigned char)*rest))
      buffer_putc(&simple, *rest);
    else if (!simple.size || simple.data[simple.size - 1] != ' ')
      buffer_putc(&simple, ' ');
    rest += size ? size : 1;
  }
  return buffer_text(&simple);
}

// Sets `ends` to where the text may end after one more character of the pattern.
static bool advance(char wanted, const char *text, size_t size, bool *ends) {
  bool any = false, previous = false;
  for (size_t i = 0; i <= size; ++i) {
    bool old = ends[i];
    if (wanted == ANY_TEXT)
      ends[i] = any || old;
    else if (wanted == ANY_WORD)
      ends[i] = i && (previous || ends[i - 1]) && !strchr(" ,()", text[i - 1]);
    else if (wanted == ANY_NUMBER)
      ends[i] = i && (previous || ends[i - 1]) && strchr("-0123456789?!", text[i - 1]);
    else
      ends[i] = i && previous && (wanted == ANY_CHARACTER || text[i - 1] == wanted);
    any |= ends[i];
    previous = old;
  }
  return any;
}

// The end of the longest match at the start of the text, or null.
static const char *match_at(const char *line, const char *text, bool *ends) {
  size_t size = strlen(text);
  if ((unsigned char)*line > ANY_CHARACTER && *line != *text)
    return NULL;
  memset(ends, false, size + 1);
  ends[0] = true;
  for (; *line; ++line)
    if (!advance(*line, text, size, ends))
      return NULL;
  while (!ends[size])
    --size;
  return text + size;
}

bool pattern_matches(Arena *arena, const Strings *lines, const Words *printed) {
  const char *rest = simplified(arena, words_text(arena, printed), true);
  bool *ends = ARENA_ARRAY(arena, bool, strlen(rest) + 1);
  VEC_FOR (each, lines) {
    const char *line = simplified(arena, *each, false), *end = match_at(line, rest, ends);
    while (!end && *rest && each != lines->items)
      end = match_at(line, ++rest, ends);
    if (!end)
      return false;
    rest = end;
  }
  return true;
}
