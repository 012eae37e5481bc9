// Python's scopes, and what binds each name in them.
#include "scan/python.h"

typedef struct {
  size_t token;
  Meaning meaning;
} Binding;

typedef VEC(Binding) Bindings;

static size_t indentation(const Tokens *tokens, size_t index) {
  size_t start = token_at(tokens, index).start;
  return start - line_at(tokens->text, start).start;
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

const PythonScope *python_scope_at(const PythonFile *file, size_t index) {
  size_t low = 0;
  for (size_t high = file->scopes.count; high - low > 1;) {
    size_t middle = low + ((high - low) / 2);
    *(file->scopes.items[middle]->range.first <= index ? &low : &high) = middle;
  }
  const PythonScope *scope = file->scopes.items[low];
  while (scope->outer && index >= scope->range.end)
    scope = scope->outer;
  return scope;
}

// The file's own statements run in order, so they see the latest binding. A function may run at any
// time, so all must agree.
static const Binding *binding_in(const PythonScope *scope, const Bindings *all, size_t index,
                                 bool is_own) {
  static const Binding several = {0};
  const Binding *found = NULL;
  for (size_t i = 0; all->items && i < all->count; ++i) {
    const Binding *binding = &all->items[i];
    if (is_own && !scope->outer && binding->token > index)
      break;
    if (found && !text_equal(found->meaning.path, binding->meaning.path))
      return &several;
    found = binding;
  }
  return found;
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

Meaning python_lookup(const PythonFile *file, const PythonScope *scope, Slice name, size_t index) {
  for (bool is_own = true; scope; scope = scope->outer, is_own = false) {
    const Bindings *all = map_get_slice(&scope->bindings, name);
    const Binding *binding = all ? binding_in(scope, all, index, is_own) : NULL;
    Meaning meaning = binding ? binding->meaning : lookup_stars(file, scope, name);
    meaning.is_bound |= binding != NULL;
    if (meaning.is_bound)
      return meaning;
  }
  return (Meaning){0};
}

// A package may be imported by a relative path in one place, and an absolute one in another.
static bool is_ir(Meaning meaning, const char *path) {
  return meaning.path &&
         (text_equal(meaning.path, path) || text_ends_with(meaning.path, "mlir.ir"));
}

const char *python_ir_name(const PythonFile *file, const char *path, size_t index) {
  const PythonScope *scope = python_scope_at(file, index);
  for (const PythonScope *each = scope; each; each = each->outer)
    VEC_FOR (token, &each->ir_names)
      if ((*token < index || each != scope) &&
          is_ir(python_lookup(file, scope, token_slice(file->tokens, *token), index), path))
        return span_text(file->arena, file->tokens->text, token_span(file->tokens, *token));
  Meaning starred = python_lookup(file, scope, slice_of("ir"), index);
  return starred.is_foreign && !starred.is_doubtful && is_ir(starred, path) ? "ir" : NULL;
}

static Meaning lookup_token(const PythonFile *file, const PythonScope *scope, size_t index) {
  return python_lookup(file, scope,
                       span_slice(file->tokens->text, token_content(file->tokens, index)), index);
}

static void bind(PythonFile *file, PythonScope *scope, Binding binding) {
  MapEntry *entry =
      map_entry(file->arena, &scope->bindings, token_slice(file->tokens, binding.token));
  // Most names are bound once.
  if (!entry->value)
    entry->value = arena_copy(file->arena, &(Bindings)VEC_WITH_ROOM(file->arena, Binding, 1),
                              sizeof(Bindings));
  Bindings *all = entry->value;
  const char *path = binding.meaning.path;
  if (all->count)
    all->items->meaning.value = binding.meaning.value = (KnownValue){0};
  else if (path && text_ends_with(path, ".ir"))
    VEC_PUSH(file->arena, &scope->ir_names, binding.token);
  // Once two differ, more add nothing.
  if (!all->count || (all->count == 1 && !text_equal(all->items->meaning.path, path)))
    VEC_PUSH(file->arena, all, binding);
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
static void read_import(PythonFile *file, PythonScope *scope, TokenRange range) {
  const Tokens *tokens = file->tokens;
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
      VEC_PUSH(file->arena, &file->imported, (ImportedName){first, path});
    }
    bool has_alias = token_is(tokens, at, "as");
    if (!has_alias && !module)
      path = text_copy(file->arena, path, strcspn(path, "."));
    bind(file, scope,
         (Binding){has_alias ? at + 1 : first, {.path = path, .statement = range.first}});
    at += has_alias ? 2 : 0;
  }
}

// `alias = globals().get("name", ...)`, with which a module keeps what it is about to redefine.
static bool read_lookup(PythonFile *file, PythonScope *scope, size_t first) {
  static const char *const words[] = {"=", "globals", "(", ")", ".", "get", "("};
  for (size_t i = 0; i < COUNT_OF(words); ++i)
    if (!token_is(file->tokens, first + 1 + i, words[i]))
      return false;
  size_t name = first + 1 + COUNT_OF(words);
  Binding binding = {.token = first};
  if (!scope->outer && token_kind(file->tokens, name) == TOKEN_STRING)
    binding.meaning = lookup_token(file, scope, name);
  bind(file, scope, binding);
  return true;
}

// `alias = module.name`, or `name = 4`
static bool read_alias(PythonFile *file, PythonScope *scope, TokenRange range) {
  size_t value = range.first + 2, end = value;
  if (!token_is(file->tokens, range.first + 1, "="))
    return false;
  if (token_kind(file->tokens, value) == TOKEN_NUMBER && value + 1 == range.end) {
    bind(file, scope, (Binding){range.first, {.value = token_value(file->tokens, value)}});
    return true;
  }
  if (token_kind(file->tokens, value) != TOKEN_WORD)
    return false;
  const char *written = read_path(file, &end);
  Binding binding = {.token = range.first};
  if (end == range.end)
    binding.meaning = lookup_token(file, scope, value);
  if (!binding.meaning.path)
    return false;
  binding.meaning.path =
      text_format(file->arena, "%s%s", binding.meaning.path, written + strcspn(written, "."));
  bind(file, scope, binding);
  return true;
}

// Errs towards too many: a name that is taken for bound is only not judged.
static void read_other_bindings(PythonFile *file, PythonScope *scope, TokenRange range) {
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
      bind(file, token_is(tokens, range.first, "global") ? file->scopes.items[0] : scope,
           (Binding){.token = i});
  }
}

