// Writes diagnostics, JSON and rendered templates to the standard streams.
#include "cli/cli.h"
#include "report/wording.h"
#include "template/template.h"

#include <stdio.h>
#include <unistd.h>

bool cli_wants_colour(int descriptor) {
  const char *no_colour = getenv("NO_COLOR");
  return isatty(descriptor) && !(no_colour && *no_colour) && !text_equal(getenv("TERM"), "dumb");
}

static void print_source_line(Arena *arena, const char *line, int column) {
  fprintf(stderr, "%s\n", printable_text(arena, line));
  if (!column)
    return;
  Buffer margin = {.arena = arena};
  for (int i = 0; i + 1 < column && line[i]; ++i) {
    bool continues_character = ((unsigned char)line[i] & 0xC0) == 0x80;
    if (!continues_character)
      buffer_putc(&margin, line[i] == '\t' ? '\t' : ' ');
  }
  fprintf(stderr, "%s^\n", buffer_text(&margin));
}

void cli_flush_diagnostics(Diagnostics *diagnostics) {
  Arena *arena = diagnostics->arena;
  bool colour = cli_wants_colour(STDERR_FILENO);
  while (diagnostics->printed_count < diagnostics->list.count) {
    const Diagnostic *diagnostic = &diagnostics->list.items[diagnostics->printed_count++];
    Location location = diagnostic->location;
    fprintf(stderr, "%s: %s: %s\n",
            location.file ? printable_text(arena, location_text(arena, location)) : "rocdl-bindgen",
            severity_text(arena, diagnostic->severity, colour),
            printable_text(arena, diagnostic->message));
    if (diagnostic->source_line)
      print_source_line(arena, diagnostic->source_line, location.column);
  }
}

void cli_print_json(json_t *value) {
  // jansson writes a few bytes at a time, and each write would take the lock anew.
  flockfile(stdout);
  json_dumpf(value, stdout, JSON_INDENT(2));
  funlockfile(stdout);
  putchar('\n');
  json_decref(value);
}

bool cli_render(Invocation *invocation, const char *template_name, json_t *value, Buffer *text) {
  Arena *arena = invocation->arena;
  Templates templates = {.arena = arena,
                         .diagnostics = invocation->diagnostics,
                         .files = resources_built_in(arena, "templates")};
  return template_render(&templates, template_name, json_keep(arena, value), NULL, text);
}

ExitStatus cli_report(Invocation *invocation, const char *template_name, json_t *value) {
  if (text_equal(cli_value(invocation, "format"), "json")) {
    cli_print_json(value);
    return EXIT_FINE;
  }
  Buffer text = {.arena = invocation->arena};
  if (!cli_render(invocation, template_name, value, &text))
    return EXIT_CANNOT_RUN;
  fputs(printable_text(invocation->arena, buffer_text(&text)), stdout);
  return EXIT_FINE;
}
