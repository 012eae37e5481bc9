#include "syntax/tokens.h"

#include <ctype.h>

size_t word_size(const char *text) {
  size_t size = 0;
  while (is_word_character(text[size]))
    ++size;
  return size;
}

LineCounter line_counter_start(Slice text) {
  size_t start = text.size - slice_without_bom(text).size;
  return (LineCounter){text, start, start, 1};
}

int line_counter_advance(LineCounter *counter, size_t offset) {
  const char *text = counter->text.data, *end;
  for (; counter->line > 1 && offset < counter->line_start; --counter->line)
    counter->offset = counter->line_start = line_at(counter->text, counter->line_start - 1).start;
  while (counter->offset < offset &&
         (end = memchr(text + counter->offset, '\n', offset - counter->offset))) {
    counter->offset = counter->line_start = (size_t)(end + 1 - text);
    ++counter->line;
  }
  counter->offset = offset > counter->offset ? offset : counter->offset;
  return counter->line;
}

Span line_at(Slice text, size_t offset) {
  const char *before = slice_find_last((Slice){text.data, offset}, '\n');
  const char *after = memchr(text.data + offset, '\n', text.size - offset);
  const char *start = before ? before + 1 : slice_without_bom(text).data;
  size_t end = after ? (size_t)(after - text.data) : text.size;
  return (Span){(size_t)(start - text.data), end};
}

Span span_trimmed(Slice text, Span span) {
  while (span.start < span.end && isspace((unsigned char)text.data[span.start]))
    ++span.start;
  while (span.start < span.end && isspace((unsigned char)text.data[span.end - 1]))
    --span.end;
  return span;
}

bool token_is_any(const Tokens *tokens, size_t index, const char *words) {
  Slice token = token_slice(tokens, index);
  while (token.size && *words) {
    const char *end = words;
    while (*end && *end != ' ')
      ++end;
    if (*words == *token.data && slice_equal(token, (Slice){words, (size_t)(end - words)}))
      return true;
    words = *end ? end + 1 : end;
  }
  return false;
}

bool token_touches_next(const Tokens *tokens, size_t index) {
  return token_kind(tokens, index + 1) != TOKEN_NONE &&
         token_at(tokens, index).end == token_at(tokens, index + 1).start;
}

Span token_content(const Tokens *tokens, size_t index) {
  const char *text = tokens->text.data;
  Span span = token_span(tokens, index);
  TokenKind kind = token_kind(tokens, index);
  if (kind == TOKEN_SYMBOL || kind == TOKEN_MARKED)
    ++span.start;
  else if (kind != TOKEN_STRING)
    return span;
  if (kind == TOKEN_STRING) {
    while (span.start < span.end &&
           (is_word_character(text[span.start]) || text[span.start] == '#'))
      ++span.start;
    while (span.start < span.end && text[span.end - 1] == '#')
      --span.end;
  }
  while (span.end - span.start >= 2 && strchr("\"'`", text[span.start]) &&
         text[span.end - 1] == text[span.start])
    span = (Span){span.start + 1, span.end - 1};
  return span;
}

KnownValue token_value(const Tokens *tokens, size_t index) {
  if (token_is_any(tokens, index, "true false"))
    return (KnownValue){VALUE_INTEGER, token_is(tokens, index, "true")};
  Slice token = token_slice(tokens, index);
  char digits[24] = "";
  int64_t integer;
  if (token_kind(tokens, index) != TOKEN_NUMBER || token.size >= sizeof digits)
    return (KnownValue){0};
  memcpy(digits, token.data, token.size);
  return text_to_int(digits, &integer) ? (KnownValue){VALUE_INTEGER, integer} : (KnownValue){0};
}

Span tokens_span(const Tokens *tokens, TokenRange range) {
  if (range.first >= range.end)
    return (Span){0};
  return (Span){token_at(tokens, range.first).start, token_at(tokens, range.end - 1).end};
}

TokenRange tokens_inside(const Tokens *tokens, size_t opener) {
  return (TokenRange){opener + 1, token_at(tokens, opener).partner};
}

Span tokens_span_inside(const Tokens *tokens, size_t opener) {
  Token open = token_at(tokens, opener);
  return (Span){open.end, token_at(tokens, open.partner).start};
}

