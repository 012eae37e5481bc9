#include "source/lit_script.h"

#include "source/search.h"
#include "support/map.h"
#include "syntax/tokens.h"

#define RUN "RUN:"
#define DEFINE "DEFINE:" // REDEFINE: ends in it, and is read alike.
#define XFAIL "XFAIL:"
#define DISABLED "UNSUPPORTED: true"
#define END "END."

enum { DEEPEST_SUBSTITUTION = 16, DEEPEST_CONDITION = 3, LEAST_BUDGET = 1 << 20, GROWTH = 8 };

typedef struct {
  Arena *arena;
  Map substitutions; // "%{name}" to its value.
  size_t budget;     // The bytes that they may still add, since each may double another.
  LitScript script;
} Reader;

static size_t name_size(const char *text) {
  if (!text_starts_with(text, "%{"))
    return 0;
  size_t size = strlen("%{");
  while (is_word_character(text[size]) || text[size] == '-' || text[size] == ':')
    ++size;
  return text[size] == '}' ? size + 1 : 0;
}

static void substitute(Reader *reader, const char *text, int depth, Buffer *out) {
  while (*text) {
    size_t size = name_size(text);
    const char *value = size && depth < DEEPEST_SUBSTITUTION
                            ? map_get_slice(&reader->substitutions, (Slice){text, size})
                            : NULL;
    size_t cost = value ? strnlen(value, reader->budget) + 1 : 0;
    if (value && cost <= reader->budget) {
      reader->budget -= cost;
      substitute(reader, value, depth + 1, out);
    } else {
      reader->budget = value ? 0 : reader->budget;
      size = text_starts_with(text, "%%") ? 2 : 1 + strcspn(text + 1, "%");
      buffer_append(out, text, size);
    }
    text += size;
  }
}

// condition = "%if " text "%{" branch "%}" ["%else" "%{" branch "%}"]
// Bit N of `choices` takes the second branch of the conditions at depth N. Returns how deep they
// go.
static int choose_branches(const char *text, unsigned choices, Buffer *out) {
  int depth = 0, deepest = 0, skipped_from = 0;
  while (*text) {
    bool is_else = text_starts_with(text, "%else");
    const char *opener = is_else || text_starts_with(text, "%if ") ? strstr(text, "%{") : text;
    if (!opener)
      break;
    if (opener > text) {
      bool takes_else = depth < DEEPEST_CONDITION && (choices >> depth & 1);
      deepest = ++depth > deepest ? depth : deepest;
      skipped_from = !skipped_from && is_else != takes_else ? depth : skipped_from;
      text = opener + strlen("%{");
    } else if (depth && text_starts_with(text, "%}")) {
      skipped_from = skipped_from == depth-- ? 0 : skipped_from;
      text += strlen("%}");
      const char *next = text + strspn(text, " \t");
      text = text_starts_with(next, "%else") ? next : text;
    } else {
      size_t size = text_starts_with(text, "%%") ? 2 : 1 + strcspn(text + 1, "%");
      buffer_append(out, text, skipped_from ? 0 : size);
      text += size;
    }
  }
  return deepest < DEEPEST_CONDITION ? deepest : DEEPEST_CONDITION;
}

static void add_line(Reader *reader, const char *written) {
  Buffer whole = {.arena = reader->arena};
  substitute(reader, written, 0, &whole);
  for (unsigned choices = 0, count = 1; choices < count; ++choices) {
    Buffer line = {.arena = reader->arena};
    count = 1U << choose_branches(buffer_text(&whole), choices, &line);
    VEC_PUSH(reader->arena, &reader->script.lines, buffer_text(&line));
  }
}

// definition = "%{" name "}" "=" value
static void define(Reader *reader, const char *definition) {
  definition = text_single_spaced(reader->arena, definition);
  size_t size = name_size(definition);
  const char *value = text_after(definition + size + (definition[size] == ' '), "=");
  if (size && value)
    map_entry(reader->arena, &reader->substitutions, (Slice){definition, size})->value =
        (void *)(value + (*value == ' '));
}

// lit takes RUN: within a word too, but a label such as DRY_RUN: does not make a file a test.
static bool is_test(Slice text) {
  for (size_t at = 0; (at = search_text(text, at, RUN)) < text.size; ++at)
    if (!at || !is_word_character(text.data[at - 1]))
      return true;
  return false;
}

LitScript lit_script_read(Arena *arena, Slice text) {
  Reader reader = {arena, .budget = LEAST_BUDGET + (GROWTH * text.size)};
  if (!is_test(text))
    return reader.script;
  static const char *const keywords[] = {RUN, DEFINE, XFAIL, DISABLED, END};
  Needles needles = {0};
  for (size_t i = 0; i < COUNT_OF(keywords); ++i)
    VEC_PUSH(arena, &needles, (Needle){keywords[i], search_text(text, 0, keywords[i])});
  Buffer open = {.arena = arena};
  for (size_t at = 0; (at = needles_next_hit(&needles, text, at)) < text.size;) {
    Span rest = {at, line_at(text, at).end};
    Slice directive = span_slice(text, span_trimmed(text, rest));
    at = rest.end;
    if (slice_equal(directive, slice_of(END)))
      break;
    reader.script.may_fail |=
        slice_starts_with(directive, XFAIL) || slice_equal(directive, slice_of(DISABLED));
    bool runs = slice_starts_with(directive, RUN), continues = slice_ends_with(directive, "\\");
    if (!runs && !slice_starts_with(directive, DEFINE))
      continue;
    size_t start = strlen(runs ? RUN : DEFINE);
    buffer_append(&open, directive.data + start, directive.size - start - continues);
    if (!continues) {
      (runs ? add_line : define)(&reader, buffer_text(&open));
      buffer_truncate(&open, 0);
    }
  }
  return reader.script;
}
