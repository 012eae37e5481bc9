// Problems with the inputs, collected for the command line to print.
// A function that fails adds an error here and returns false or null.
#ifndef SUPPORT_DIAGNOSTICS_H
#define SUPPORT_DIAGNOSTICS_H

#include "support/text.h"

// Lines and columns count from 1; 0 or null means unknown.
typedef struct {
  const char *file;
  int line, column;
} Location;

#define NO_LOCATION ((Location){0})

typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
  Severity severity;
  Location location;
  const char *message;
  const char *source_line; // Printed with a caret under the column; may be null.
} Diagnostic;

// Start one with `Diagnostics diagnostics = {.arena = arena}`.
typedef struct {
  Arena *arena;
  VEC(Diagnostic) list;
  size_t error_count, printed_count;
} Diagnostics;

const char *severity_name(Severity severity);

// The message and the file name are copied. A note belongs to the error or warning before it.
void diag_report(Diagnostics *diagnostics, Severity severity, Location location, const char *format,
                 ...) PRINTF_LIKE(4);
void diag_vreport(Diagnostics *diagnostics, Severity severity, Location location,
                  const char *format, va_list arguments);

// The same, as an expression that is false: `return DIAG_ERROR(...)`.
#define DIAG_ERROR(diagnostics, ...) (diag_report(diagnostics, SEVERITY_ERROR, __VA_ARGS__), false)
#define diag_error(diagnostics, ...) diag_report(diagnostics, SEVERITY_ERROR, __VA_ARGS__)
#define diag_warning(diagnostics, ...) diag_report(diagnostics, SEVERITY_WARNING, __VA_ARGS__)
#define diag_note(diagnostics, ...) diag_report(diagnostics, SEVERITY_NOTE, __VA_ARGS__)

// The texts are not copied.
void diag_append(Diagnostics *diagnostics, const Diagnostics *more);

// Gives the newest diagnostic its source line, from the whole text of its file.
void diag_quote(Diagnostics *diagnostics, Slice file_text);

// "file:line:column", as far as it is known.
const char *location_text(Arena *arena, Location location);
int location_compare(Location left, Location right);
Location location_at_offset(const char *file, Slice text, size_t offset);

#endif