TokenRanges tokens_split(const Tokens *tokens, TokenRange range) {
  TokenRanges parts = {0};
  size_t first = range.first;
  for (size_t i = first; i < range.end; i = token_after(tokens, i))
    if (token_is(tokens, i, ",")) {
      VEC_PUSH(tokens->arena, &parts, (TokenRange){first, i});
      first = i + 1;
    }
  if (first < range.end)
    VEC_PUSH(tokens->arena, &parts, (TokenRange){first, range.end});
  return parts;
}

typedef VEC(uint32_t) OpenBrackets;

static bool innermost_is(const Tokens *tokens, const OpenBrackets *open, char bracket) {
  return open->count &&
         tokens->text.data[token_at(tokens, open->items[open->count - 1]).start] == bracket;
}

static void drop_angles(const Tokens *tokens, OpenBrackets *open) {
  while (innermost_is(tokens, open, '<'))
    --open->count;
}

static void close_bracket(Tokens *tokens, OpenBrackets *open, char opener, uint32_t index) {
  if (opener != '<')
    drop_angles(tokens, open);
  if (!innermost_is(tokens, open, opener))
    return;
  uint32_t partner = open->items[--open->count];
  tokens->list.items[partner].partner = index;
  tokens->list.items[index].partner = partner;
}

void tokens_pair_brackets(Tokens *tokens) {
  // A macro's body may be unbalanced, and must not disturb the code around it.
  OpenBrackets in_code = {0}, in_directive = {0};
  for (uint32_t i = 0; i < tokens->list.count; ++i) {
    Token *token = &tokens->list.items[i];
    token->partner = i;
    if (token->starts_line)
      in_directive.count = 0;
    if (token->kind != TOKEN_PUNCTUATION)
      continue;
    OpenBrackets *open = token->in_directive ? &in_directive : &in_code;
    char character = tokens->text.data[token->start];
    if (token->end - token->start > 1) {
      for (int twice = 0; twice < 2 && token_is(tokens, i, ">>"); ++twice)
        close_bracket(tokens, open, '<', i);
    } else if (character == '(' || character == '[' || character == '{' || character == '<') {
      VEC_PUSH(tokens->arena, open, i);
    } else if (character == ')') {
      close_bracket(tokens, open, '(', i);
    } else if (character == ']' || character == '}' || character == '>') {
      close_bracket(tokens, open, (char)(character - 2), i);
    } else if (character == ';') {
      drop_angles(tokens, open);
    }
  }
}

size_t token_index_at(const Tokens *tokens, size_t offset) {
  size_t first = 0;
  for (size_t end = tokens->list.count; first < end;) {
    size_t middle = first + ((end - first) / 2);
    if (token_at(tokens, middle).start < offset)
      first = middle + 1;
    else
      end = middle;
  }
  return first;
}

TokenRange tokens_of_span(const Tokens *tokens, Span span) {
  return (TokenRange){token_index_at(tokens, span.start), token_index_at(tokens, span.end)};
}

bool is_pattern(const char *text) {
  return strstr(text, "{{") || strstr(text, "[[");
}

bool is_nameless_pattern(const char *text) {
  return strstr(text, "{{") && !strstr(text, "[[");
}

HoleLook hole_look(Slice hole) {
  const char *colon = *hole.data == '[' ? memchr(hole.data, ':', hole.size) : NULL;
  size_t start = colon ? (size_t)(colon + 1 - hole.data) : strlen("{{");
  Slice regex = {hole.data + start, hole.size > start ? hole.size - start : 0};
  if (slice_starts_with(regex, "%"))
    return LOOK_OPERAND;
  return slice_starts_with(regex, "[0-9]") || slice_starts_with(regex, "-?") ||
                 slice_starts_with(regex, "#")
             ? LOOK_NUMBER
             : LOOK_ANYTHING;
}

bool ends_in_wildcard(Slice text) {
  return slice_ends_with(text, ".*}}") || slice_ends_with(text, ".+}}") ||
         slice_ends_with(text, ".*]]") || slice_ends_with(text, ".+]]");
}

bool looks_like_macro(Slice word) {
  size_t capitals = 0;
  for (size_t i = 0; i < word.size; ++i) {
    if (islower((unsigned char)word.data[i]))
      return false;
    capitals += isupper((unsigned char)word.data[i]) != 0;
  }
  return capitals >= 3;
}
