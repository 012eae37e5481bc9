#include "scan/source.h"

// strstr() is several times as fast as memmem(), and the text ends with a NUL.
size_t source_find(const Source *source, size_t from, const char *part) {
  Slice text = source->file.text;
  for (; from < text.size; from += strlen(text.data + from) + 1) {
    const char *found = strstr(text.data + from, part);
    if (found)
      return (size_t)(found - text.data);
    if (!source->has_nul)
      break;
  }
  return text.size;
}

bool source_contains(const Source *source, const char *part) {
  return source_find(source, 0, part) < source->file.text.size;
}

void source_add_needle(Source *source, const char *text) {
  size_t first = source_find(source, 0, text);
  if (first < source->file.text.size)
    VEC_PUSH(source->arena, &source->needles, (Needle){text, first, first});
}

size_t source_next_hit(Source *source, size_t from) {
  size_t hit = source->file.text.size;
  VEC_FOR (needle, &source->needles) {
    if (needle->next < from)
      needle->next = source_find(source, from, needle->text);
    hit = needle->next < hit ? needle->next : hit;
  }
  return hit;
}

void source_rewind(Source *source) {
  VEC_FOR (needle, &source->needles)
    needle->next = needle->first;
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
