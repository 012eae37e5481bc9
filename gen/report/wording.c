#include "report/wording.h"

#include "support/file.h"

#include <ctype.h>

const char *printable_text(Arena *arena, const char *text) {
  Buffer printable = {.arena = arena};
  for (; *text; ++text) {
    if (iscntrl((unsigned char)*text) && *text != '\n' && *text != '\t')
      buffer_printf(&printable, "\\x%02x", (unsigned)*text);
    else
      buffer_putc(&printable, *text);
  }
  return buffer_text(&printable);
}

const char *severity_text(Arena *arena, Severity severity, bool has_colour) {
  static const char *const colours[] = {"\033[1;36m", "\033[1;35m", "\033[1;31m"};
  const char *name = severity_name(severity);
  return has_colour ? text_format(arena, "%s%s\033[0m", colours[severity], name) : name;
}

const char *counted_text(Arena *arena, size_t count, const char *noun) {
  return text_format(arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

const char *review_path(Arena *arena, const char *path) {
  const char *relative = path_relative(arena, path_absolute(arena, "."), path);
  return text_starts_with(relative, "../") ? path_absolute(arena, path) : relative;
}

const char *percent_encoded(Arena *arena, const char *text, bool (*is_special)(unsigned char)) {
  Buffer encoded = {.arena = arena};
  for (; *text; ++text)
    if (is_special((unsigned char)*text))
      buffer_printf(&encoded, "%%%02X", (unsigned char)*text);
    else
      buffer_putc(&encoded, *text);
  return buffer_text(&encoded);
}

const char *skipped_text(Arena *arena, const SkippedRule *skipped) {
  return text_format(arena, "skipped %s: %s", skipped->rule, skipped->reason);
}