static PythonScope *open_scope(PythonFile *file, PythonScope *outer, size_t first, size_t keyword) {
  const Tokens *tokens = file->tokens;
  bind(file, outer, (Binding){.token = keyword + 1});
  PythonScope *scope = ARENA_NEW(file->arena, PythonScope);
  *scope = (PythonScope){outer, .range = {keyword + 2, python_statement_end(file, first, true)}};
  VEC_PUSH(file->arena, &file->scopes, scope);
  if (token_is(tokens, keyword, "def") && token_opens(tokens, keyword + 2)) {
    TokenRanges parameters = tokens_split(tokens, tokens_inside(tokens, keyword + 2));
    VEC_FOR (parameter, &parameters) {
      while (token_is(tokens, parameter->first, "*"))
        ++parameter->first;
      bind(file, scope, (Binding){.token = parameter->first});
    }
  }
  return scope;
}

static void mark_statements(PythonFile *file) {
  const Tokens *tokens = file->tokens;
  file->starts_statement = ARENA_ARRAY(file->arena, bool, tokens->list.count + 1);
  for (size_t i = 0; i < tokens->list.count; i = token_after(tokens, i))
    file->starts_statement[i] = token_is(tokens, i - 1, ";") ||
                                (token_at(tokens, i).starts_line && !token_is(tokens, i - 1, "\\"));
}

PythonFile python_read_names(const Tokens *tokens, const char *path, PythonModules *modules) {
  enum { DEEPEST_SCOPE = 100 };
  PythonFile file = {tokens->arena, tokens, path, .modules = modules};
  mark_statements(&file);
  PythonScope *open[DEEPEST_SCOPE] = {ARENA_NEW(file.arena, PythonScope)};
  open[0]->range.end = tokens->list.count;
  VEC_PUSH(file.arena, &file.scopes, open[0]);
  for (size_t first = 0, end, depth = 0; first < tokens->list.count; first = end) {
    end = python_statement_end(&file, first, false);
    while (depth && first >= open[depth]->range.end)
      --depth;
    size_t keyword = first + token_is(tokens, first, "async");
    if (token_is_any(tokens, first, "import from")) {
      read_import(&file, open[depth], (TokenRange){first, end});
    } else if (token_is_any(tokens, keyword, "def class") && depth + 1 < DEEPEST_SCOPE) {
      open[depth + 1] = open_scope(&file, open[depth], first, keyword);
      ++depth;
    } else if (!read_lookup(&file, open[depth], first) &&
               !read_alias(&file, open[depth], (TokenRange){first, end})) {
      read_other_bindings(&file, open[depth], (TokenRange){first, end});
    }
  }
  return file;
}
