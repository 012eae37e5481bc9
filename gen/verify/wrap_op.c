// An op of MLIR. Its text seldom has all the types of its operands and results, and a dialect's
// parser may work them out in C++. So we guess each, and mlir-opt says which type it expected.
#include "verify/wrap.h"

#include "syntax/op_text.h"

#define MISMATCH "' expects different type than prior uses: '"

enum { DEEPEST_ALIAS = 16, LONGEST_OP = 16384 };

typedef struct {
  Arena *arena;
  const Site *site;
  const Tokens *tokens;
  Map *aliases; // From a name to the tokens that start its definitions.
  Wrapping *wrapping;
  Map names; // From the user's SSA names to ours.
  bool can_stand_alone;
} Wrapper;

static void find_aliases(const Wrapper *wrapper) {
  const Tokens *tokens = wrapper->tokens;
  Arena *arena = wrapper->site->file->arena;
  map_put(arena, wrapper->aliases, "", wrapper->tokens);
  for (size_t i = 0; i < tokens->list.count; i = token_after(tokens, i)) {
    if (token_kind(tokens, i) != TOKEN_MARKED || !token_is(tokens, i + 1, "="))
      continue;
    MapEntry *entry = map_entry(arena, wrapper->aliases, token_slice(tokens, i));
    entry->value = entry->value ? entry->value : ARENA_NEW(arena, Ints);
    VEC_PUSH(arena, (Ints *)entry->value, (int)i + 2);
  }
}

// Each part of a split file may define it anew. Empty for a token that is no alias.
static TokenRange alias_at(const Wrapper *wrapper, size_t index) {
  const Tokens *tokens = wrapper->tokens;
  if (!wrapper->aliases->count)
    find_aliases(wrapper);
  const Ints *starts = map_get_slice(wrapper->aliases, token_slice(tokens, index));
  size_t low = 0;
  for (size_t high = starts ? starts->count : 0; low < high;) {
    size_t middle = low + ((high - low) / 2);
    if ((size_t)starts->items[middle] <= index)
      low = middle + 1;
    else
      high = middle;
  }
  if (!low)
    return (TokenRange){0};
  TokenRange range = {(size_t)starts->items[low - 1],
                      token_after(tokens, (size_t)starts->items[low - 1])};
  while (range.end < tokens->list.count && !token_at(tokens, range.end).starts_line)
    range.end = token_after(tokens, range.end);
  return range;
}

static const char *text_of(Wrapper *wrapper, TokenRange range, int depth);

static const char *text_of_span(Wrapper *wrapper, Span span) {
  return text_of(wrapper, tokens_of_span(wrapper->tokens, span), 0);
}

// A written type such as `<3>` lacks its name, and a list has several.
static const char *guess_type(Wrapper *wrapper, WrittenType written, Type declared) {
  TokenRange range = tokens_of_span(wrapper->tokens, written.span);
  if (!span_is_empty(written.span) && !token_is(wrapper->tokens, range.first, "<") &&
      tokens_split(wrapper->tokens, range).count == 1)
    return text_of(wrapper, range, 0);
  return type_is_fixed(declared) ? type_mlir_text(wrapper->arena, declared) : "index";
}

// An integer constant stays one.
static const char *add_operand(Wrapper *wrapper, size_t index) {
  Arena *arena = wrapper->arena;
  const Site *site = wrapper->site;
  const Tokens *tokens = wrapper->tokens;
  Value value = {text_format(arena, "%%v%zu", wrapper->names.count), .type = "index"};
  for (size_t i = 0; i < site->arguments.count; ++i) {
    const SiteArgument *argument = &site->arguments.items[i];
    if (argument->span.start != token_at(tokens, index).start)
      continue;
    if (argument->definition && !span_is_empty(argument->definition->statement)) {
      TokenRange statement = tokens_of_span(tokens, argument->definition->statement);
      statement.first += mlir_results_size(tokens, statement.first);
      json_push(
          json_object_get(wrapper->wrapping->parts, "constants"),
          json_text(text_format(arena, "%s = %s", value.name, text_of(wrapper, statement, 0))));
      return value.name;
    }
    const Slots *slots = &site->subject->slots;
    value.type =
        guess_type(wrapper, argument->type, i < slots->count ? slots->items[i].type : (Type){0});
  }
  VEC_PUSH(arena, &wrapper->wrapping->values, value);
  return value.name;
}

static void put_token(Wrapper *wrapper, size_t index, int depth, Buffer *text) {
  const Tokens *tokens = wrapper->tokens;
  Slice token = token_slice(tokens, index);
  TokenKind kind = token_kind(tokens, index);
  // A symbol, a successor and a region each need more of the file.
  wrapper->can_stand_alone &=
      kind != TOKEN_SYMBOL && *token.data != '^' &&
      !(token_is(tokens, index, "{") && !mlir_opens_dictionary(tokens, index));
  TokenRange alias = kind == TOKEN_MARKED ? alias_at(wrapper, index) : (TokenRange){0};
  if (alias.end) {
    buffer_puts(text, text_of(wrapper, alias, depth + 1));
  } else if (kind == TOKEN_VALUE && !depth) {
    const char *name = map_get_slice(&wrapper->names, token);
    if (!name) {
      name = add_operand(wrapper, index);
      map_entry(wrapper->arena, &wrapper->names, token)->value = (void *)name;
    }
    buffer_puts(text, name);
  } else {
    buffer_append(text, token.data, token.size);
  }
}

