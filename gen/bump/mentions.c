#include "bump/mentions.h"

typedef VEC(uint32_t) Places;

typedef struct {
  Places all, definitions; // Token indexes.
} Value;

struct Mentions {
  Arena *arena;
  Slice text;
  const Tokens *tokens;
  uint32_t *scope_ends; // For each token, the one that closes the braces around it.
  Map values;
  Map variables; // To the offsets of their definitions.
};

// `@f(%a: i32)` or `^bb0(%a: i32)`
static bool is_argument(const Tokens *tokens, size_t index, size_t opener) {
  return token_is(tokens, index + 1, ":") && token_is_any(tokens, index - 1, "( ,") &&
         token_is(tokens, opener, "(") &&
         (token_kind(tokens, opener - 1) == TOKEN_SYMBOL ||
          token_kind(tokens, opener - 1) == TOKEN_MARKED);
}

static void *entry_of(Arena *arena, Map *map, Slice key, size_t size) {
  MapEntry *entry = map_entry(arena, map, key);
  if (!entry->value)
    entry->value = ARENA_ARRAY(arena, char, size);
  return entry->value;
}

static void index_values(Mentions *mentions) {
  const Tokens *tokens = mentions->tokens;
  Arena *arena = mentions->arena;
  size_t count = tokens->list.count;
  mentions->scope_ends = ARENA_ARRAY(arena, uint32_t, count + 1);
  Places open = {0};
  for (size_t i = 0; i < count; ++i) {
    while (open.count && token_at(tokens, open.items[open.count - 1]).partner < i)
      --open.count;
    size_t opener = open.count ? open.items[open.count - 1] : count;
    mentions->scope_ends[i] = !open.count                     ? count
                              : token_is(tokens, opener, "{") ? token_at(tokens, opener).partner
                                                              : mentions->scope_ends[opener];
    if (token_opens(tokens, i))
      VEC_PUSH(arena, &open, i);
    if (token_kind(tokens, i) != TOKEN_VALUE)
      continue;
    Value *value = entry_of(arena, &mentions->values, token_slice(tokens, i), sizeof(Value));
    VEC_PUSH(arena, &value->all, i);
    if (token_is(tokens, i + 1, "=") || is_argument(tokens, i, opener))
      VEC_PUSH(arena, &value->definitions, i);
  }
}

// The name in `[[A]]` or `[[A:.*]]`.
static Slice variable_name(Slice hole) {
  size_t end = strlen("[[");
  while (end < hole.size && (is_word_character(hole.data[end]) || hole.data[end] == '$'))
    ++end;
  return (Slice){hole.data + strlen("[["), end - strlen("[[")};
}

static void index_variables(Mentions *mentions) {
  Slice text = mentions->text;
  const char *end = text.data + text.size;
  for (const char *at = text.data; (at = memmem(at, (size_t)(end - at), "[[", 2)); ++at) {
    Slice name = variable_name((Slice){at, (size_t)(end - at)});
    if (name.data + name.size == end || name.data[name.size] != ':')
      continue;
    Places *places = entry_of(mentions->arena, &mentions->variables, name, sizeof(Places));
    VEC_PUSH(mentions->arena, places, (size_t)(at - text.data));
  }
}

Mentions *mentions_of(Arena *arena, const SourceFile *file) {
  Mentions *mentions = ARENA_NEW(arena, Mentions);
  *mentions = (Mentions){arena, file->text, .tokens = file->tokens};
  if (file->tokens)
    index_values(mentions);
  index_variables(mentions);
  return mentions;
}

static size_t count_below(const Places *places, size_t limit) {
  size_t first = 0;
  for (size_t end = places ? places->count : 0; first < end;) {
    size_t middle = first + ((end - first) / 2);
    if (places->items[middle] < limit)
      first = middle + 1;
    else
      end = middle;
  }
  return first;
}

// The last token of the line that the token is on, before any location.
static size_t last_of_line(const Tokens *tokens, size_t index) {
  for (size_t next; token_kind(tokens, next = token_after(tokens, index)) &&
                    !token_at(tokens, next).starts_line && !token_is(tokens, next, "loc");)
    index = next;
  return index;
}

Type mentioned_type(const Mentions *mentions, Span value) {
  const Tokens *tokens = mentions->tokens;
  const Value *found = map_get_slice(&mentions->values, span_slice(mentions->text, value));
  if (!found)
    return (Type){0};
  size_t use = token_index_at(tokens, value.start), count = count_below(&found->definitions, use);
  while (count && mentions->scope_ends[found->definitions.items[count - 1]] < use)
    --count;
  if (!count)
    return (Type){0};
  size_t last = found->definitions.items[count - 1];
  if (token_is(tokens, last + 1, ":"))
    last += 2;
  else if (token_at(tokens, last).starts_line)
    last = last_of_line(tokens, last);
  Type type;
  bool is_integer = token_is_any(tokens, last - 1, ": to ->") &&
                    type_parse_mangled(token_slice(tokens, last), &type) &&
                    type.kind == TYPE_INTEGER;
  return is_integer ? type : (Type){0};
}

size_t count_mentions(const Mentions *mentions, Span definition, Span value) {
  const Value *found = map_get_slice(&mentions->values, span_slice(mentions->text, value));
  if (!found)
    return 0;
  size_t end = mentions->scope_ends[token_index_at(mentions->tokens, definition.start)];
  return count_below(&found->all, end) -
         count_below(&found->all, token_index_at(mentions->tokens, definition.end));
}

// [[A:.*]] = llvm.mlir.constant(2 : i32)
KnownValue mentioned_capture(Arena *arena, const Mentions *mentions, Span variable) {
  Slice text = mentions->text;
  variable.start += variable.start < variable.end && text.data[variable.start] == '%';
  Slice hole = span_slice(text, variable);
  if (!slice_starts_with(hole, "[[") || variable_name(hole).size + strlen("[[]]") != hole.size)
    return (KnownValue){0};
  const Places *places = map_get_slice(&mentions->variables, variable_name(hole));
  size_t count = count_below(places, variable.start);
  if (!count)
    return (KnownValue){0};
  size_t start = places->items[count - 1];
  Tokens tokens = {.arena = arena, .text = text};
  tokens_read_pattern(&tokens, (Span){start, line_at(text, start).end});
  if (!token_is(&tokens, 1, "=") || !slice_ends_with(token_slice(&tokens, 2), ".constant"))
    return (KnownValue){0};
  return token_value(&tokens, 3 + token_is(&tokens, 3, "("));
}
