// Where C++ may name what is in a dialect's namespace without writing that: after `using`, through
// an alias, or from inside. Scopes and includes are not followed, so each holds for its whole file,
// and a header's for all files.
#include "lang/c/c.h"
#include "syntax/line_ends.h"

#define INTRINSIC_SPACE "Intrinsic"
#define ENUMERATOR_PREFIX "amdgcn_"

typedef struct {
  Arena *arena;
  const ScanOptions *options;
  const Tokens *tokens;
  ImpliedNames *names;
} Reader;

static size_t last_of_name(const Tokens *tokens, size_t first) {
  first += token_is(tokens, first, "::");
  while (token_is(tokens, first + 1, "::") && token_kind(tokens, first + 2) == TOKEN_WORD)
    first += 2;
  return first;
}

static const char *aliased_space(const ScanOptions *options, const ImpliedNames *own, Slice word) {
  const char *space = map_get_slice(&own->aliases, word);
  return space ? space : map_get_slice(&options->header_names.aliases, word);
}

// The namespace of ours that the word at `index` names, or null.
static const char *space_named(const Reader *reader, size_t index) {
  const Tokens *tokens = reader->tokens;
  if (token_is_any(tokens, index, "mlir " INTRINSIC_SPACE))
    return token_is(tokens, index, "mlir") ? "mlir" : INTRINSIC_SPACE;
  VEC_FOR (dialect, &reader->options->dialects)
    if (dialect->cpp_namespace && token_is(tokens, index, dialect->cpp_namespace))
      return dialect->cpp_namespace;
  return aliased_space(reader->options, reader->names, token_slice(tokens, index));
}

static void open_space(const Reader *reader, const char *space) {
  if (space && !text_equal(space, "mlir"))
    map_put(reader->arena, &reader->names->spaces, space, space);
}

static void put_word(const Reader *reader, Map *map, size_t word, const char *space) {
  if (space && !token_is(reader->tokens, word, space))
    map_entry_copied(reader->arena, map, token_slice(reader->tokens, word))->value = (void *)space;
}

// What reaches the files that include a header.
static void read_using(const Reader *reader, size_t at) {
  const Tokens *tokens = reader->tokens;
  if (token_is(tokens, at, "namespace") && token_is(tokens, at + 2, "=")) {
    put_word(reader, &reader->names->aliases, at + 1,
             space_named(reader, last_of_name(tokens, at + 3)));
  } else if (token_is(tokens, at, "using") && token_is(tokens, at + 1, "namespace")) {
    open_space(reader, space_named(reader, last_of_name(tokens, at + 2)));
  } else if (token_is(tokens, at, "using")) {
    for (size_t last = at; last == at || token_is(tokens, last, ","); ++last) {
      last = last_of_name(tokens, last + 1);
      if (token_is(tokens, last - 1, "::") && !token_is(tokens, last - 2, "mlir"))
        put_word(reader, &reader->names->declared, last, space_named(reader, last - 2));
    }
  }
}

// `namespace mlir::ROCDL {`, or `void ROCDL::f() {`, whose body is inside the namespace too.
static bool starts_body_inside(const Tokens *tokens, size_t space) {
  size_t next = last_of_name(tokens, space) + 1;
  if (token_is(tokens, next, "(") && next > space + 1) {
    next = token_after(tokens, next);
    return token_is(tokens, next + token_is(tokens, next, "const"), "{");
  }
  while (token_is(tokens, space - 1, "::"))
    space -= 2;
  return token_is(tokens, space - 1, "namespace") && token_is(tokens, next, "{");
}

void read_implied_names(Scan *scan) {
  const Tokens *tokens = scan_tokens(scan);
  Reader reader = {scan->file.arena, scan->options, tokens, &scan->implied};
  for (size_t i = 0; i < tokens->list.count; ++i) {
    if (token_kind(tokens, i) != TOKEN_WORD)
      continue;
    read_using(&reader, i);
    const char *space = token_is_any(tokens, i + 1, ":: {") ? space_named(&reader, i) : NULL;
    if (space && starts_body_inside(tokens, i))
      open_space(&reader, space);
  }
  scan->may_imply =
      implied_names_exist(&scan->implied) || implied_names_exist(&scan->options->header_names);
}

