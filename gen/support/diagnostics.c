#include "support/diagnostics.h"

#include <string.h>

// A longer line is machine-written, and quoting it would bury the message.
enum { LONGEST_QUOTED_LINE = 500 };

const char *severity_name(Severity severity) {
  static const char *const names[] = {"note", "warning", "error"};
  return names[severity];
}

void diag_vreport(Diagnostics *diagnostics, Severity severity, Location location,
                  const char *format, va_list arguments) {
  Arena *arena = diagnostics->arena;
  Buffer message = {.arena = arena};
  buffer_vprintf(&message, format, arguments);
  if (location.file)
    location.file = text_copy(arena, location.file, strlen(location.file));
  VEC_PUSH(arena, &diagnostics->list, (Diagnostic){severity, location, message.data, NULL});
  diagnostics->error_count += severity == SEVERITY_ERROR;
}

void diag_report(Diagnostics *diagnostics, Severity severity, Location location, const char *format,
                 ...) {
  va_list arguments;
  va_start(arguments, format);
  diag_vreport(diagnostics, severity, location, format, arguments);
  va_end(arguments);
}

void diag_append(Diagnostics *diagnostics, const Diagnostics *more) {
  VEC_FOR (diagnostic, &more->list)
    VEC_PUSH(diagnostics->arena, &diagnostics->list, *diagnostic);
  diagnostics->error_count += more->error_count;
}

void diag_quote(Diagnostics *diagnostics, Slice file_text) {
  Diagnostic *diagnostic = &diagnostics->list.items[diagnostics->list.count - 1];
  if (!diagnostic->location.line)
    return;
  file_text = slice_without_bom(file_text);
  const char *start = file_text.data;
  const char *end = start + file_text.size;
  for (int line = 1; line < diagnostic->location.line; ++line) {
    start = memchr(start, '\n', (size_t)(end - start));
    if (!start)
      return;
    ++start;
  }
  size_t size = 0;
  while (start + size < end && start[size] != '\n' && start[size] != '\r')
    ++size;
  if (size <= LONGEST_QUOTED_LINE)
    diagnostic->source_line = text_copy(diagnostics->arena, start, size);
}

int location_compare(Location left, Location right) {
  int order = text_compare(left.file, right.file);
  order = order ? order : left.line - right.line;
  return order ? order : left.column - right.column;
}

const char *location_text(Arena *arena, Location location) {
  Buffer text = {.arena = arena};
  if (location.file)
    buffer_puts(&text, location.file);
  if (location.line)
    buffer_printf(&text, ":%d", location.line);
  if (location.line && location.column)
    buffer_printf(&text, ":%d", location.column);
  return buffer_text(&text);
}

Location location_at_offset(const char *file, Slice text, size_t offset) {
  Location location = {file, 1, 1};
  const char *start = text.data;
  const char *end = start + (offset < text.size ? offset : text.size);
  for (const char *newline; (newline = memchr(start, '\n', (size_t)(end - start)));) {
    ++location.line;
    start = newline + 1;
  }
  location.column += (int)(end - start);
  return location;
}
