#include "lang/scan.h"

#include <limits.h>

bool scan_contains(const Scan *scan, const char *part) {
  return search_finds(scan->file.text, part);
}

size_t scan_next_hit(Scan *scan, size_t from) {
  return needles_next_hit(&scan->needles, scan->file.text, from);
}

const Tokens *scan_tokens(Scan *scan) {
  if (!scan->file.tokens) {
    scan->tokens = tokens_of(scan->file.arena, scan->file.text, scan->file.language);
    scan->tokens.arena = scan->arena;
    scan->file.tokens = &scan->tokens;
  }
  return &scan->tokens;
}

void scan_recycle(Scan *scan) {
  scan->arena = scan->tokens.arena = arena_recycled(scan->arena);
}

Site *scan_site(Scan *scan, SiteKind kind, Span name) {
  Site *site = ARENA_NEW(scan->arena, Site);
  *site = site_named(scan->arena, &scan->file, kind, name);
  return site;
}

Site *scan_site_if_named(Scan *scan, Span word) {
  Slice name = span_slice(scan->file.text, word);
  if (is_intrinsic_name(name))
    return scan_site(scan, SITE_INTRINSIC, word);
  if (slice_starts_with(name, BUILTIN_PREFIX))
    return scan_site(scan, SITE_BUILTIN, word);
  const DialectSpelling *dialect = scan_dialect_of(scan, name);
  if (!dialect)
    return NULL;
  Site *site = scan_site(scan, SITE_OP, word);
  site->dialect = dialect;
  return site;
}

const Subject *scan_find_subject(Scan *scan, Site *site) {
  if (!site->subject)
    site->subject = site_subject_in(scan->arena, scan->options->catalog, site);
  return site->subject;
}

// Marks the place, and returns whether it was free. Watches and parsed calls may share one.
static bool takes_place(Scan *scan, const Site *site) {
  if (!scan->emitted) {
    scan->emitted = ARENA_ARRAY(scan->file.arena, uint8_t, (scan->file.text.size / CHAR_BIT) + 1);
    if (scan->visitor->begin_file)
      scan->visitor->begin_file(scan->visitor->context, &scan->file);
  }
  uint8_t *byte = &scan->emitted[site->name_span.start / CHAR_BIT];
  uint8_t bit = 1 << site->name_span.start % CHAR_BIT;
  bool is_free = !(*byte & bit);
  *byte |= bit;
  return is_free || site->watch || site->parsed;
}

typedef struct {
  TargetHints hints;
  ChosenTargets targets;
  Tool last_tool;
} Choice;

// RUN lines say nothing of the chips of a FileCheck line, or of what libclang has parsed.
static void choose(Scan *scan, Site *site) {
  Arena *arena = scan->file.arena;
  const void *key = site->hints.count ? (const void *)site->hints.items
                    : site->pattern   ? (const void *)&scan->runs
                                      : scan;
  MapEntry *entry = map_entry_for(arena, &scan->choices, key);
  Choice *choice = entry->value;
  if (!choice) {
    entry->value = choice = ARENA_NEW(arena, Choice);
    choice->hints = site->pattern || site->parsed
                        ? site->hints
                        : run_lines_complete(arena, &scan->runs, &site->hints);
    if (!choice->hints.count)
      choice->hints = compile_targets(arena, &scan->options->commands, scan->file.path);
    choice->targets = choose_targets(arena, &scan->options->request, &choice->hints);
    // The user's targets are compiled for, whatever the file's own runs do.
    if (!scan->options->request.targets.count)
      choice->last_tool = furthest_tool(site->pattern ? &scan->runs.targets : &choice->hints);
  }
  site->last_tool = choice->last_tool;
  site->hints = choice->hints;
  site->targets = choice->targets;
}

void scan_emit(Scan *scan, Site *site) {
  if (!scan->visitor || !takes_place(scan, site))
    return;
  size_t offset = site->name_span.start;
  site->line = line_counter_advance(&scan->counter, offset);
  site->column = (int)(offset - scan->counter.line_start) + 1;
  const char *prefix = site->pattern ? site->pattern->lines.items[0].prefix : NULL;
  site->is_negated |= !site->parsed && run_lines_expect_failure(&scan->runs, offset, prefix);
  if (is_template_file(scan->file.path))
    hide_placeholders(site);
  scan_find_subject(scan, site);
  choose(scan, site);
  scan->visitor->visit(scan->visitor->context, scan->arena, site);
}

void scan_define(const Scan *scan, const char *format, ...) {
  DefinedNames *defined = scan->options->defined;
  if (!defined)
    return;
  Buffer name = {.arena = scan->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&name, format, arguments);
  va_end(arguments);
  map_intern(defined->arena, &defined->names, buffer_slice(&name));
}

const DialectSpelling *dialect_of_word(const DialectSpellings *dialects, Slice word) {
  const char *dot = memchr(word.data, '.', word.size);
  // An intrinsic's name starts as those of the LLVM dialect's ops do.
  if (!dot || is_intrinsic_name(word))
    return NULL;
  VEC_FOR (dialect, dialects)
    if (*dialect->name == *word.data &&
        slice_equal(slice_of(dialect->name), (Slice){word.data, (size_t)(dot - word.data)}))
      return dialect;
  return NULL;
}

const DialectSpelling *scan_dialect_of(const Scan *scan, Slice word) {
  return dialect_of_word(&scan->options->dialects, word);
}

bool is_intrinsic_name(Slice name) {
  return slice_starts_with(name, AMDGCN_PREFIX) || slice_starts_with(name, CONVERGENCE_PREFIX) ||
         slice_equal(name, slice_of(ASSUME_INTRINSIC));
}

bool controls_convergence(const Tokens *tokens, size_t index) {
  TokenKind kind = token_kind(tokens, index);
  return ((kind == TOKEN_SYMBOL || kind == TOKEN_STRING) &&
          slice_starts_with(span_slice(tokens->text, token_content(tokens, index)),
                            CONVERGENCE_PREFIX)) ||
         token_is(tokens, index, "\"" CONVERGENCE_TAG "\"");
}