// On one line, with our names for values, and each alias written out.
static const char *text_of(Wrapper *wrapper, TokenRange range, int depth) {
  Buffer text = {.arena = wrapper->arena};
  for (size_t i = range.first; i < range.end && wrapper->can_stand_alone; ++i) {
    wrapper->can_stand_alone = depth < DEEPEST_ALIAS && text.size < LONGEST_OP;
    put_token(wrapper, i, depth, &text);
    if (i + 1 < range.end && !token_touches_next(wrapper->tokens, i))
      buffer_putc(&text, ' ');
  }
  return buffer_text(&text);
}

// `%a, %b:2 =` becomes `%r0, %r1, %r2 =`. Only those that are used are returned.
static const char *name_results(Wrapper *wrapper, TokenRange names) {
  Arena *arena = wrapper->arena;
  const Site *site = wrapper->site;
  const Tokens *tokens = wrapper->tokens;
  Strings ours = {0};
  for (size_t i = names.first; i < names.end; ++i) {
    if (token_kind(tokens, i) != TOKEN_VALUE)
      continue;
    bool is_used = is_mentioned_after(tokens->text, token_span(tokens, i), site->span.end);
    int64_t count = token_is(tokens, i + 1, ":") ? token_value(tokens, i + 2).integer : 1;
    for (; count > 0 && ours.count < LONGEST_OP; --count) {
      WrittenType written = site->results && ours.count < site->results->count
                                ? site->results->items[ours.count]
                                : (WrittenType){0};
      Value result = {text_format(arena, "%%r%zu", ours.count),
                      guess_type(wrapper, written, (Type){0}), .is_result = true};
      VEC_PUSH(arena, &ours, result.name);
      if (is_used)
        VEC_PUSH(arena, &wrapper->wrapping->values, result);
    }
  }
  return ours.count ? text_format(arena, "%s = ", strings_join(arena, &ours, ", ")) : "";
}

// The finder tells an op's end by the look of what follows, which a parse or a line end confirms.
static bool has_sure_end(const Site *site, const Tokens *tokens, size_t next) {
  if (token_is(tokens, next, "{"))
    return false;
  return (site->op && site->op->parse.readings.count && site->op->format->is_understood) ||
         next >= tokens->list.count || token_at(tokens, next).starts_line ||
         token_is_any(tokens, next, "loc }");
}

bool wrap_op(Arena *arena, const Site *site, Map *aliases, Wrapping *wrapping) {
  Tokens tokens = *site->file->tokens;
  tokens.arena = arena;
  TokenRange range = tokens_of_span(&tokens, site->span);
  Wrapper wrapper = {
      arena,    site,
      &tokens,  aliases,
      wrapping, .can_stand_alone = site->is_complete && has_sure_end(site, &tokens, range.end)};
  json_put(wrapping->parts, "constants", json_array());
  const char *op = text_of_span(&wrapper, site->span);
  wrapping->has_free_values = wrapping->values.count;
  const char *results = name_results(
      &wrapper, (TokenRange){token_index_at(&tokens, site->statement->start), range.first});
  json_put_text(wrapping->parts, "op", text_format(arena, "%s%s", results, op));
  // Any value may become a constant, as when a function is inlined.
  wrapping->may_hide_constants = wrapping->has_free_values;
  wrapping->needs_no_lowering = !site->dialect || text_equal(site->dialect->name, ROCDL_DIALECT);
  wrapping->is_for_amdgpu =
      wrapping->needs_no_lowering || text_equal(site->dialect->name, AMDGPU_DIALECT);
  return wrapper.can_stand_alone;
}

void put_op_values(Arena *arena, const Wrapping *wrapping, bool is_for_chip, bool is_uniform,
                   json_t *use) {
  // The lowering for a chip gives each func.func a second function, for C to call it.
  json_put_text(use, "dialect", is_for_chip ? "gpu" : "func");
  Strings parameters = {0}, results = {0}, types = {0};
  VEC_FOR (value, &wrapping->values)
    if (value->is_result) {
      VEC_PUSH(arena, &results, value->name);
      VEC_PUSH(arena, &types, value->type);
    } else {
      VEC_PUSH(arena, &parameters,
               text_format(arena, "%s: %s%s", value->name, value->type,
                           is_for_chip && is_uniform ? " {llvm.inreg}" : ""));
    }
  json_put_text(use, "parameters", strings_join(arena, &parameters, ", "));
  json_put_text(use, "results", strings_join(arena, &results, ", "));
  json_put_text(use, "result_types", strings_join(arena, &types, ", "));
}

// "use of value '%v0' expects different type than prior uses: 'f32' vs 'index'". The op is the
// later use of an operand, and the earlier one of a result.
bool learn_op_type(Arena *arena, Wrapping *wrapping, const char *message) {
  VEC_FOR (value, &wrapping->values) {
    const char *found = strstr(message, value->name);
    const char *types = found ? text_after(found + strlen(value->name), MISMATCH) : NULL;
    if (!types || value->is_learnt)
      continue;
    char *later = text_copy(arena, types, strlen(types) - text_ends_with(types, "'"));
    const char *earlier = text_cut(later, "' vs '");
    value->type = value->is_result && earlier ? earlier : later;
    return value->is_learnt = true;
  }
  return false;
}
