// The headers are lexed, not parsed: an unbuilt checkout lacks the files that they include.
#include "read/helpers.h"

#include "syntax/tokens.h"

enum { DEEPEST_SCOPE = 32 };

typedef struct {
  Arena *arena;
  const Tokens *tokens;
  const char *file, *path;
  Regex *about; // Null when the whole file is about AMDGPU.
  LineCounter lines;
  Declarations *found;
} Header;

// A namespace or a class.
typedef struct {
  const char *name;
  bool is_class, is_private;
  int depth;
} Scope;

static const char *text_of(const Header *header, TokenRange range) {
  Buffer text = {.arena = header->arena};
  for (size_t i = range.first; i < range.end; ++i) {
    Slice token = token_slice(header->tokens, i);
    buffer_append(&text, token.data, token.size);
    if (i + 1 < range.end && !token_touches_next(header->tokens, i))
      buffer_putc(&text, ' ');
  }
  return cpp_short_type(header->arena, buffer_text(&text));
}

static const char *name_in(const Header *header, const Scope *scope, TokenRange name) {
  return text_format(
      header->arena, "%s%s%s", scope->name, *scope->name ? "::" : "",
      span_text(header->arena, header->tokens->text, tokens_span(header->tokens, name)));
}

static const char *declare(Header *header, const Scope *scope, size_t name, Declaration declared) {
  declared.name = name_in(header, scope, (TokenRange){name, name + 1});
  declared.owner = scope->is_class ? scope->name : NULL;
  declared.type = declared.type ? declared.type : "";
  declared.default_value = "";
  declared.file = header->file;
  declared.location = (Location){
      header->path, line_counter_advance(&header->lines, token_at(header->tokens, name).start), 0};
  if (!scope->is_private &&
      (!header->about || regex_match(header->about, declared.name) ||
       regex_match(header->about, declaration_text(header->arena, &declared))))
    VEC_PUSH(header->arena, header->found, declared);
  return declared.name;
}

// The first token of the range, outside brackets, that is one of the words; else the end.
static size_t find_any(const Tokens *tokens, TokenRange range, const char *words) {
  size_t at = range.first;
  while (at < range.end && !token_is_any(tokens, at, words))
    at = token_after(tokens, at);
  return at < range.end ? at : range.end;
}

// parameter = type [name] ["=" default]
static const char *read_parameter(const Header *header, TokenRange range) {
  const Tokens *tokens = header->tokens;
  size_t equals = find_any(tokens, range, "="), last = equals - 1;
  bool is_named = last > range.first && token_kind(tokens, last) == TOKEN_WORD &&
                  !token_is_any(tokens, last - 1, ":: const") &&
                  !token_is_any(tokens, last, "int long char short const");
  return text_format(header->arena, "%s%s",
                     text_of(header, (TokenRange){range.first, equals - is_named}),
                     equals < range.end ? " = ..." : "");
}

// prefix = "template" "<" ... ">" | "[[" ... "]]" | MACRO ["(" ... ")"] | specifier
static size_t skip_prefixes(const Tokens *tokens, size_t at, bool *is_deprecated) {
  for (;;) {
    Slice word = token_slice(tokens, at);
    size_t next = at + 1;
    if (token_is(tokens, at, "["))
      next = token_after(tokens, at);
    else if (token_is(tokens, at, "template") ||
             (looks_like_macro(word) && slice_contains(word, "_")))
      next = token_is_any(tokens, next, "< (") ? token_after(tokens, next) : next;
    else if (!token_is_any(tokens, at, "static inline constexpr virtual explicit extern"))
      return at;
    *is_deprecated |= slice_contains(word, "DEPRECATED") || token_is(tokens, at + 2, "deprecated");
    at = next;
  }
}

static void read_scope(Header *header, Scope scope, TokenRange range);

