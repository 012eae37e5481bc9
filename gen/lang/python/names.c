// Python's scopes, and what binds each name in them.
#include "lang/python/names.h"

enum { DEEPEST_SCOPE = 100 };

typedef struct {
  uint32_t token;    // The first that binds the name.
  uint32_t rival;    // The first that binds it to something else, or 0.
  Meaning *meaning;  // Null for most names, of which we know nothing more.
  Meaning *rivalled; // What it may mean from the rival on; may be null.
} Binding;

static size_t indentation(const Tokens *tokens, size_t index) {
  Slice before = slice_without_bom((Slice){tokens->text.data, token_at(tokens, index).start});
  const char *line_end = slice_find_last(before, '\n');
  return line_end ? (size_t)(before.data + before.size - line_end) - 1 : before.size;
}

static bool starts_line_of_code(const PythonFile *file, size_t index) {
  return file->starts_statement[index] && token_at(file->tokens, index).starts_line;
}

// The statements that run whenever this one has, unless they raise or return.
static TokenRange block_around(const PythonFile *file, size_t statement) {
  const Tokens *tokens = file->tokens;
  while (statement && !starts_line_of_code(file, statement))
    --statement;
  size_t own = indentation(tokens, statement);
  TokenRange block = {own ? statement : 0, own ? statement : tokens->list.count};
  while (block.first &&
         (!starts_line_of_code(file, block.first) || indentation(tokens, block.first) >= own))
    --block.first;
  while (block.end < tokens->list.count &&
         (!starts_line_of_code(file, block.end) || indentation(tokens, block.end) >= own))
    ++block.end;
  return block;
}

size_t python_statement_end(const PythonFile *file, size_t first, bool with_block) {
  const Tokens *tokens = file->tokens;
  size_t end = token_after(tokens, first), own = with_block ? indentation(tokens, first) : 0;
  while (end < tokens->list.count &&
         (!file->starts_statement[end] ||
          (with_block && (!token_at(tokens, end).starts_line || indentation(tokens, end) > own))))
    ++end;
  return end;
}

// The file's own statements run in order, so they see only the bindings before them. A function may
// run at any time, so all must agree.
static Meaning lookup_bound(const PythonScope *scope, Slice name, size_t index, bool is_own) {
  const Binding *binding = map_get_slice(&scope->bindings, name);
  size_t last_seen = is_own && !scope->outer ? index : SIZE_MAX;
  if (!binding || binding->token > last_seen)
    return (Meaning){0};
  const Meaning *known =
      binding->rival && binding->rival <= last_seen ? binding->rivalled : binding->meaning;
  Meaning meaning = known ? *known : (Meaning){0};
  meaning.is_bound = true;
  return meaning;
}

// The last star import that has the name wins.
static Meaning lookup_stars(const PythonFile *file, const PythonScope *scope, Slice name) {
  bool may_bring_binding = false, is_doubtful = false;
  VEC_FOR (star, &scope->stars)
    may_bring_binding |= python_names_dialect(file, star->path);
  for (size_t i = scope->stars.count; may_bring_binding && i--;) {
    ImportedName star = scope->stars.items[i];
    Meaning meaning = {true,
                       text_format(file->arena, "%s.%.*s", star.path, (int)name.size, name.data),
                       star.token, .is_from_star = true};
    if (!python_is_generated(star.path))
      meaning = python_from_star(file, star.path, name);
    else if (!python_names_dialect(file, star.path))
      meaning = (Meaning){.is_doubtful = true};
    is_doubtful |= meaning.is_doubtful;
    meaning.is_doubtful = is_doubtful;
    meaning.statement = star.token;
    if (meaning.is_bound)
      return meaning;
  }
  return (Meaning){0};
}

