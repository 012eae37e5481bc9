#include "scan/source.h"

typedef char Block __attribute__((vector_size(16)));

static Block block_equals(const char *text, char character) {
  Block block;
  memcpy(&block, text, sizeof block);
  return (Block)(block == character);
}

// Most of a tree is read only here. Comparing three of the part's bytes in 16 places at once is
// several times as fast as glibc's memmem().
size_t source_find(const Source *source, size_t from, const char *part) {
  Slice text = source->file.text;
  size_t size = strlen(part), middle = size / 2, last = size - 1;
  for (; from + last + sizeof(Block) <= text.size; from += sizeof(Block)) {
    const char *at = text.data + from;
    Block candidates = block_equals(at, part[0]) & block_equals(at + middle, part[middle]) &
                       block_equals(at + last, part[last]);
    uint64_t halves[2];
    memcpy(halves, &candidates, sizeof halves);
    if (!(halves[0] | halves[1]))
      continue;
    for (size_t i = 0; i < sizeof(Block); ++i)
      if (at[i] == part[0] && memcmp(at + i, part, size) == 0)
        return from + i;
  }
  const char *found =
      from < text.size ? memmem(text.data + from, text.size - from, part, size) : NULL;
  return found ? (size_t)(found - text.data) : text.size;
}

bool source_contains(const Source *source, const char *part) {
  return source_find(source, 0, part) < source->file.text.size;
}

void source_add_needle(Source *source, const char *text) {
  if (source->absent_stem && strstr(text, source->absent_stem))
    return;
  size_t first = source_find(source, 0, text);
  if (first < source->file.text.size)
    VEC_PUSH(source->arena, &source->needles, (Needle){text, first, first});
}

size_t needles_next_hit(const Source *source, Needles *needles, size_t from) {
  size_t hit = source->file.text.size;
  VEC_FOR (needle, needles) {
    if (needle->next < from)
      needle->next = source_find(source, from, needle->text);
    hit = needle->next < hit ? needle->next : hit;
  }
  return hit;
}

size_t source_next_hit(Source *source, size_t from) {
  return needles_next_hit(source, &source->needles, from);
}

void source_rewind(Source *source) {
  VEC_FOR (needle, &source->needles)
    needle->next = needle->first;
}

Use *source_add_use(Source *source, UseKind kind, Span name) {
  Uses *uses = &source->file.uses;
  if (name.start >= source->batch_end)
    source->batch_end = line_at(source->file.text, name.start).end;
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

bool source_is_intrinsic(Slice name) {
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

Use *source_add_named(Source *source, Span word) {
  Slice name = span_slice(source->file.text, word);
  if (source_is_intrinsic(name))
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

const Tokens *source_tokens(Source *source) {
  if (!source->file.tokens) {
    source->tokens = tokens_of(source->arena, source->file.text, source->file.language);
    source->file.tokens = &source->tokens;
  }
  return &source->tokens;
}

bool source_batch_has(const Source *source, size_t index) {
  const Tokens *tokens = source->file.tokens;
  return index < tokens->list.count && tokens->list.items[index].start < source->batch_end;
}
