#include "source/shell.h"

#include <ctype.h>

// One `&` is part of a redirection.
static bool is_operator(const char *text) {
  return *text == '|' || *text == ';' || text_starts_with(text, "&&");
}

// Moves `text` to the end of the command.
static Strings read_command(Arena *arena, const char **text, bool has_operators) {
  Strings words = {0};
  const char *at = *text;
  while (*at && !(has_operators && is_operator(at))) {
    if (isspace((unsigned char)*at)) {
      ++at;
      continue;
    }
    Buffer word = {.arena = arena};
    for (char quote = '\0'; *at; ++at) {
      if (!quote && (isspace((unsigned char)*at) || (has_operators && is_operator(at))))
        break;
      if (*at == quote || (!quote && strchr("\"'", *at))) {
        quote = quote ? '\0' : *at;
        continue;
      }
      if (*at == '\\' && at[1] && quote != '\'')
        ++at;
      buffer_putc(&word, *at);
    }
    VEC_PUSH(arena, &words, buffer_text(&word));
  }
  *text = at;
  return words;
}

Strings shell_words(Arena *arena, const char *command) {
  return read_command(arena, &command, false);
}

Pipelines shell_pipelines(Arena *arena, const char *line) {
  Pipelines pipelines = {0};
  Pipeline open = {0};
  while (*line) {
    Strings command = read_command(arena, &line, true);
    if (command.count)
      VEC_PUSH(arena, &open, command);
    size_t size = strspn(line, "|&;");
    bool is_pipe = *line == '|' && line[1] != '|' && line[size];
    line += size;
    if (!is_pipe && open.count) {
      VEC_PUSH(arena, &pipelines, open);
      open = (Pipeline){0};
    }
  }
  return pipelines;
}
