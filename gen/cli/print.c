// Writes diagnostics, JSON and rendered templates to the standard streams.
#include "cli/cli.h"
#include "template/template.h"

#include <ctype.h>
#include <stdio.h>
#include <unistd.h>

bool cli_wants_colour(int descriptor) {
  const char *no_colour = getenv("NO_COLOR");
  return isatty(descriptor) && !(no_colour && *no_colour) && !text_equal(getenv("TERM"), "dumb");
}

const char *cli_printable(Arena *arena, const char *text) {
  Buffer printable = {.arena = arena};
  for (; *text; ++text) {
    if (iscntrl((unsigned char)*text) && *text != '\n' && *text != '\t')
      buffer_printf(&printable, "\\x%02x", (unsigned)*text);
    else
      buffer_putc(&printable, *text);
  }
  return buffer_text(&printable);
}

void cli_print_text(FILE *stream, Slice text) {
  enum { PIECE_SIZE = 64 * 1024 };
  Arena *scratch = arena_create();
  for (size_t at = 0; at < text.size; at += PIECE_SIZE) {
    scratch = arena_recycled(scratch);
    size_t size = text.size - at < PIECE_SIZE ? text.size - at : PIECE_SIZE;
    fputs(cli_printable(scratch, text_copy(scratch, text.data + at, size)), stream);
  }
  arena_destroy(scratch);
}

static void print_source_line(Arena *arena, const char *line, int column) {
  fprintf(stderr, "%s\n", cli_printable(arena, line));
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

const char *cli_severity_text(Arena *arena, Severity severity, bool colour) {
  static const char *const colours[] = {"\033[1;36m", "\033[1;35m", "\033[1;31m"};
  const char *name = severity_name(severity);
  return colour ? text_format(arena, "%s%s\033[0m", colours[severity], name) : name;
}

void cli_flush_diagnostics(Diagnostics *diagnostics) {
  Arena *arena = diagnostics->arena;
  bool colour = cli_wants_colour(STDERR_FILENO);
  while (diagnostics->printed_count < diagnostics->list.count) {
    const Diagnostic *diagnostic = &diagnostics->list.items[diagnostics->printed_count++];
    Location location = diagnostic->location;
    fprintf(stderr, "%s: %s: %s\n",
            location.file ? cli_printable(arena, location_text(arena, location)) : "rocdl-bindgen",
            cli_severity_text(arena, diagnostic->severity, colour),
            cli_printable(arena, diagnostic->message));
    if (diagnostic->source_line)
      print_source_line(arena, diagnostic->source_line, location.column);
  }
}

enum { JSON_STEP = 2 };

void cli_print_json(json_t *value) {
  // jansson writes a few bytes at a time, and each write would take the lock anew.
  flockfile(stdout);
  json_dumpf(value, stdout, JSON_INDENT(JSON_STEP));
  funlockfile(stdout);
  putchar('\n');
  json_decref(value);
}

static int append_json(const char *text, size_t size, void *buffer) {
  buffer_append(buffer, text, size);
  return 0;
}

// Releases the value.
static const char *json_lines(Arena *arena, json_t *value) {
  Buffer text = {.arena = arena};
  json_dump_callback(value, append_json, &text, JSON_INDENT(JSON_STEP));
  json_decref(value);
  return buffer_text(&text);
}

static void print_items(const LongList *list, int indentation) {
  Arena *scratch = arena_create();
  for (size_t i = 0; i < list->count; ++i) {
    scratch = arena_recycled(scratch);
    const char *new_line = text_format(scratch, "\n%*s", indentation + JSON_STEP, "");
    const char *item = json_lines(scratch, list->item(list->context, i));
    printf("%s%s%s", i ? "," : "", new_line, text_replace(scratch, item, "\n", new_line));
  }
  if (list->count)
    printf("\n%*s", indentation, "");
  arena_destroy(scratch);
}

void cli_print_long_json(json_t *value, LongLists lists) {
  Arena *arena = arena_create();
  const char *rest = json_lines(arena, value);
  VEC_FOR (list, &lists) {
    // No string can look like this, since its quotes are escaped.
    const char *key = strstr(rest, text_format(arena, " \"%s\": []", list->key)) + 1;
    const char *line = slice_find_last((Slice){rest, (size_t)(key - rest)}, '\n') + 1;
    const char *closer = strchr(key, ']');
    fwrite(rest, 1, (size_t)(closer - rest), stdout);
    print_items(list, (int)(key - line));
    rest = closer;
  }
  puts(rest);
  arena_destroy(arena);
}

bool cli_render_long(Invocation *invocation, const char *template_name, json_t *value,
                     LongLists lists, Buffer *text) {
  Arena *arena = invocation->arena;
  Templates templates = {.arena = arena,
                         .diagnostics = invocation->diagnostics,
                         .files = resources_built_in(arena, "templates"),
                         .long_lists = lists};
  return template_render(&templates, template_name, json_keep(arena, value), NULL, text);
}

bool cli_render(Invocation *invocation, const char *template_name, json_t *value, Buffer *text) {
  return cli_render_long(invocation, template_name, value, (LongLists){0}, text);
}

ExitStatus cli_report(Invocation *invocation, const char *template_name, json_t *value) {
  if (text_equal(cli_value(invocation, "format"), "json")) {
    cli_print_json(value);
    return EXIT_FINE;
  }
  Buffer text = {.arena = invocation->arena};
  if (!cli_render(invocation, template_name, value, &text))
    return EXIT_CANNOT_RUN;
  cli_print_text(stdout, buffer_slice(&text));
  return EXIT_FINE;
}
