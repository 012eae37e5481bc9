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
  return (unsigned)((character | ' ') - 'a') < 26 || (unsigned)(character - '0') < 10 ||
         character == '_';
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

// Of a string literal, or one other character.
static size_t item_size(const char *text) {
  if (*text != '"')
    return 1;
  size_t size = 1;
  for (;;) {
    size += strcspn(text + size, "\"\\\n");
    if (text[size] != '\\')
      break;
    size += text[size + 1] ? 2 : 1;
  }
  return size + (text[size] == '"');
}

const char *cpp_compact(Arena *arena, Slice text) {
  char *compact = arena_alloc(arena, text.size + 1), *out = compact;
  const char *end = text.data + text.size;
  for (const char *next = text.data; (next = cpp_skip_blanks(next)) < end && *next;) {
    if (out > compact && is_name_character(out[-1]) && is_name_character(*next))
      *out++ = ' ';
    size_t size = *next == '"' || *next == '/' ? item_size(next) : strcspn(next, " \t\n\v\f\r\"/");
    size = size < (size_t)(end - next) ? size : (size_t)(end - next);
    out = mempcpy(out, next, size);
    next += size;
  }
  return compact;
}

const char *cpp_read_list(Arena *arena, const char *open, Strings *items) {
  size_t depth = 0;
  const char *item = open + 1;
  for (const char *next = open; *next;) {
    depth += *next == '(' || *next == '{' || *next == '[';
    bool closes = *next == ')' || *next == '}' || *next == ']';
    if (depth == 1 && (closes || *next == ',')) {
      if (cpp_skip_blanks(item) != next)
        VEC_PUSH(arena, items, cpp_compact(arena, (Slice){item, (size_t)(next - item)}));
      item = next + 1;
    }
    if (closes && !--depth)
      return next + 1;
    next += item_size(next);
    next = cpp_skip_blanks(next + strcspn(next, "(){}[],\"/"));
  }
  return NULL;
}

static const char *end_of_line(const char *text) {
  for (; *text && *text != '\n'; ++text)
    if (*text == '\\' && text[1])
      text += text[1] == '\r' && text[2] ? 2 : 1;
  return text;
}

const char *cpp_next_macro(Arena *arena, const char *text) {
  for (size_t left_out = 0; *(text = cpp_skip_blanks(text)) == '#' || (*text && left_out);) {
    const char *end = end_of_line(text);
    const char *line = cpp_compact(arena, (Slice){text, (size_t)(end - text)});
    if (left_out ? text_starts_with(line, "#if") : text_equal(line, "#if 0"))
      ++left_out;
    else if ((left_out && text_starts_with(line, "#endif")) ||
             (left_out == 1 && text_starts_with(line, "#el")))
      --left_out;
    text = end;
  }
  return text;
}

MacroCalls cpp_macro_calls(Arena *arena, const char *text) {
  MacroCalls calls = {0};
  for (text = slice_without_bom(slice_of(text)).data;
       text && *(text = cpp_next_macro(arena, text));) {
    MacroCall call = {text_copy(arena, text, cpp_name_size(text)), {0}};
    const char *open = cpp_skip_blanks(text + strlen(call.name));
    text = *open == '(' ? cpp_read_list(arena, open, &call.arguments) : end_of_line(text);
    if (*open == '(')
      VEC_PUSH(arena, &calls, call);
  }
  return calls;
}
