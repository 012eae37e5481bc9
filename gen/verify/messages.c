#include "verify/messages.h"

#include "support/batches.h"
#include "verify/wrap.h"

#include <ctype.h>

#define INPUT_NAME "<stdin>:"
#define SPLIT_OFFSET " offset :"

// What follows "error: " in the line, or null.
static const char *error_in(const char *line) {
  const char *mark = strstr(line, "error: ");
  mark = mark ? mark : strstr(line, "ERROR: ");
  return mark ? mark + strlen("error: ") : NULL;
}

// Such as "0x55d0c8a1b2c0: ", which a build without assertions prints for each node.
static const char *without_addresses(Arena *arena, const char *text) {
  enum { SHORTEST_ADDRESS = 9 };
  Buffer plain = {.arena = arena};
  while (*text) {
    size_t size = text_starts_with(text, "0x") ? strspn(text + 2, "0123456789abcdef") : 0;
    if (size < SHORTEST_ADDRESS)
      buffer_putc(&plain, *text++);
    else
      text += 2 + size + strspn(text + 2 + size, ":, ");
  }
  return text_single_spaced(arena, buffer_text(&plain));
}

// llc starts a message with "<unknown>:0:0: in function use_3 void (i32): ".
static const char *words_of(Arena *arena, const char *message) {
  const char *function = strstr(message, "in function " USE_PREFIX);
  const char *rest = function ? strstr(function, "): ") : NULL;
  return without_addresses(arena, rest ? rest + strlen("): ") : message);
}

// One that quotes an attribute may have several lines. The source line and a caret come after them.
static const char *error_words(Arena *arena, const Strings *lines, const char **first) {
  const char **caret = first + 1, **end = lines->items + lines->count;
  while (caret < end && **caret != '^' && !error_in(*caret) && !strstr(*caret, INPUT_NAME))
    ++caret;
  size_t count =
      caret < end && **caret == '^' && caret > first + 2 ? (size_t)(caret - first) - 1 : 1;
  return words_of(arena, error_in(strings_join(arena, &(Strings){first, count, count}, " ")));
}

// The IR verifier and a failed assertion speak first, and say "error" only later, if at all.
static bool is_plain_message(const char *line) {
  static const char *const others[] = {"warning: ", "note: ", "PLEASE ", "Stack dump"};
  for (size_t i = 0; i < COUNT_OF(others); ++i)
    if (strstr(line, others[i]))
      return false;
  return !error_in(line);
}

const char *first_message(Arena *arena, const Finished *run) {
  Strings lines = text_split(arena, run->errors, '\n');
  while (lines.count && strstr(lines.items[0], "warning: ") && !strstr(lines.items[0], INPUT_NAME))
    ++lines.items, --lines.count;
  if (lines.count && is_plain_message(lines.items[0]))
    return words_of(arena, lines.items[0]);
  VEC_FOR (line, &lines)
    if (error_in(*line))
      return error_words(arena, &lines, line);
  return run->signal ? "it crashes" : text_format(arena, "it exits with %d", run->status);
}

// A line belongs to the use whose name came last. -1 before the first.
static Ints positions_by_line(Arena *arena, const char *input) {
  Ints positions = {0};
  VEC_PUSH(arena, &positions, -1);
  const char *name = strstr(input, USE_PREFIX);
  for (const char *end = input; *end; end += *end == '\n') {
    int position = positions.items[positions.count - 1];
    for (end = text_find_or_end(end, '\n'); name && name < end; name = strstr(name + 1, USE_PREFIX))
      if (isdigit((unsigned char)name[strlen(USE_PREFIX)]))
        position = (int)strtol(name + strlen(USE_PREFIX), NULL, 10);
    VEC_PUSH(arena, &positions, position);
  }
  return positions;
}

// Before LLVM 22, mlir-opt counts from the start of a part: "at <stdin>:6 offset :3:19: error".
static size_t line_number_in(const char *line) {
  const char *name = strstr(line, INPUT_NAME);
  char *end;
  size_t number = name ? strtoul(name + strlen(INPUT_NAME), &end, 10) : 0;
  if (name && text_starts_with(end, SPLIT_OFFSET))
    number += strtoul(end + strlen(SPLIT_OFFSET), NULL, 10) - 1;
  return number;
}

Blame blame_uses(Arena *arena, const char *input, size_t count, const char *messages) {
  Blame blame = {ARENA_ARRAY(arena, const char *, count), ARENA_ARRAY(arena, int, count),
                 .is_named = ARENA_ARRAY(arena, bool, count)};
  blame.names_any = messages_name(messages, USE_PREFIX, blame.is_named, count);
  Ints positions = positions_by_line(arena, input);
  Strings lines = text_split(arena, messages, '\n');
  VEC_FOR (line, &lines) {
    if (!error_in(*line))
      continue;
    size_t number = line_number_in(*line);
    size_t position = number < positions.count ? (size_t)positions.items[number] : count;
    if (position >= count) {
      blame.has_stray_error = true;
    } else if (!blame.errors[position]) {
      blame.errors[position] = error_words(arena, &lines, line);
      while (positions.items[number - blame.lines[position] - 1] == (int)position)
        ++blame.lines[position];
      blame.names_any = blame.is_named[position] = true;
    }
  }
  return blame;
}