Meaning python_lookup(const PythonFile *file, Slice name, size_t index) {
  for (const PythonScope *scope = file->scope; scope; scope = scope->outer) {
    if (scope->is_class && scope != file->scope)
      continue;
    Meaning meaning = lookup_bound(scope, name, index, scope == file->scope);
    if (!meaning.is_bound)
      meaning = lookup_stars(file, scope, name);
    if (meaning.is_bound)
      return meaning;
  }
  return (Meaning){0};
}

bool python_is_local(const PythonFile *file, Slice name) {
  for (const PythonScope *scope = file->scope; scope->outer; scope = scope->outer)
    if (map_get_slice(&scope->bindings, name))
      return true;
  return false;
}

// A package may be imported by a relative path in one place, and an absolute one in another.
bool python_is_ir(Meaning meaning, const char *path) {
  return meaning.path &&
         (text_equal(meaning.path, path) || text_ends_with(meaning.path, "mlir.ir"));
}

static bool holds(TokenRange block, size_t index) {
  return block.first <= index && index < block.end;
}

const char *python_ir_name(const PythonFile *file, const char *path, size_t index,
                           size_t statement) {
  for (const PythonScope *each = file->scope; each; each = each->outer)
    VEC_FOR (import, &each->ir_imports) {
      Meaning meaning = python_lookup(file, token_slice(file->tokens, import->token), index);
      if ((import->token < index || each != file->scope) &&
          (holds(import->block, index) || holds(import->block, statement)) &&
          !meaning.is_doubtful && python_is_ir(meaning, path))
        return span_text(file->arena, file->tokens->text, token_span(file->tokens, import->token));
    }
  Meaning starred = python_lookup(file, slice_of("ir"), index);
  return starred.is_foreign && !starred.is_doubtful && !starred.is_conditional &&
                 python_is_ir(starred, path)
             ? "ir"
             : NULL;
}

static Meaning lookup_token(const PythonFile *file, size_t index) {
  return python_lookup(file, span_slice(file->tokens->text, token_content(file->tokens, index)),
                       index);
}

// As in `try: import x` and `except ImportError: x = None`, a name may keep an import's meaning.
// It loses that only to a statement that always runs.
static void bind_again(const PythonFile *file, Binding *binding, size_t token, Meaning meaning) {
  Meaning *first = binding->meaning;
  if (first)
    first->value = (KnownValue){0};
  if (!binding->rival && text_equal(first ? first->path : NULL, meaning.path)) {
    if (first && first->is_conditional)
      first->statement = SIZE_MAX;
    return;
  }
  if (!binding->rival) {
    binding->rival = token;
    binding->rivalled = first;
  }
  size_t statement = token - token_is_any(file->tokens, token - 1, "def class");
  bool replaces = starts_line_of_code(file, statement) && !indentation(file->tokens, statement);
  const Meaning *earlier = replaces ? NULL : binding->rivalled;
  if (earlier && earlier->path && !(meaning.path && python_names_dialect(file, meaning.path)))
    meaning = *earlier;
  meaning.is_doubtful = true;
  binding->rivalled = meaning.path ? arena_copy(file->arena, &meaning, sizeof meaning) : NULL;
}

static void bind(const PythonFile *file, size_t token, Meaning meaning) {
  PythonScope *scope = file->scope;
  if (meaning.path && text_ends_with(meaning.path, ".ir"))
    VEC_PUSH(file->arena, &scope->ir_imports, (IrImport){token, block_around(file, token)});
  MapEntry *entry = map_entry(file->arena, &scope->bindings, token_slice(file->tokens, token));
  Binding *binding = entry->value;
  if (binding) {
    bind_again(file, binding, token, meaning);
    return;
  }
  entry->value = binding = ARENA_NEW(file->arena, Binding);
  binding->token = token;
  if (meaning.is_bound || meaning.path || meaning.value.kind)
    binding->meaning = arena_copy(file->arena, &meaning, sizeof meaning);
}