// type = ("class" | "struct" | "enum" ["class"]) name [":" base] "{" members "}"
static void read_type(Header *header, const Scope *scope, TokenRange head, bool is_deprecated) {
  const Tokens *tokens = header->tokens;
  bool is_enum = token_is(tokens, head.first, "enum");
  size_t name = head.first + 1 + token_is_any(tokens, head.first + 1, "class struct");
  name = skip_prefixes(tokens, name, &is_deprecated);
  if (token_kind(tokens, name) != TOKEN_WORD)
    return;
  Scope inner = {
      declare(header, scope, name, (Declaration){DECLARED_TYPE, .is_deprecated = is_deprecated}),
      true, scope->is_private, scope->depth + 1};
  if (!is_enum) {
    inner.is_private = token_is(tokens, head.first, "class");
    if (!scope->is_private)
      read_scope(header, inner, tokens_inside(tokens, head.end));
    return;
  }
  TokenRanges enumerators = tokens_split(tokens, tokens_inside(tokens, head.end));
  VEC_FOR (enumerator, &enumerators)
    if (enumerator->first < enumerator->end && !token_is(tokens, enumerator->first + 1, "("))
      declare(header, &inner, enumerator->first, (Declaration){.kind = DECLARED_VARIABLE});
}

// function = [type] name "(" parameters ")" ...;  variable = type name ["=" value]
static void read_member(Header *header, const Scope *scope, TokenRange head, bool is_deprecated) {
  const Tokens *tokens = header->tokens;
  size_t end = find_any(tokens, head, "( = operator ~"), name = end - 1;
  if (end == head.first || token_kind(tokens, name) != TOKEN_WORD ||
      token_is_any(tokens, end, "operator ~") || token_is(tokens, name - 1, "::"))
    return;
  Declaration declared = {DECLARED_VARIABLE,
                          .type = text_of(header, (TokenRange){head.first, name}),
                          .is_deprecated = is_deprecated};
  if (token_is(tokens, end, "(") && token_opens(tokens, end)) {
    declared.kind = DECLARED_FUNCTION;
    TokenRanges parameters = tokens_split(tokens, tokens_inside(tokens, end));
    VEC_FOR (parameter, &parameters)
      if (parameter->first < parameter->end)
        VEC_PUSH(header->arena, &declared.parameters, read_parameter(header, *parameter));
  }
  declare(header, scope, name, declared);
}

static void read_scope(Header *header, Scope scope, TokenRange range) {
  const Tokens *tokens = header->tokens;
  for (size_t at = range.first; at < range.end && scope.depth < DEEPEST_SCOPE;) {
    bool is_deprecated = false;
    at = skip_prefixes(tokens, at, &is_deprecated);
    if (token_is_any(tokens, at, "public protected private")) {
      scope.is_private = token_is(tokens, at, "private");
      at += 2;
      continue;
    }
    TokenRange head = {at, find_any(tokens, (TokenRange){at, range.end}, "; {")};
    bool has_body = token_is(tokens, head.end, "{") && token_opens(tokens, head.end);
    if (token_is(tokens, at, "namespace") && has_body)
      read_scope(header,
                 (Scope){name_in(header, &scope, (TokenRange){at + 1, head.end}),
                         .depth = scope.depth + 1},
                 tokens_inside(tokens, head.end));
    else if (token_is_any(tokens, at, "class struct enum") && has_body)
      read_type(header, &scope, head, is_deprecated);
    else if (token_is(tokens, at, "using") && token_is(tokens, at + 2, "="))
      declare(header, &scope, at + 1, (Declaration){.kind = DECLARED_TYPE});
    else if (at < head.end &&
             !token_is_any(tokens, at, "namespace class struct enum using friend static_assert"))
      read_member(header, &scope, head, is_deprecated);
    at = token_after(tokens, head.end);
  }
}

static Tokens tokens_outside_directives(Arena *arena, Slice text) {
  Tokens tokens = {.arena = arena, .text = text};
  Lexer lexer = lexer_open(text, (Span){0, text.size}, LANGUAGE_C);
  for (Token token; lexer_next(&lexer, &token);)
    if (!token.in_directive)
      VEC_PUSH(arena, &tokens.list, token);
  tokens_pair_brackets(&tokens);
  return tokens;
}

bool read_helpers(Tree *tree, const HelperFiles *files, Declarations *helpers) {
  Strings names = tree_glob(tree, &files->headers);
  VEC_FOR (name, &names) {
    const char *path = tree_find(tree, *name);
    Slice text;
    if (!tree_read(tree, path, &text))
      return false;
    Arena *scratch = arena_create();
    Tokens tokens = tokens_outside_directives(scratch, text);
    Header header = {tree->arena,
                     &tokens,
                     *name,
                     path,
                     regex_match(files->about, *name) ? NULL : files->about,
                     line_counter_start(text),
                     helpers};
    read_scope(&header, (Scope){.name = ""}, (TokenRange){0, tokens.list.count});
    arena_destroy(scratch);
  }
  return true;
}
