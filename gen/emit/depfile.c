#include "emit/depfile.h"

#include "support/file_batch.h"

#include <string.h>

static void append_escaped(Buffer *rule, const char *path) {
  for (const char *at = path; *at; ++at) {
    if (*at == ' ' || *at == '#' || *at == ':')
      buffer_putc(rule, '\\');
    // Backslashes stand for themselves, except in front of a space.
    else if (*at == '$' || (*at == '\\' && at[strspn(at, "\\")] == ' '))
      buffer_putc(rule, *at);
    buffer_putc(rule, *at);
  }
}

static const char *rule_text(Arena *arena, const Strings *targets, const Strings *inputs) {
  Buffer rule = {.arena = arena};
  VEC_FOR (target, targets) {
    buffer_puts(&rule, rule.size ? " \\\n" : "");
    append_escaped(&rule, *target);
  }
  buffer_putc(&rule, ':');
  VEC_FOR (input, inputs) {
    buffer_puts(&rule, " \\\n  ");
    append_escaped(&rule, *input);
  }
  buffer_putc(&rule, '\n');
  return buffer_text(&rule);
}

const char *depfile_text(Arena *arena, const Strings *targets, const Strings *inputs) {
  Buffer rules = {.arena = arena};
  buffer_puts(&rules, rule_text(arena, targets, inputs));
  // Make stops at a deleted input unless that has a rule of its own.
  VEC_FOR (input, inputs)
    buffer_puts(&rules, rule_text(arena, &(Strings){input, 1, 1}, &(Strings){0}));
  return buffer_text(&rules);
}

// Ninja takes no comment in a depfile, so ours has no banner, and is known by its layout:
//
//   depfile = (target " \\\n")* target ":" (" \\\n  /" input)+ "\n" ("/" input ":\n")*
static bool has_our_layout(Slice text) {
  enum { IN_TARGETS, IN_INPUTS, AFTER_RULE } part = IN_TARGETS;
  for (const char *end; (end = memchr(text.data, '\n', text.size));) {
    Slice line = {text.data, (size_t)(end - text.data)};
    text = (Slice){end + 1, text.size - line.size - 1};
    bool continues = slice_ends_with(line, " \\");
    if (part == IN_TARGETS && continues)
      part = slice_ends_with(line, ": \\") ? IN_INPUTS : IN_TARGETS;
    else if (part == IN_INPUTS && slice_starts_with(line, "  /"))
      part = continues ? IN_INPUTS : AFTER_RULE;
    else if (part != AFTER_RULE || !slice_starts_with(line, "/") || !slice_ends_with(line, ":"))
      return false;
  }
  return part == AFTER_RULE && !text.size;
}

bool depfile_check_replaceable(Arena *arena, const char *path, Diagnostics *diagnostics) {
  return file_check_replaceable(arena, path, has_our_layout, "a depfile of rocdl-bindgen's",
                                diagnostics);
}