// Moves `index` past `a.b.c`, with any dots before it.
static const char *read_path(const PythonFile *file, size_t *index) {
  const Tokens *tokens = file->tokens;
  size_t first = *index;
  while (token_is_any(tokens, *index, ". ...") ||
         (token_kind(tokens, *index) == TOKEN_WORD && !token_is(tokens, *index, "import") &&
          (*index == first || token_is_any(tokens, *index - 1, ". ..."))))
    ++*index;
  return *index > first ? span_text(file->arena, tokens->text,
                                    tokens_span(tokens, (TokenRange){first, *index}))
                        : "";
}

// import = "import" path ["as" name] ("," ...)* | "from" path "import" ("*" | name ["as" name] ...)
static void read_import(const PythonFile *file, TokenRange range) {
  const Tokens *tokens = file->tokens;
  PythonScope *scope = file->scope;
  size_t at = range.first + 1;
  const char *module = token_is(tokens, range.first, "from") ? read_path(file, &at) : NULL;
  if (module && token_is(tokens, ++at, "*"))
    VEC_PUSH(file->arena, &scope->stars, (ImportedName){range.first, module});
  while (at < range.end) {
    if (token_kind(tokens, at) != TOKEN_WORD) {
      ++at;
      continue;
    }
    size_t first = at;
    const char *path = read_path(file, &at);
    at += at == first;
    if (module) {
      path =
          text_format(file->arena, "%s%s%s", module, text_ends_with(module, ".") ? "" : ".", path);
      VEC_PUSH(file->arena, &scope->imported, (ImportedName){first, path});
    }
    bool has_alias = token_is(tokens, at, "as");
    if (!has_alias && !module)
      path = text_copy(file->arena, path, strcspn(path, "."));
    bind(file, has_alias ? at + 1 : first,
         (Meaning){.path = path,
                   .statement = range.first,
                   .is_conditional = indentation(tokens, range.first)});
    at += has_alias ? 2 : 0;
  }
}

// `alias = globals().get("name", ...)`, with which a module keeps what it is about to redefine.
static bool read_lookup(const PythonFile *file, size_t first) {
  static const char *const words[] = {"=", "globals", "(", ")", ".", "get", "("};
  for (size_t i = 0; i < COUNT_OF(words); ++i)
    if (!token_is(file->tokens, first + 1 + i, words[i]))
      return false;
  size_t name = first + 1 + COUNT_OF(words);
  bool is_followed = !file->scope->outer && token_kind(file->tokens, name) == TOKEN_STRING;
  bind(file, first, is_followed ? lookup_token(file, name) : (Meaning){0});
  return true;
}

// `alias = module.name`, or `name = 4`
static bool read_alias(const PythonFile *file, TokenRange range) {
  size_t value = range.first + 2, end = value;
  if (!token_is(file->tokens, range.first + 1, "="))
    return false;
  if (token_kind(file->tokens, value) == TOKEN_NUMBER && value + 1 == range.end) {
    bind(file, range.first, (Meaning){.value = token_value(file->tokens, value)});
    return true;
  }
  if (token_kind(file->tokens, value) != TOKEN_WORD)
    return false;
  const char *written = read_path(file, &end);
  Meaning meaning = end == range.end ? lookup_token(file, value) : (Meaning){0};
  if (!meaning.path)
    return false;
  meaning.path = text_format(file->arena, "%s%s", meaning.path, written + strcspn(written, "."));
  bind(file, range.first, meaning);
  return true;
}

// May find too many, which is safe: a name that seems bound is just not judged.
static void read_other_bindings(const PythonFile *file, TokenRange range) {
  const Tokens *tokens = file->tokens;
  size_t assigned = range.first;
  for (size_t i = range.first; i < range.end; i = token_after(tokens, i))
    if (token_is(tokens, i, "=") && !token_is(tokens, i + 1, "=") &&
        !token_is_any(tokens, i - 1, "= ! < >"))
      assigned = i;
  bool is_listing = token_is_any(tokens, range.first, "global nonlocal del");
  for (size_t i = range.first; i < range.end; ++i) {
    is_listing =
        (is_listing && !token_is_any(tokens, i, "in :")) || token_is_any(tokens, i, "for lambda");
    if (token_kind(tokens, i) == TOKEN_WORD && !token_is(tokens, i - 1, ".") &&
        !token_is_any(tokens, i + 1, ". ( [") &&
        (is_listing || i < assigned || token_is(tokens, i - 1, "as") ||
         (token_is(tokens, i + 1, ":") && token_is(tokens, i + 2, "="))))
      bind(file, i, (Meaning){0});
  }
}

