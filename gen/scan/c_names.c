// C, C++, HIP and OpenCL: the names among the tokens, and the arguments of builtins.
#include "scan/source.h"

#include "syntax/cpp_expression.h"

typedef struct {
  Source *source;
  const Tokens *tokens;
  size_t next_token;
  Follower *follower; // Null when it names no class.
  BuiltinCalls calls; // Found when the first is met.
  Map own_names;      // The builtins that the file declares or defines for itself.
  size_t directive;   // The `#` of the latest directive.
  size_t mlir_body;   // The token after the brace of the latest `namespace mlir`.
  size_t mlir_end;    // Its closing brace.
  Strings own_spaces; // The dialects' namespaces that the file opens outside `mlir`.
} CFile;

// Whether another namespace stands before the one at `space`.
static bool has_outer_space(const Tokens *tokens, size_t space) {
  return token_is(tokens, space - 1, "::") && token_kind(tokens, space - 2) == TOKEN_WORD &&
         !token_is_any(tokens, space - 2, "return using case const typename else");
}

ClassSpace class_space_at(const Source *source, size_t index) {
  const Tokens *tokens = &source->tokens;
  size_t space = index - 2;
  if (token_is(tokens, index - 1, "::"))
    VEC_FOR (dialect, &source->options->dialects)
      if (dialect->cpp_namespace && token_is(tokens, space, dialect->cpp_namespace) &&
          (!has_outer_space(tokens, space) || token_is(tokens, space - 2, "mlir")))
        return (ClassSpace){dialect, .qualified = has_outer_space(tokens, space)};
  const DialectSpelling *implied = source->may_imply ? implied_dialect_at(source, index) : NULL;
  return (ClassSpace){implied, .is_implied = implied};
}

Use *read_qualified_name(Source *source, const Tokens *tokens, size_t index) {
  ClassSpace space = class_space_at(source, index);
  bool is_enumerator = slice_starts_with(token_slice(tokens, index), "amdgcn_") &&
                       token_is(tokens, index - 1, "::") &&
                       token_is_any(tokens, index - 2, "Intrinsic AMDGCNIntrinsics");
  bool may_be_enumerator =
      is_enumerator || (source->may_imply && is_implied_enumerator(source, index));
  if (!space.dialect && !may_be_enumerator)
    return NULL;
  Use *use = source_add_use(source, may_be_enumerator ? USE_INTRINSIC_ENUM : USE_OP_CLASS,
                            token_span(tokens, index));
  use->dialect = space.dialect;
  use->qualified = space.qualified;
  use->is_implied = space.is_implied || may_be_enumerator != is_enumerator;
  size_t first = index;
  for (int outer = 0; outer < 2 && has_outer_space(tokens, first); ++outer)
    first -= 2;
  if (token_is(tokens, first - 1, "::") && token_touches_next(tokens, first - 1))
    --first;
  use->span = tokens_span(tokens, (TokenRange){first, index + 1});
  use->partial = use->tentative = token_is(tokens, index + 1, "##");
  if (token_is(tokens, index + 1, "::") && token_kind(tokens, index + 2) == TOKEN_WORD &&
      !token_is_any(tokens, index + 3, "( :: < ##"))
    use->member = span_text(source->arena, tokens->text, token_span(tokens, index + 2));
  return use;
}

static const char *literal_string(const Tokens *tokens, TokenRange range) {
  Slice text = token_slice(tokens, range.first);
  return range.first + 1 == range.end && slice_starts_with(text, "\"") &&
                 !slice_contains(text, "\\")
             ? span_text(tokens->arena, tokens->text, token_content(tokens, range.first))
             : NULL;
}

static void read_call(CFile *file, Use *use, size_t opener) {
  const Tokens *tokens = file->tokens;
  if (!file->calls.reach)
    file->calls = follow_c_functions(file->source->file.arena, tokens);
  use->reach = file->calls.reach[opener - 1];
  use->form = FORM_CALL;
  use->arguments = tokens_span_inside(tokens, opener);
  use->span.end = token_at(tokens, token_at(tokens, opener).partner).end;
  use->complete = true;
  TokenRanges arguments = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (argument, &arguments) {
    Span span = tokens_span(tokens, *argument);
    KnownValue value = cpp_literal(&file->source->options->constants, tokens, *argument);
    use->complete &=
        value.kind || !cpp_hides_commas(tokens, *argument, token_at(tokens, opener).in_directive);
    if (file->calls.varies[argument->first])
      value.kind = VALUE_RUN_TIME;
    VEC_PUSH(tokens->arena, &use->operands,
             (UseOperand){span, span, .value = value, .string = literal_string(tokens, *argument)});
  }
}

static bool declares_builtin(const CFile *file, size_t index) {
  const Tokens *tokens = file->tokens;
  if (token_at(tokens, index).in_directive)
    return index == file->directive + 2 && token_is(tokens, index - 1, "define");
  return token_is(tokens, index + 1, "(") && token_kind(tokens, index - 1) == TOKEN_WORD &&
         !token_at(tokens, index - 1).in_directive &&
         (token_is_any(tokens, index - 1, "void int float double long short unsigned bool char") ||
          token_is_any(tokens, token_after(tokens, index + 1), "{ asm __asm __asm__"));
}

