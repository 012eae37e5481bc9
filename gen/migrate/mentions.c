#include "migrate/mentions.h"

#include "source/run_lines.h"
#include <ctype.h>

typedef VEC(uint32_t) Places;

struct Mentions {
  Arena *arena;
  Slice text;
  const Tokens *tokens;
  uint32_t *scopes; // For each token, the brace that opens its region, or the number of tokens.
  Map values;       // To the tokens that name them.
  Map variables;    // To the offsets of their definitions.
  Map uses;         // Of the variables, to their offsets.
  Map dotted_words; // Those of its code and strings.
  // What its comments have.
  Spans closing_checks;
  bool fixes_lines, fixes_numbers, has_constant, forbids_cast, prints_generic;
};

static void add_place(Arena *arena, Map *map, Slice key, size_t place) {
  MapEntry *entry = map_entry(arena, map, key);
  if (!entry->value)
    entry->value = ARENA_NEW(arena, Places);
  VEC_PUSH(arena, (Places *)entry->value, place);
}

// `%a#0` is `%a`.
static Slice value_name(Slice written) {
  const char *number = memchr(written.data, '#', written.size);
  return (Slice){written.data, number ? (size_t)(number - written.data) : written.size};
}

static void index_dotted_words(Mentions *mentions, Slice text) {
  for (size_t start = 0, end = 0; end < text.size; start = ++end) {
    while (end < text.size && (is_word_character(text.data[end]) || text.data[end] == '.'))
      ++end;
    Slice word = {text.data + start, end - start};
    if (memchr(word.data, '.', word.size))
      map_entry(mentions->arena, &mentions->dotted_words, word)->value = mentions;
  }
}

static void index_values(Mentions *mentions) {
  const Tokens *tokens = mentions->tokens;
  size_t count = tokens->list.count, scope = count;
  mentions->scopes = ARENA_ARRAY(mentions->arena, uint32_t, count + 1);
  for (size_t i = 0; i < count; ++i) {
    if (token_at(tokens, scope).partner == i)
      scope = mentions->scopes[scope];
    mentions->scopes[i] = scope;
    if (token_opens(tokens, i) && token_is(tokens, i, "{"))
      scope = i;
    if (token_kind(tokens, i) == TOKEN_VALUE)
      add_place(mentions->arena, &mentions->values, value_name(token_slice(tokens, i)), i);
    else if (token_kind(tokens, i) == TOKEN_WORD || token_kind(tokens, i) == TOKEN_STRING)
      index_dotted_words(mentions, token_slice(tokens, i));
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
    if (name.size && name.data + name.size < end)
      add_place(mentions->arena,
                name.data[name.size] == ':' ? &mentions->variables : &mentions->uses, name,
                (size_t)(at - text.data));
  }
}

static bool has_numbered_value(Slice text) {
  for (size_t i = 0; i + 1 < text.size; ++i)
    if (text.data[i] == '%' && isdigit((unsigned char)text.data[i + 1]))
      return true;
  return false;
}

static void note_closing_check(Mentions *mentions, Slice comment) {
  const char *colon = memchr(comment.data, ':', comment.size), *text = mentions->text.data;
  const char *brace = colon ? colon + 1 + strspn(colon + 1, " \t") : NULL;
  if (brace && *brace == '}')
    VEC_PUSH(mentions->arena, &mentions->closing_checks,
             (Span){(size_t)(brace - text), (size_t)(comment.data + comment.size - text)});
}

// Which output line a FileCheck line matches cannot be told, so any that might matter counts.
static void read_comments(Mentions *mentions, bool is_mlir) {
  Slice text = mentions->text;
  const char *mark = is_mlir ? "//" : ";", *end = text.data + text.size;
  for (const char *at = text.data; (at = memmem(at, (size_t)(end - at), mark, strlen(mark)));) {
    const char *line_end = memchr(at, '\n', (size_t)(end - at));
    Slice comment = {at, (size_t)((line_end ? line_end : end) - at)};
    at += comment.size;
    note_closing_check(mentions, comment);
    bool has_constant = slice_contains(comment, "constant");
    mentions->has_constant |= has_constant;
    mentions->prints_generic |= slice_contains(comment, "print-op-generic");
    mentions->fixes_lines |= slice_contains(comment, "-NEXT") || slice_contains(comment, "-EMPTY");
    // MLIR numbers all its values afresh; LLVM keeps the names that we give.
    mentions->fixes_numbers |= is_mlir && has_numbered_value(comment);
    if (slice_contains(comment, "-NOT") || slice_contains(comment, "check-not"))
      mentions->forbids_cast |= has_constant || slice_contains(comment, "ext") ||
                                slice_contains(comment, "i64") || slice_contains(comment, "{{");
  }
}

