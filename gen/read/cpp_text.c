#include "read/cpp_text.h"

#include <string.h>

Location line_counter_locate(LineCounter *counter, const char *place) {
  const char *end;
  while ((end = memchr(counter->counted, '\n', (size_t)(place - counter->counted)))) {
    counter->counted = end + 1;
    ++counter->line;
  }
  return (Location){counter->path, counter->line, 0};
}

static bool is_name_character(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
         (character >= '0' && character <= '9') || character == '_';
}

size_t cpp_name_size(const char *text) {
  size_t size = 0;
  while (is_name_character(text[size]))
    ++size;
  return size;
}

const char *cpp_skip_blanks(const char *text) {
  for (;;) {
    if (*text == ' ' || (*text >= '\t' && *text <= '\r')) {
      ++text;
    } else if (text[0] == '/' && text[1] == '/') {
      text = strchrnul(text, '\n');
    } else if (text[0] == '/' && text[1] == '*') {
      const char *end = strstr(text + 2, "*/");
      text = end ? end + 2 : strchr(text, '\0');
    } else {
      return text;
    }
  }
}

// Of a name, a string literal or one other character.
static size_t token_size(const char *text) {
  if (*text != '"')
    return is_name_character(*text) ? cpp_name_size(text) : 1;
  size_t size = 1;
  while (text[size] && text[size] != '"' && text[size] != '\n')
    size += text[size] == '\\' && text[size + 1] ? 2 : 1;
  return size + (text[size] == '"');
}

const char *cpp_compact(Arena *arena, Slice text) {
  char *compact = arena_alloc(arena, text.size + 1);
  size_t size = 0;
  const char *end = text.data + text.size;
  for (const char *next = text.data; (next = cpp_skip_blanks(next)) < end && *next;) {
    if (size && is_name_character(compact[size - 1]) && is_name_character(*next))
      compact[size++] = ' ';
    for (size_t left = token_size(next); left && next < end; --left)
      compact[size++] = *next++;
  }
  return compact;
}

const char *cpp_read_list(Arena *arena, const char *open, Strings *items) {
  size_t depth = 0;
  const char *item = open + 1;
  for (const char *next = open; *next; next = cpp_skip_blanks(next + token_size(next))) {
    depth += *next == '(' || *next == '{' || *next == '[';
    bool closes = *next == ')' || *next == '}' || *next == ']';
    if (depth == 1 && (closes || *next == ',')) {
      if (cpp_skip_blanks(item) != next)
        VEC_PUSH(arena, items, cpp_compact(arena, (Slice){item, (size_t)(next - item)}));
      item = next + 1;
    }
    if (closes && !--depth)
      return next + 1;
  }
  return NULL;
}
