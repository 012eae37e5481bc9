// One function's body: which of its calls Clang surely emits, and which names surely vary.
#include "lang/c/walk.h"

#include "lang/c/declarations.h"

enum { LONGEST_CONDITION = 256, DEEPEST_STATEMENT = 64 };

typedef struct {
  Walker *walker;
  const Tokens *tokens;
  TokenRange range;
  VEC(size_t) blocks;           // The ends of those that are open.
  size_t parameters;            // Their parenthesis.
  const uint32_t *declarations; // For each token from there on.
  // Up to these, the code may be dropped for a constant, or is in a lambda.
  size_t conditional_end, lambda_end;
} Body;

// A variable of a class may convert to a constant, so only pointers and plain numbers count.
static bool declares_variable(const Tokens *tokens, size_t name, bool is_parameter) {
  size_t first = name;
  while (token_is_any(tokens, first - 1,
                      "int unsigned signed long short char bool float double size_t int32_t "
                      "uint32_t int64_t uint64_t uint volatile") ||
         (is_parameter && token_is(tokens, first - 1, "const")))
    --first;
  if (is_parameter && token_is_any(tokens, first - 1, "* __restrict__ __restrict"))
    return true;
  return name - first > token_is(tokens, first, "const") &&
         token_is_any(tokens, first - 1, "; { } ( ,");
}

static bool varies(const Body *body, size_t index) {
  size_t name = body->declarations[index - body->parameters];
  return name && !token_is(body->tokens, name + 1, "(") &&
         declares_variable(body->tokens, name, name < body->range.first);
}

// Whether the compiler may know the value of the expression.
static bool may_be_constant(const Body *body, TokenRange range) {
  const Tokens *tokens = body->tokens;
  bool has_variable = false, has_other = false, short_circuits = false;
  for (size_t i = range.first; i < range.end && i < range.first + LONGEST_CONDITION; ++i) {
    if (token_is(tokens, i, "sizeof"))
      return true;
    short_circuits |= token_is_any(tokens, i, "&& ||");
    if (token_kind(tokens, i) != TOKEN_WORD || token_is_any(tokens, i - 1, ". ->"))
      continue;
    bool is_variable = varies(body, i) || token_is_any(tokens, i, "threadIdx blockIdx");
    has_variable |= is_variable;
    has_other |= !is_variable;
  }
  return !has_variable || (short_circuits && has_other);
}

static size_t skip_directives(const Body *body, size_t at) {
  while (at < body->range.end && token_at(body->tokens, at).in_directive)
    ++at;
  return at;
}

// The token after the statement, with all its `else` arms.
static size_t statement_end(const Body *body, size_t at, int depth) {
  const Tokens *tokens = body->tokens;
  at = skip_directives(body, at);
  while (depth < DEEPEST_STATEMENT && token_is_any(tokens, at, "if for while switch")) {
    bool is_if = token_is(tokens, at, "if");
    at += token_is(tokens, at + 1, "(") ? 1 : 2;
    at = statement_end(body, token_after(tokens, at), depth + 1);
    if (!is_if || !token_is(tokens, skip_directives(body, at), "else"))
      return at;
    at = skip_directives(body, skip_directives(body, at) + 1);
  }
  if (token_is(tokens, at, "{") && token_opens(tokens, at))
    return token_after(tokens, at);
  while (at < body->range.end && !token_is_any(tokens, at, "; }"))
    at = token_after(tokens, at);
  return at + 1;
}

// What follows a jump in an arm that is always taken is not emitted either.
static size_t end_of_effect(const Body *body, TokenRange statement) {
  const Tokens *tokens = body->tokens;
  size_t end = statement.end;
  for (size_t i = statement.first; i < statement.end; ++i) {
    if (token_is_any(tokens, i, "return goto throw __builtin_unreachable __builtin_trap"))
      return body->range.end;
    if (body->blocks.count && token_is_any(tokens, i, "break continue") &&
        !token_is(tokens, statement.first, "switch"))
      end = body->blocks.items[0];
  }
  return end;
}