Mentions *mentions_of(Arena *arena, const SourceFile *file) {
  Mentions *mentions = ARENA_NEW(arena, Mentions);
  *mentions = (Mentions){arena, file->text, .tokens = file->tokens};
  if (file->tokens)
    index_values(mentions);
  index_variables(mentions);
  read_comments(mentions, file->language == LANGUAGE_MLIR);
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

// A block may use what a later one defines, so the count starts where the region does.
size_t count_mentions(const Mentions *mentions, Span definition, Span value) {
  const Tokens *tokens = mentions->tokens;
  const Places *places =
      map_get_slice(&mentions->values, value_name(span_slice(mentions->text, value)));
  size_t scope = mentions->scopes[token_index_at(tokens, definition.start)];
  return count_below(places, token_at(tokens, scope).partner) -
         count_below(places, scope < tokens->list.count ? scope : 0) - 1;
}

bool code_has_op(const Mentions *mentions, const char *name) {
  return map_get(&mentions->dotted_words, name);
}

static bool has_prefix(Arena *arena, Slice line, const char *prefix) {
  static const char *const labels[] = {"%s:", "%s-DAG:", "%s-NEXT:", "%s-SAME:"};
  size_t start = strspn(line.data, " \t/;#");
  for (size_t i = 0; i < COUNT_OF(labels); ++i)
    if (text_starts_with(line.data + start, text_replace(arena, labels[i], "%s", prefix)))
      return true;
  return false;
}

// [[A:.*]] = llvm.mlir.constant(2 : i32)
static KnownValue constant_captured_at(Arena *arena, Slice text, size_t start, const char *prefix) {
  Span line = line_at(text, start);
  // A line of another prefix may be off in some run, and an earlier one then gives the name.
  if (!has_prefix(arena, span_slice(text, line), prefix))
    return (KnownValue){0};
  Tokens tokens = {.arena = arena, .text = text};
  tokens_read_pattern(&tokens, (Span){start, line.end});
  if (!token_is(&tokens, 1, "=") || !slice_ends_with(token_slice(&tokens, 2), ".constant"))
    return (KnownValue){0};
  return token_value(&tokens, 3 + token_is(&tokens, 3, "("));
}

KnownValue find_capture(Arena *arena, const Mentions *mentions, Span variable, const char *prefix,
                        size_t *offset) {
  Slice text = mentions->text;
  variable.start += variable.start < variable.end && text.data[variable.start] == '%';
  Slice hole = span_slice(text, variable);
  if (!slice_starts_with(hole, "[[") || variable_name(hole).size + strlen("[[]]") != hole.size)
    return (KnownValue){0};
  const Places *places = map_get_slice(&mentions->variables, variable_name(hole));
  size_t count = count_below(places, variable.start);
  if (!count)
    return (KnownValue){0};
  *offset = places->items[count - 1];
  return constant_captured_at(arena, text, *offset, prefix);
}

// Before the variable is defined again.
static bool is_used(const Mentions *mentions, Slice name, size_t definition) {
  const Places *definitions = map_get_slice(&mentions->variables, name);
  const Places *uses = map_get_slice(&mentions->uses, name);
  size_t next = count_below(definitions, definition + 1);
  size_t end = next < definitions->count ? definitions->items[next] : mentions->text.size;
  return count_below(uses, end) > count_below(uses, definition);
}

Spans unused_captures(Arena *arena, const Mentions *mentions, Span span, const char *prefix) {
  Slice text = mentions->text;
  Spans captures = {0};
  for (size_t at = span.start; at < span.end; ++at) {
    Slice rest = {text.data + at, text.size - at};
    if (slice_starts_with(rest, "-LABEL:") || slice_starts_with(rest, PART_MARKER))
      captures.count = 0;
    Slice name = slice_starts_with(rest, "[[") ? variable_name(rest) : (Slice){0};
    if (name.size && name.data[name.size] == ':' && !is_used(mentions, name, at) &&
        constant_captured_at(arena, text, at, prefix).kind)
      VEC_PUSH(arena, &captures, (Span){at, at});
  }
  return captures;
}

void add_closing_checks(Arena *arena, const Mentions *mentions, const char *name, Spans *places) {
  VEC_FOR (check, &mentions->closing_checks) {
    const char *rest = strchr(span_text(arena, mentions->text, *check), '{');
    while (rest && (rest = strstr(rest + 1, name)) &&
           (is_word_character(rest[-1]) || word_size(rest) != strlen(name)))
      continue;
    if (rest)
      VEC_PUSH(arena, places, *check);
  }
}

bool checks_forbid_new_statement(const Mentions *mentions) {
  return mentions->fixes_lines || mentions->fixes_numbers || mentions->forbids_cast;
}

bool checks_need_constants(const Mentions *mentions) {
  return mentions->fixes_lines || mentions->fixes_numbers || mentions->has_constant;
}

bool checks_read_generic_form(const Mentions *mentions) {
  return mentions->prints_generic;
}
