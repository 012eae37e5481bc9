#include "lang/c/declarations.h"

#include "support/scoped_map.h"

// A pair of braces or parentheses. Its head is what parentheses declare in its current statement,
// as those of a function, a lambda or a loop do. That lasts to the end of their body.
typedef struct {
  size_t closer, mark, head_mark;
  bool has_head;
} Level;

typedef struct {
  Arena *arena;
  const Tokens *tokens;
  ScopedMap names; // To their tokens.
  VEC(Level) levels;
} Scopes;

// In `a * b`, a product has a variable, a number or a bracket on its left, or is a part of more.
static bool follows_type(const Scopes *scopes, size_t mark) {
  const Tokens *tokens = scopes->tokens;
  size_t last = mark - 1;
  while (token_is_any(tokens, last, "* & const"))
    --last;
  if (token_kind(tokens, last) != TOKEN_WORD)
    return token_is_any(tokens, last, "> >> [ ,") ||
           token_is(tokens, token_at(tokens, last).partner - 1, "decltype");
  return !map_get_slice(&scopes->names.visible, token_slice(tokens, last)) &&
         !token_is_any(tokens, last - 1, ". -> = + - * / % | ^ ? << == !=");
}

static bool declares(const Scopes *scopes, size_t name) {
  const Tokens *tokens = scopes->tokens;
  // A later one of `Value a, b;` counts too, although its type is not looked for.
  if (token_is(tokens, name - 1, ","))
    return token_is_any(tokens, name + 1, "= ; ]");
  if (!token_is_any(tokens, name + 1, "= , ) ; ( { ] :"))
    return false;
  if (token_is_any(tokens, name - 1, "* &"))
    return follows_type(scopes, name - 1);
  // `auto [a, b]` or `[a = 1]`, but not `list[a]`.
  if (token_is(tokens, name - 1, "["))
    return token_is_any(tokens, name - 2, "auto & &&") || token_is(tokens, name + 1, "=");
  return token_is(tokens, name - 1, ">") || (token_kind(tokens, name - 1) == TOKEN_WORD &&
                                             !token_is_any(tokens, name - 1, "return else case"));
}

static Level *innermost(const Scopes *scopes) {
  return &scopes->levels.items[scopes->levels.count - 1];
}

static void close_head(Scopes *scopes) {
  Level *level = innermost(scopes);
  if (level->has_head)
    scoped_map_close(scopes->arena, &scopes->names, level->head_mark);
  level->has_head = false;
}

static void open_level(Scopes *scopes, size_t opener) {
  size_t mark = scoped_map_mark(&scopes->names);
  Level *outer = innermost(scopes);
  if (!outer->has_head && token_is(scopes->tokens, opener, "("))
    outer->has_head = true, outer->head_mark = mark;
  VEC_PUSH(scopes->arena, &scopes->levels,
           (Level){token_at(scopes->tokens, opener).partner, .mark = mark});
}

static void close_level(Scopes *scopes) {
  const Tokens *tokens = scopes->tokens;
  close_head(scopes);
  Level level = scopes->levels.items[--scopes->levels.count];
  if (!token_is(tokens, level.closer, "}"))
    return;
  scoped_map_close(scopes->arena, &scopes->names, level.mark);
  // The braces of an initializer are no body.
  if (token_is_any(tokens, level.closer - 1, "; { }") &&
      !token_is_any(tokens, level.closer + 1, "{ else"))
    close_head(scopes);
}

static void start_afresh(Scopes *scopes) {
  scoped_map_close(scopes->arena, &scopes->names, 0);
  scopes->levels.count = 0;
  VEC_PUSH(scopes->arena, &scopes->levels, (Level){.closer = SIZE_MAX});
}

static uint32_t visit(Scopes *scopes, size_t index) {
  const Tokens *tokens = scopes->tokens;
  if (token_kind(tokens, index) != TOKEN_WORD) {
    if (index == innermost(scopes)->closer)
      close_level(scopes);
    else if (token_opens(tokens, index) && token_is_any(tokens, index, "( {"))
      open_level(scopes, index);
    else if (token_is(tokens, index, ";"))
      close_head(scopes);
    return 0;
  }
  const Token *declaration = map_get_slice(&scopes->names.visible, token_slice(tokens, index));
  if (declares(scopes, index)) {
    // `const override {` only looks like one.
    if (!token_is_any(tokens, index + 1, "{ :"))
      close_head(scopes);
    scoped_map_put(scopes->arena, &scopes->names, token_slice(tokens, index),
                   &tokens->list.items[index]);
  }
  return declaration ? (uint32_t)(declaration - tokens->list.items) : 0;
}

const uint32_t *cpp_find_declarations(Arena *arena, const Tokens *tokens, TokenRange range) {
  uint32_t *declarations = ARENA_ARRAY(arena, uint32_t, range.end - range.first);
  Arena *scratch = arena_create();
  Scopes code = {scratch, .tokens = tokens}, directive = code;
  start_afresh(&code);
  start_afresh(&directive);
  for (size_t i = range.first; i < range.end; ++i) {
    Token token = token_at(tokens, i);
    if (token.in_directive && token.starts_line)
      start_afresh(&directive);
    declarations[i - range.first] = visit(token.in_directive ? &directive : &code, i);
  }
  arena_destroy(scratch);
  return declarations;
}
