// Whether a builtin's call reaches the back end. Clang asks for a chip's features only in the code
// that it emits: not in an unused inline function, a template, or behind a false constant.
#include "lang/c/walk.h"

#include <ctype.h>

enum { DEEPEST_SCOPE = 64 };

static void set(const Walker *walker, Map *map, size_t index, const void *value) {
  map_entry(walker->arena, map, token_slice(walker->tokens, index))->value = (void *)value;
}

static void *get(const Walker *walker, const Map *map, size_t index) {
  return map_get_slice(map, token_slice(walker->tokens, index));
}

bool c_note_directive(Walker *walker, size_t index) {
  const Tokens *tokens = walker->tokens;
  Token token = token_at(tokens, index);
  if (!token.in_directive || !token.starts_line)
    return token.in_directive;
  walker->conditional_depth +=
      token_is_any(tokens, index + 1, "if ifdef ifndef") - token_is(tokens, index + 1, "endif");
  if (token_is(tokens, index + 1, "define") && token_is(tokens, index + 3, "("))
    set(walker,
        walker->conditional_depth && get(walker, &walker->macros, index + 2)
            ? &walker->switching_macros
            : &walker->macros,
        index + 2, walker);
  walker->pragma_sets_target |= token_is(tokens, index + 1, "pragma") &&
                                (token_is_any(tokens, index + 3, "attribute target") ||
                                 token_is(tokens, index + 5, "variant"));
  return true;
}

bool c_is_use(const Walker *walker, size_t index) {
  const Tokens *tokens = walker->tokens;
  if (token_kind(tokens, index) != TOKEN_WORD)
    return false;
  return (token_opens(tokens, index + 1) && token_is(tokens, index + 1, "(") &&
          slice_starts_with(token_slice(tokens, index), BUILTIN_PREFIX)) ||
         c_is_asm_keyword(token_slice(tokens, index)) ||
         c_called_label(tokens, walker->labels, index);
}

void c_note_call(Walker *walker, size_t index) {
  Function *callee = get(walker, &walker->functions_by_name, index);
  if (callee && !walker->conditional_depth && token_is(walker->tokens, index + 1, "(") &&
      !token_is_any(walker->tokens, index - 1, ". -> ::")) {
    callee->is_called = true;
    VEC_PUSH(walker->arena, &walker->current->callees, callee);
  }
}

// What the words before a brace say of what it holds.
typedef struct {
  size_t parameters; // The parenthesis after a function's name; 0 when it is no function.
  Reach reach;
  bool is_kernel, is_for_device;
  bool is_scope; // A namespace, a class or `extern "C"`.
} Head;

static Head read_head(const Walker *walker, TokenRange range) {
  const Tokens *tokens = walker->tokens;
  Head head = {0};
  bool is_inline = false, on_demand = walker->pragma_sets_target;
  for (size_t i = range.first; i < range.end; ++i) {
    if (token_at(tokens, i).in_directive || token_kind(tokens, i) != TOKEN_WORD)
      continue;
    bool is_macro = looks_like_macro(token_slice(tokens, i));
    bool in_parameters = head.parameters && i < token_after(tokens, head.parameters);
    on_demand |= in_parameters ? token_is(tokens, i, "auto")
                               : token_is_any(tokens, i, "template target __target__");
    if (in_parameters)
      continue;
    head.is_kernel |= token_is_any(tokens, i, "__global__ __kernel kernel");
    head.is_for_device |= token_is_any(tokens, i, "__device__ device");
    is_inline |= is_macro || token_is_any(tokens, i,
                                          "inline static constexpr __inline __inline__ "
                                          "__forceinline__ class struct union");
    is_inline |= token_is(tokens, i, "namespace") && i + 1 == range.end;
    head.is_scope |= token_is_any(tokens, i, "namespace class struct union extern");
    if (token_is(tokens, i + 1, "(") && token_opens(tokens, i + 1) &&
        !slice_starts_with(token_slice(tokens, i), "__attribute") &&
        !token_is(tokens, i - 1, "(") &&
        !token_is_any(tokens, i,
                      "alignas __align__ __declspec __launch_bounds__ decltype noexcept") &&
        (!head.parameters || looks_like_macro(token_slice(tokens, head.parameters - 1))))
      head.parameters = i + 1;
  }
  head.reach = on_demand                      ? REACH_ON_DEMAND
               : is_inline && !head.is_kernel ? REACH_POSSIBLE
                                              : REACH_CERTAIN;
  return head;
}

