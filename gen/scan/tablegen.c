// TableGen and PDLL, with the C++ in their code blocks.
#include "scan/source.h"

#define INTRINSIC_RECORD_PREFIX "int_"

static Use *add_record(Source *source, const Tokens *tokens, size_t index) {
  Span word = token_span(tokens, index);
  Slice name = token_slice(tokens, index);
  if (slice_starts_with(name, INTRINSIC_RECORD_PREFIX "amdgcn_"))
    return source_add_use(source, USE_INTRINSIC_ENUM,
                          (Span){word.start + strlen(INTRINSIC_RECORD_PREFIX), word.end});
  VEC_FOR (dialect, &source->options->dialects)
    if (dialect->record_prefix && slice_starts_with(name, dialect->record_prefix)) {
      Use *use = source_add_use(source, USE_OP_RECORD, word);
      use->dialect = dialect;
      // Only an op can lead a pattern's dag. Classes, types and attributes share the prefix.
      use->tentative = !token_is(tokens, index - 1, "(") || token_is(tokens, index + 1, "<");
      return use;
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
static void note_dialect(Source *source, const Tokens *tokens, TokenRange body) {
  Slice name = field_value(tokens, body, "name");
  Slice cpp_namespace = field_value(tokens, body, "cppNamespace");
  VEC_FOR (dialect, &source->options->dialects) {
    // Nobody picks the name `rocdl` by chance: another dialect of that name is a copy of it.
    if (!dialect->cpp_namespace || text_equal(dialect->name, ROCDL_DIALECT))
      continue;
    const char *suffix = text_format(source->arena, "::%s", dialect->cpp_namespace);
    if (slice_ends_with(cpp_namespace, text_format(source->arena, "mlir%s", suffix)))
      continue;
    if (slice_equal(name, slice_of(dialect->name)))
      VEC_PUSH(source->file.arena, &source->file.namesakes, dialect->name);
    else if (slice_ends_with(cpp_namespace, suffix))
      VEC_PUSH(source->file.arena, &source->file.namesakes,
               text_format(source->file.arena, "%s::", dialect->cpp_namespace));
  }
}

static void scan_word(Source *source, const Tokens *tokens, size_t index, Map *defined) {
  if (token_is_any(tokens, index - 1, "def defm defvar class multiclass"))
    map_entry(source->file.arena, defined, token_slice(tokens, index))->value = source;
  if (token_is(tokens, index, "Dialect") && token_is(tokens, index + 1, "{"))
    note_dialect(source, tokens, tokens_inside(tokens, index + 1));
  if (read_qualified_name(source, tokens, index))
    return;
  if (token_is(tokens, index - 2, "op") && token_is(tokens, index - 1, "<")) {
    source_add_named(source, token_span(tokens, index));
    return;
  }
  Use *use = add_record(source, tokens, index);
  if (use) {
    use->partial = token_is(tokens, index + 1, "#");
    if (!use->dialect && token_is(tokens, index - 1, "defm"))
      VEC_PUSH(source->file.arena, &source->file.namesakes,
               text_format(source->file.arena, "%s", use->name));
    use->tentative |= use->partial || map_get_slice(defined, token_slice(tokens, index));
  }
}

// The last token of a string or a `[{ }]` block. Quotes and brackets in prose need not pair.
static size_t end_of_prose(const Source *source, const Tokens *tokens, size_t index) {
  if (!token_is(tokens, index, "["))
    return index;
  size_t end = source_find(source, token_at(tokens, index).start, "}]");
  while (index + 1 < tokens->list.count && token_at(tokens, index + 1).start < end)
    ++index;
  return index;
}

typedef struct {
  Source *source;
  size_t next_token;
  Map defined; // The file's own records and classes.
} Records;

static void read_batch(void *reader) {
  Records *records = reader;
  Source *source = records->source;
  const Tokens *tokens = source->file.tokens;
  size_t i = records->next_token;
  for (; source_batch_has(source, i); ++i) {
    if (token_is_any(tokens, i, "description summary") && token_is(tokens, i + 1, "="))
      i = end_of_prose(source, tokens, i + 2);
    else if (token_kind(tokens, i) == TOKEN_STRING)
      scan_string(source, tokens, i);
    else if (token_kind(tokens, i) == TOKEN_WORD)
      scan_word(source, tokens, i, &records->defined);
  }
  records->next_token = i;
}

void scan_tablegen(Source *source) {
  Records *records = ARENA_NEW(source->arena, Records);
  records->source = source;
  source_tokens(source);
  source->read_batch = read_batch;
  source->reader = records;
}