static bool starts_constant_condition(const Body *body, size_t statement, size_t index) {
  const Tokens *tokens = body->tokens;
  if (token_kind(tokens, index) != TOKEN_WORD)
    return token_is_any(tokens, index, "? && ||") &&
           may_be_constant(body, (TokenRange){statement, index});
  if (token_is_any(tokens, index, "if switch"))
    return !token_is(tokens, index + 1, "(") ||
           may_be_constant(body, tokens_inside(tokens, index + 1));
  return map_get_slice(&body->walker->switching_macros, token_slice(tokens, index));
}

// The token after the lambda that starts at this bracket, or 0.
static size_t lambda_end(const Tokens *tokens, size_t index) {
  enum { LONGEST_HEAD = 16 };
  if (!token_is(tokens, index, "[") || !token_opens(tokens, index) ||
      token_is(tokens, index + 1, "[") || token_is_any(tokens, index - 1, "] ) [") ||
      (token_kind(tokens, index - 1) == TOKEN_WORD && !token_is(tokens, index - 1, "return")))
    return 0;
  for (int count = 0; count < LONGEST_HEAD && !token_is_any(tokens, index, "; , ="); ++count) {
    index = token_after(tokens, index);
    if (token_is(tokens, index, "{"))
      return token_after(tokens, index);
  }
  return 0;
}

static void follow_token(Body *body, size_t statement, size_t index) {
  const Tokens *tokens = body->tokens;
  while (body->blocks.count && body->blocks.items[body->blocks.count - 1] <= index)
    --body->blocks.count;
  if (token_is(tokens, index, "{") && token_opens(tokens, index))
    VEC_PUSH(tokens->arena, &body->blocks, token_after(tokens, index));
  // A `break` in a loop without braces leaves it too.
  if (token_is(tokens, index, "for"))
    VEC_PUSH(tokens->arena, &body->blocks, statement_end(body, index, 0));
  if (index >= body->lambda_end)
    body->lambda_end = lambda_end(tokens, index);
  if (index >= body->conditional_end && starts_constant_condition(body, statement, index))
    body->conditional_end = end_of_effect(body, (TokenRange){index, statement_end(body, index, 0)});
}

// Clang checks nothing of a call through a label, so the optimizer may yet make a variable
// constant. It cannot do that to a kernel's parameter.
static bool stays_variable(const Body *body, size_t name, size_t argument) {
  return varies(body, argument) &&
         (!c_called_label(body->tokens, body->walker->labels, name) ||
          (body->walker->in_kernel &&
           body->declarations[argument - body->parameters] < body->range.first));
}

static void note_use(const Body *body, size_t name, Reach reach) {
  const Tokens *tokens = body->tokens;
  BuiltinCalls calls = body->walker->calls;
  calls.reach[name] = (uint8_t)reach;
  calls.may_be_dropped[name] = reach != REACH_ON_DEMAND && !body->walker->current->is_kept &&
                               !slice_starts_with(token_slice(tokens, name), BUILTIN_PREFIX);
  if (c_is_asm_keyword(token_slice(tokens, name)))
    return;
  TokenRanges arguments = tokens_split(tokens, tokens_inside(tokens, name + 1));
  VEC_FOR (argument, &arguments)
    if (argument->first + 1 == argument->end)
      calls.varies[argument->first] = stays_variable(body, name, argument->first);
}

void c_walk_body(Walker *walker, size_t parameters, size_t brace, Reach reach) {
  const Tokens *tokens =
      &(Tokens){arena_create(), walker->tokens->text, .list = walker->tokens->list};
  TokenRange whole = {parameters, token_after(tokens, brace)};
  Body body = {walker, tokens, tokens_inside(tokens, brace), .parameters = parameters,
               .declarations = cpp_find_declarations(tokens->arena, tokens, whole)};
  for (size_t i = body.range.first, statement = i; i < body.range.end; ++i) {
    if (c_note_directive(walker, i))
      continue;
    if (token_kind(tokens, i) == TOKEN_PUNCTUATION && token_is_any(tokens, i, "; { } = ( ,"))
      statement = i + 1;
    if (token_is(tokens, i, ")"))
      statement = token_at(tokens, i).partner;
    follow_token(&body, statement, i);
    bool is_sure = i >= body.conditional_end && i >= body.lambda_end;
    if (reach == REACH_CERTAIN && is_sure)
      c_note_call(walker, i);
    if (c_is_use(walker, i))
      note_use(&body, i, is_sure ? reach : REACH_ON_DEMAND);
  }
  arena_destroy(tokens->arena);
}
