// Headers are read only for their directives, which takes no libclang.
#include "scan/directives.h"

#include "syntax/tokens.h"

#include <ctype.h>

typedef struct {
  const char *at, *end;
} Cursor;

static bool take(Cursor *cursor, const char *text) {
  if (!slice_starts_with((Slice){cursor->at, (size_t)(cursor->end - cursor->at)}, text))
    return false;
  cursor->at += strlen(text);
  return true;
}

static bool take_splice(Cursor *cursor) {
  return *cursor->at == '\\' && (take(cursor, "\\\n") || take(cursor, "\\\r\n"));
}

static bool take_comment(Cursor *cursor) {
  if (*cursor->at != '/')
    return false;
  if (take(cursor, "/*")) {
    while (cursor->at < cursor->end && !take(cursor, "*/"))
      ++cursor->at;
    return true;
  }
  if (!take(cursor, "//"))
    return false;
  while (cursor->at < cursor->end && *cursor->at != '\n')
    if (!take_splice(cursor))
      ++cursor->at;
  return true;
}

// R"end( ... )end" may hold a whole program, directives and all.
static bool take_raw_string(Cursor *cursor) {
  enum { LONGEST_DELIMITER = 16 };
  if (*cursor->at != 'R' || !take(cursor, "R\""))
    return false;
  char closer[LONGEST_DELIMITER + 3] = ")";
  size_t size = 1;
  while (cursor->at < cursor->end && *cursor->at != '(' && size <= LONGEST_DELIMITER)
    closer[size++] = *cursor->at++;
  closer[size] = '"';
  while (cursor->at < cursor->end && !take(cursor, closer))
    ++cursor->at;
  return true;
}

// A literal, or else one character.
static void skip_piece(Cursor *cursor) {
  if (take_raw_string(cursor))
    return;
  char first = *cursor->at++;
  // In 1'000 the quote opens nothing.
  if (isdigit((unsigned char)first))
    take(cursor, "'");
  if (first != '"' && first != '\'')
    return;
  while (cursor->at < cursor->end && *cursor->at != '\n') {
    char character = *cursor->at++;
    if (character == first)
      return;
    if (character == '\\' && cursor->at < cursor->end)
      ++cursor->at;
  }
}

// Moves to the next line. `copy` may be null.
static void read_line(Cursor *cursor, Buffer *copy) {
  while (cursor->at < cursor->end && *cursor->at != '\n') {
    Slice piece = {cursor->at, 0};
    if (take_comment(cursor)) {
      piece = slice_of(" ");
    } else if (!take_splice(cursor)) {
      skip_piece(cursor);
      piece.size = (size_t)(cursor->at - piece.data);
    }
    if (copy)
      buffer_append(copy, piece.data, piece.size);
  }
  take(cursor, "\n");
}

Directives directives_read(Arena *arena, Slice text) {
  Directives directives = {0};
  Cursor cursor = {slice_without_bom(text).data, text.data + text.size};
  while (cursor.at < cursor.end) {
    if (take(&cursor, " ") || take(&cursor, "\t") || take_comment(&cursor))
      continue;
    size_t offset = (size_t)(cursor.at - text.data);
    Buffer line = {.arena = arena};
    bool is_directive = take(&cursor, "#");
    read_line(&cursor, is_directive ? &line : NULL);
    if (!is_directive)
      continue;
    const char *name = buffer_text(&line) + strspn(buffer_text(&line), " \t");
    size_t size = 0;
    while (is_word_character(name[size]))
      ++size;
    Slice rest = slice_of(name + size);
    VEC_PUSH(arena, &directives,
             (Directive){offset, text_copy(arena, name, size),
                         span_text(arena, rest, span_trimmed(rest, (Span){0, rest.size}))});
  }
  return directives;
}
