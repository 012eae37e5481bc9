#include "scan/source.h"

size_t source_next_hit(Source *source, size_t from) {
  Slice text = source->file.text;
  size_t first = text.size;
  VEC_FOR (needle, &source->needles) {
    if (from < text.size && (!needle->searched || needle->found < from)) {
      const char *found =
          memmem(text.data + from, text.size - from, needle->text.data, needle->text.size);
      needle->found = found ? (size_t)(found - text.data) : text.size;
      needle->searched = true;
    }
    if (needle->found >= from && needle->found < first)
      first = needle->found;
  }
  return first;
}

void source_rewind(Source *source) {
  size_t kept = 0;
  // A needle that the file lacks is not looked for again.
  VEC_FOR (needle, &source->needles)
    if (memmem(source->file.text.data, source->file.text.size, needle->text.data,
               needle->text.size))
      source->needles.items[kept++] = (Needle){.text = needle->text};
  source->needles.count = kept;
}

Use *source_add_use(Source *source, UseKind kind, Span name) {
  Uses *uses = &source->file.uses;
  VEC_PUSH(source->arena, uses,
           (Use){.kind = kind,
                 .name = span_text(source->arena, source->file.text, name),
                 .name_span = name,
                 .span = name});
  return &uses->items[uses->count - 1];
}

const DialectSpelling *source_dialect_of(const Source *source, Slice word) {
  VEC_FOR (dialect, &source->options->dialects) {
    size_t size = strlen(dialect->name);
    if (word.size > size && word.data[size] == '.' && slice_starts_with(word, dialect->name))
      return dialect;
  }
  return NULL;
}

Use *source_add_named(Source *source, Span word) {
  Slice name = span_slice(source->file.text, word);
  if (slice_starts_with(name, AMDGCN_PREFIX) || slice_starts_with(name, CONVERGENCE_PREFIX) ||
      slice_equal(name, slice_of(ASSUME_INTRINSIC)))
    return source_add_use(source, USE_INTRINSIC, word);
  if (slice_starts_with(name, BUILTIN_PREFIX))
    return source_add_use(source, USE_BUILTIN, word);
  const DialectSpelling *dialect = source_dialect_of(source, name);
  if (!dialect)
    return NULL;
  Use *use = source_add_use(source, USE_OP, word);
  use->dialect = dialect;
  return use;
}

Tokens source_tokens(Source *source) {
  Tokens tokens = {.arena = source->arena, .text = source->file.text};
  tokens_read(&tokens, (Span){0, tokens.text.size}, source->file.language);
  tokens_pair_brackets(&tokens);
  source->file.tokens = arena_copy(source->arena, &tokens, sizeof tokens);
  return tokens;
}