static void read_header(void *context, const char *path) {
  Reader reader = *(Reader *)context;
  if (language_of(path) != LANGUAGE_C || !is_c_header(path))
    return;
  Arena *arena = arena_create();
  Slice text = {0};
  bool matters = source_text_read(arena, path, &text) && slice_contains(text, INTRINSIC_SPACE);
  VEC_FOR (dialect, &reader.options->dialects)
    matters = matters ||
              (text.size && dialect->cpp_namespace && slice_contains(text, dialect->cpp_namespace));
  Tokens tokens = matters ? tokens_of(arena, text, LANGUAGE_C) : (Tokens){0};
  reader.tokens = &tokens;
  for (size_t i = 0; i < tokens.list.count;) {
    read_using(&reader, i);
    bool is_function_body =
        token_is(&tokens, i, "{") && token_is_any(&tokens, i - 1, ") const override");
    i = is_function_body ? token_after(&tokens, i) : i + 1;
  }
  arena_destroy(arena);
}

void scan_header_names(Arena *arena, ScanOptions *options, const Strings *paths) {
  // The scan proper counts the files, and reports what cannot be read.
  WalkOptions silent = options->walk;
  silent.tally = NULL;
  walk_paths(&silent, paths, read_header,
             &(Reader){arena, options, .names = &options->header_names},
             &(Diagnostics){.arena = arena});
}

bool implied_names_exist(const ImpliedNames *names) {
  return names->spaces.count || names->declared.count || names->aliases.count;
}

static bool opens_space(const Scan *scan, const char *space) {
  return map_get(&scan->implied.spaces, space) ||
         map_get(&scan->options->header_names.spaces, space);
}

bool c_names_space(const Scan *scan, size_t index, const char *space) {
  return token_is(&scan->tokens, index, space) ||
         text_equal(aliased_space(scan->options, &scan->implied, token_slice(&scan->tokens, index)),
                    space);
}

// A using-declaration counts only with `may_be_declared`.
static bool may_be_in(const Scan *scan, size_t index, const char *space, bool may_be_declared) {
  const Tokens *tokens = &scan->tokens;
  Slice word = token_slice(tokens, index);
  if (token_is(tokens, index - 1, "::") && token_kind(tokens, index - 2) == TOKEN_WORD &&
      !token_is(tokens, index - 2, "return"))
    return c_names_space(scan, index - 2, space) &&
           (!token_is(tokens, index - 3, "::") || token_kind(tokens, index - 4) != TOKEN_WORD ||
            c_names_space(scan, index - 4, "mlir"));
  return !token_is_any(tokens, index - 1, ". -> class struct ##") &&
         (opens_space(scan, space) ||
          (may_be_declared &&
           (text_equal(map_get_slice(&scan->implied.declared, word), space) ||
            text_equal(map_get_slice(&scan->options->header_names.declared, word), space))));
}

const DialectSpelling *implied_dialect_at(const Scan *scan, size_t index) {
  Slice word = token_slice(&scan->tokens, index);
  VEC_FOR (dialect, &scan->options->dialects) {
    if (!dialect->cpp_namespace)
      continue;
    // What a using-declaration of an enum needs is decided where it stands.
    bool is_op = map_get_slice(&dialect->op_classes, word);
    if ((is_op || map_get_slice(&dialect->other_names, word)) &&
        may_be_in(scan, index, dialect->cpp_namespace, is_op))
      return dialect;
  }
  return NULL;
}

bool is_implied_enumerator(const Scan *scan, size_t index) {
  return slice_starts_with(token_slice(&scan->tokens, index), ENUMERATOR_PREFIX) &&
         !token_is(&scan->tokens, index + 1, "(") && may_be_in(scan, index, INTRINSIC_SPACE, true);
}

bool may_open_intrinsics(const Scan *scan) {
  return scan_contains(scan, INTRINSIC_SPACE ";");
}

bool has_enumerator_like_word(const Scan *scan) {
  Slice text = scan->file.text;
  for (size_t at = 0; (at = search_text(text, at, ENUMERATOR_PREFIX)) < text.size; ++at)
    if (at && !is_word_character(text.data[at - 1]) && text.data[at - 1] != ':')
      return true;
  return false;
}

void define_enumerator_like_names(Scan *scan) {
  const Tokens *tokens = &scan->tokens;
  bool in_enum = false;
  for (size_t i = 0; i < tokens->list.count; ++i) {
    in_enum = token_is(tokens, i, "enum") || (in_enum && !token_is(tokens, i, ";"));
    Slice word = token_slice(tokens, i);
    if (!slice_starts_with(word, ENUMERATOR_PREFIX))
      continue;
    bool follows_type = token_is_any(tokens, i - 1, "* & && >") ||
                        (token_kind(tokens, i - 1) == TOKEN_WORD &&
                         !token_is_any(tokens, i - 1, "return case else co_return"));
    if (follows_type || token_is(tokens, i + 1, "=") ||
        (in_enum && token_is_any(tokens, i - 1, "{ ,")))
      scan_define(scan, "%.*s", (int)word.size, word.data);
  }
}