// The name of the function or class that the statement defines, or 0.
static size_t defined_name(const PythonFile *file, size_t first) {
  size_t keyword = first + token_is(file->tokens, first, "async");
  bool defines = token_is_any(file->tokens, keyword, "def class");
  return defines && file->scope->depth < DEEPEST_SCOPE ? keyword + 1 : 0;
}

// Of the scopes inside it, only their names, and what they say is `global` or `nonlocal`, are read.
static void read_scope(const PythonFile *file, size_t first) {
  const Tokens *tokens = file->tokens;
  for (size_t end, inner_end = 0; first < file->scope->end; first = end) {
    end = python_statement_end(file, first, false);
    TokenRange statement = {first, end};
    bool is_inner = first < inner_end;
    if (token_is(tokens, first, "global")     ? file->scope->outer != NULL
        : token_is(tokens, first, "nonlocal") ? !file->scope->outer || !is_inner
                                              : is_inner)
      continue;
    size_t name = defined_name(file, first);
    if (name) {
      bind(file, name, (Meaning){0});
      inner_end = python_statement_end(file, first, true);
    } else if (token_is_any(tokens, first, "import from")) {
      read_import(file, statement);
    } else if (!read_lookup(file, first) && !read_alias(file, statement)) {
      read_other_bindings(file, statement);
    }
  }
}

static void read_parameters(const PythonFile *file, size_t opener) {
  const Tokens *tokens = file->tokens;
  TokenRanges parameters = tokens_split(tokens, tokens_inside(tokens, opener));
  VEC_FOR (parameter, &parameters) {
    while (token_is(tokens, parameter->first, "*"))
      ++parameter->first;
    bind(file, parameter->first, (Meaning){0});
  }
}

void python_enter_statement(PythonFile *file, size_t first) {
  while (file->scope->outer && first >= file->scope->end) {
    Arena *arena = file->scope->arena;
    file->scope = file->scope->outer;
    arena_destroy(arena);
  }
  size_t name = first < file->scope->end ? defined_name(file, first) : 0;
  if (!name)
    return;
  PythonFile inner = *file;
  inner.arena = arena_create();
  inner.scope = ARENA_NEW(inner.arena, PythonScope);
  *inner.scope =
      (PythonScope){file->scope, inner.arena, python_statement_end(file, first, true),
                    file->scope->depth + 1, .is_class = token_is(file->tokens, name - 1, "class")};
  if (!inner.scope->is_class && token_opens(file->tokens, name + 1))
    read_parameters(&inner, name + 1);
  read_scope(&inner, python_statement_end(file, first, false));
  file->scope = inner.scope;
}

static void mark_statements(PythonFile *file) {
  const Tokens *tokens = file->tokens;
  file->starts_statement = ARENA_ARRAY(file->arena, bool, tokens->list.count + 1);
  for (size_t i = 0; i < tokens->list.count; i = token_after(tokens, i))
    file->starts_statement[i] = token_is(tokens, i - 1, ";") ||
                                (token_at(tokens, i).starts_line && !token_is(tokens, i - 1, "\\"));
}

PythonFile python_read_names(Arena *arena, const Tokens *tokens, const char *path,
                             PythonModules *modules) {
  PythonFile file = {arena, tokens, path, .modules = modules};
  mark_statements(&file);
  file.scope = ARENA_NEW(file.arena, PythonScope);
  file.scope->end = tokens->list.count;
  read_scope(&file, 0);
  return file;
}
