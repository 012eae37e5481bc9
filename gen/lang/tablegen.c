// TableGen and PDLL, with the C++ in their code blocks.
#include "lang/c/c.h"

#define INTRINSIC_RECORD_PREFIX "int_"

static Site *read_record(Scan *scan, const Tokens *tokens, size_t index) {
  Span word = token_span(tokens, index);
  Slice name = token_slice(tokens, index);
  if (slice_starts_with(name, INTRINSIC_RECORD_PREFIX "amdgcn_"))
    return scan_site(scan, SITE_INTRINSIC_ENUM,
                     (Span){word.start + strlen(INTRINSIC_RECORD_PREFIX), word.end});
  VEC_FOR (dialect, &scan->options->dialects)
    if (dialect->record_prefix && slice_starts_with(name, dialect->record_prefix)) {
      Site *site = scan_site(scan, SITE_OP_RECORD, word);
      site->dialect = dialect;
      // Only an op can lead a pattern's dag. Classes, types and attributes share the prefix.
      site->is_tentative = !token_is(tokens, index - 1, "(") || token_is(tokens, index + 1, "<");
      return site;
    }
  return NULL;
}

static Slice field_value(const Tokens *tokens, TokenRange body, const char *field) {
  for (size_t i = body.first; i < body.end; i = token_after(tokens, i))
    if (token_is(tokens, i, field) && token_kind(tokens, i + 2) == TOKEN_STRING)
      return span_slice(tokens->text, token_content(tokens, i + 2));
  return slice_of("");
}

// A dialect that has the name of one of MLIR's, in another namespace, is the project's own.
static void note_dialect(Scan *scan, const Tokens *tokens, TokenRange body) {
  Slice name = field_value(tokens, body, "name");
  Slice cpp_namespace = field_value(tokens, body, "cppNamespace");
  VEC_FOR (dialect, &scan->options->dialects) {
    // Nobody picks the name `rocdl` by chance: another dialect of that name is a copy of it.
    if (!dialect->cpp_namespace || text_equal(dialect->name, ROCDL_DIALECT))
      continue;
    const char *suffix = text_format(scan->arena, "::%s", dialect->cpp_namespace);
    if (slice_ends_with(cpp_namespace, text_format(scan->arena, "mlir%s", suffix)))
      continue;
    if (slice_equal(name, slice_of(dialect->name)))
      scan_define(scan, "%s", dialect->name);
    else if (slice_ends_with(cpp_namespace, suffix))
      scan_define(scan, "%s::", dialect->cpp_namespace);
  }
}

static Site *site_at(Scan *scan, size_t index, const Map *defined) {
  const Tokens *tokens = &scan->tokens;
  Site *site = read_qualified_name(scan, index, NULL);
  if (site)
    return site;
  if (token_is(tokens, index - 2, "op") && token_is(tokens, index - 1, "<"))
    return scan_site_if_named(scan, token_span(tokens, index));
  site = read_record(scan, tokens, index);
  if (!site)
    return NULL;
  site->is_partial = token_is(tokens, index + 1, "#");
  site->is_tentative |= site->is_partial || map_get_slice(defined, token_slice(tokens, index));
  if (!site->dialect && token_is(tokens, index - 1, "defm"))
    scan_define(scan, "%s", site->name);
  return site;
}

// `defined` has the file's own records and classes.
static void scan_word(Scan *scan, size_t index, Map *defined) {
  const Tokens *tokens = &scan->tokens;
  if (token_is_any(tokens, index - 1, "def defm defvar class multiclass"))
    map_entry(scan->file.arena, defined, token_slice(tokens, index))->value = scan;
  if (token_is(tokens, index, "Dialect") && token_is(tokens, index + 1, "{"))
    note_dialect(scan, tokens, tokens_inside(tokens, index + 1));
  Site *site = site_at(scan, index, defined);
  if (site)
    scan_emit(scan, site);
  scan_recycle(scan);
}

// The last token of a string or a `[{ }]` block. Quotes and brackets in prose need not pair.
static size_t end_of_prose(const Scan *scan, const Tokens *tokens, size_t index) {
  if (!token_is(tokens, index, "["))
    return index;
  size_t end = search_text(scan->file.text, token_at(tokens, index).start, "}]");
  while (index + 1 < tokens->list.count && token_at(tokens, index + 1).start < end)
    ++index;
  return index;
}

void find_in_tablegen(Scan *scan) {
  const Tokens *tokens = scan_tokens(scan);
  Map defined = {0};
  for (size_t i = 0; i < tokens->list.count; ++i) {
    if (token_is_any(tokens, i, "description summary") && token_is(tokens, i + 1, "="))
      i = end_of_prose(scan, tokens, i + 2);
    else if (token_kind(tokens, i) == TOKEN_STRING)
      find_in_string(scan, i);
    else if (token_kind(tokens, i) == TOKEN_WORD)
      scan_word(scan, i, &defined);
  }
}