// Braces must come in order.
static bool holds_call(Walker *walker, size_t brace) {
  const Tokens *tokens = walker->tokens;
  if (walker->next_call < brace)
    walker->next_call = brace;
  while (walker->next_call < tokens->list.count && !c_is_use(walker, walker->next_call))
    ++walker->next_call;
  return walker->next_call < token_at(tokens, brace).partner;
}

static void pass_over(Walker *walker, size_t brace) {
  for (size_t i = brace, end = token_after(walker->tokens, brace) - 1; i < end; ++i)
    if (token_at(walker->tokens, i).in_directive)
      c_note_directive(walker, i);
}

static void walk_function(Walker *walker, Head head, size_t brace) {
  Arena *arena = walker->arena;
  walker->in_kernel = head.is_kernel;
  Function *function = walker->current = ARENA_NEW(arena, Function);
  function->is_kept = head.reach == REACH_CERTAIN && (head.is_kernel || !head.is_for_device);
  // Only what is surely emitted makes its callees so.
  if (head.reach == REACH_CERTAIN || holds_call(walker, brace))
    c_walk_body(walker, head.parameters, brace, head.reach);
  else
    pass_over(walker, brace);
  if (!walker->follows_calls)
    return;
  function->body = tokens_inside(walker->tokens, brace);
  VEC_PUSH(arena, &walker->functions, function);
  Function *same_named = get(walker, &walker->functions_by_name, head.parameters - 1);
  if (same_named)
    same_named->is_overloaded = true;
  else
    set(walker, &walker->functions_by_name, head.parameters - 1, function);
}

static void walk_scope(Walker *walker, TokenRange range, Reach reach, int depth) {
  const Tokens *tokens = walker->tokens;
  for (size_t i = range.first, statement = i; i < range.end; ++i) {
    if ((token_at(tokens, i).in_directive && c_note_directive(walker, i)) ||
        !(token_is(tokens, i, ";") || token_is(tokens, i, "{")))
      continue;
    if (token_opens(tokens, i) && !walker->follows_calls && !holds_call(walker, i)) {
      pass_over(walker, i);
      i = token_after(tokens, i) - 1;
    } else if (token_opens(tokens, i)) {
      Head head = read_head(walker, (TokenRange){statement, i});
      head.reach = head.reach > reach ? head.reach : reach;
      if (head.parameters)
        walk_function(walker, head, i);
      else if (head.is_scope && depth < DEEPEST_SCOPE)
        walk_scope(walker, tokens_inside(tokens, i), head.reach, depth + 1);
      i = token_after(tokens, i) - 1;
    } else if (token_is(tokens, i, "{")) {
      return; // Branches of an `#if` have left the braces unpaired.
    }
    statement = i + 1;
  }
}

static Walker walk_file(Arena *arena, const Tokens *tokens, const Map *labels, BuiltinCalls calls,
                        bool follows_calls) {
  Walker walker = {arena, tokens, labels, calls, .follows_calls = follows_calls};
  walk_scope(&walker, (TokenRange){0, tokens->list.count}, REACH_CERTAIN, 0);
  return walker;
}

BuiltinCalls follow_c_functions(Arena *arena, const Tokens *tokens, const Map *labels) {
  size_t count = tokens->list.count;
  BuiltinCalls calls = {ARENA_ARRAY(arena, uint8_t, count), ARENA_ARRAY(arena, bool, count),
                        ARENA_ARRAY(arena, bool, count)};
  memset(calls.reach, REACH_ON_DEMAND, count);
  Arena *scratch = arena_create();
  Walker walker = walk_file(scratch, tokens, labels, calls, false);
  // The other functions matter only if one of them may call an inline or device function that has a
  // use.
  if (memchr(calls.reach, REACH_POSSIBLE, count) || memchr(calls.may_be_dropped, true, count))
    walker = walk_file(scratch, tokens, labels, calls, true);
  // A function comes after those that it calls.
  for (size_t number = walker.functions.count; number--;) {
    const Function *function = walker.functions.items[number];
    VEC_FOR (callee, &function->callees)
      (*callee)->is_kept |= function->is_kept && !(*callee)->is_overloaded;
    for (size_t i = function->body.first; i < function->body.end; ++i) {
      calls.may_be_dropped[i] &= !function->is_kept;
      if (calls.reach[i] == REACH_POSSIBLE && function->is_called && !function->is_overloaded)
        calls.reach[i] = REACH_CERTAIN;
    }
  }
  arena_destroy(scratch);
  return calls;
}