static void scan_builtin(CFile *file, size_t index) {
  Source *source = file->source;
  const Tokens *tokens = file->tokens;
  Use *use = source_add_use(source, USE_BUILTIN, token_span(tokens, index));
  if (declares_builtin(file, index) && !map_get(&file->own_names, use->name)) {
    const char *name = text_format(source->file.arena, "%s", use->name);
    map_put(source->file.arena, &file->own_names, name, source);
    VEC_PUSH(source->file.arena, &source->file.own_names, name);
  }
  bool in_directive = token_at(tokens, index).in_directive;
  use->partial = token_is(tokens, index + 1, "##");
  use->tentative = use->partial || map_get(&file->own_names, use->name) ||
                   (in_directive && !token_is(tokens, file->directive + 1, "define")) ||
                   (token_is(tokens, index - 1, "(") && token_is(tokens, index + 1, ")") &&
                    (slice_contains(token_slice(tokens, index - 2), "has_builtin") ||
                     slice_contains(token_slice(tokens, index - 2), "HAS_BUILTIN") ||
                     token_is(tokens, index - 2, BUILTIN_PREFIX "is_invocable")));
  use->reach = REACH_ON_DEMAND;
  if (!use->tentative && token_is(tokens, index + 1, "(") && token_opens(tokens, index + 1))
    read_call(file, use, index + 1);
}

// `namespace a::amdgpu {` or `namespace amdgpu = a::amdgpu;`, at the keyword.
static void note_namespace(CFile *file, size_t index) {
  const Tokens *tokens = file->tokens;
  Arena *arena = file->source->file.arena;
  size_t last = index + 1;
  while (token_is(tokens, last + 1, "::"))
    last += 2;
  if (token_is(tokens, last, "mlir") && token_is(tokens, last + 1, "{"))
    file->mlir_body = last + 2, file->mlir_end = token_after(tokens, last + 1);
  bool in_mlir = token_is(tokens, last - 2, "mlir") || token_is(tokens, last + 2, "mlir") ||
                 token_is(tokens, last + 3, "mlir");
  if (last == index + 1 && index < file->mlir_end) {
    while (file->mlir_body < index)
      file->mlir_body = token_after(tokens, file->mlir_body);
    in_mlir |= file->mlir_body == index;
  }
  VEC_FOR (dialect, &file->source->options->dialects)
    if (!dialect->cpp_namespace || !token_is(tokens, last, dialect->cpp_namespace) ||
        !token_is_any(tokens, last + 1, "{ ="))
      continue;
    else if (in_mlir)
      VEC_PUSH(arena, &file->source->file.own_names,
               text_format(arena, "%s::" ADDED_NAMES, dialect->cpp_namespace));
    else
      strings_add_unique(arena, &file->own_spaces, dialect->cpp_namespace);
}

static void scan_word(CFile *file, size_t index) {
  Source *source = file->source;
  const Tokens *tokens = file->tokens;
  Slice word = token_slice(tokens, index);
  if (slice_starts_with(word, BUILTIN_PREFIX)) {
    scan_builtin(file, index);
  } else if (token_is(tokens, index, "namespace")) {
    note_namespace(file, index);
  } else if (file->own_spaces.count && token_is_any(tokens, index - 1, "class struct using enum")) {
    VEC_FOR (space, &file->own_spaces)
      VEC_PUSH(source->file.arena, &source->file.own_names,
               text_format(source->file.arena, "%s::%.*s", *space, (int)word.size, word.data));
  } else {
    Use *use = read_qualified_name(source, tokens, index);
    if (use && use->dialect && !use->qualified)
      use->tentative |= strings_contain(&file->own_spaces, use->dialect->cpp_namespace);
  }
}

// A quick test that rules out nearly every word.
static bool may_matter(const CFile *file, size_t index) {
  const Tokens *tokens = file->tokens;
  Slice word = token_slice(tokens, index);
  return token_kind(tokens, index) == TOKEN_WORD &&
         (file->own_spaces.count || file->source->may_imply || *word.data == *BUILTIN_PREFIX ||
          token_is(tokens, index, "namespace") || token_is(tokens, index - 1, "::"));
}

static void read_batch(void *reader) {
  CFile *file = reader;
  Source *source = file->source;
  const Tokens *tokens = file->tokens;
  size_t first = file->next_token;
  while (source_batch_has(source, file->next_token)) {
    size_t i = file->next_token++;
    Token token = token_at(tokens, i);
    if (token.starts_line && token.in_directive)
      file->directive = i;
    if (token.kind != TOKEN_STRING && !may_matter(file, i))
      continue;
    if (token.in_directive && token_is_any(tokens, file->directive + 1, "include error warning"))
      continue;
    if (token.kind == TOKEN_STRING)
      scan_string(source, tokens, i);
    else if (token.kind == TOKEN_WORD)
      scan_word(file, i);
  }
  if (file->follower)
    add_followed_uses(file->follower, (TokenRange){first, file->next_token});
}

static bool names_class(const Source *source) {
  for (size_t i = 0; i < source->tokens.list.count; ++i)
    if (class_space_at(source, i).dialect)
      return true;
  return false;
}

void scan_c(Source *source) {
  CFile *file = ARENA_NEW(source->arena, CFile);
  *file = (CFile){source, .tokens = source_tokens(source)};
  if (source->options->finds_implied)
    read_implied_names(source);
  if (names_class(source))
    file->follower = follow_op_parameters(source);
  source->read_batch = read_batch;
  source->reader = file;
}
