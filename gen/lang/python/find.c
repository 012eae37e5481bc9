// Finds the names that stand for a dialect's bindings, through imports and aliases.
#include "lang/python/names.h"

#include "support/file.h"

typedef struct {
  Scan *scan;
  const Tokens *tokens;
  PythonFile file;
  size_t statement_end;
  size_t statement;     // The first token of the current one.
  size_t inspected_end; // Up to here, a class is only an argument of isinstance.
  size_t fallback_end;  // Up to here, the code copes with a name that is missing.
  Map asked_names;      // Those that the file gives to hasattr or getattr.
} Scanner;

// What follows a dialect's module in the path, or null: "ballot" of "mlir.dialects.rocdl.ballot".
static const char *member_of(const Scanner *scanner, const char *path,
                             const DialectSpelling **found) {
  static const char *const modules[] = {".dialects.%s.", "._%s_ops_gen.", "._%s_enum_gen."};
  Arena *arena = scanner->scan->arena;
  VEC_FOR (dialect, &scanner->scan->options->dialects)
    for (size_t i = 0; strstr(path, dialect->name) && i < COUNT_OF(modules); ++i) {
      const char *module = text_replace(arena, modules[i], "%s", dialect->name);
      const char *start = strstr(path, module);
      *found = dialect;
      if (start)
        return start + strlen(module);
    }
  return NULL;
}

// `names` are the words of `a.b.c`, of which the last are those of the member. The site gets
// `details`, which this starts.
static Site *site_of(Scanner *scanner, Meaning meaning, TokenRange names, PythonName *details) {
  const Tokens *tokens = scanner->tokens;
  const DialectSpelling *dialect;
  meaning = python_follow(&scanner->file, meaning);
  const char *member = meaning.path ? member_of(scanner, meaning.path, &dialect) : NULL;
  if (!member || *member == '_')
    return NULL;
  Strings parts = text_split(tokens->arena, member, '.');
  size_t written = (names.end - names.first + 1) / 2;
  if (!parts.count)
    return NULL;
  size_t name = written >= parts.count ? names.end + 1 - (2 * parts.count) : names.first;
  Site *site = scan_site(scanner->scan, SITE_BINDING, token_span(tokens, name));
  site->python = details;
  details->is_alias = written < parts.count || !text_equal(site->name, parts.items[0]);
  site->name = parts.items[0];
  site->member = parts.count > 1 ? parts.items[1] : NULL;
  site->dialect = dialect;
  site->span = tokens_span(tokens, names);
  site->is_tentative = meaning.is_from_star || meaning.is_foreign;
  details->has_fallback = meaning.is_doubtful || names.first < scanner->fallback_end ||
                          map_get(&scanner->asked_names, site->name);
  Catalog *catalog = scanner->scan->options->catalog;
  details->binding =
      python_binding_named(tokens->arena, model_dialect(catalog->model, dialect->name), site->name);
  site->subject = catalog_subject(catalog, NULL, NULL, details->binding.op);
  return site;
}

// Else it can be imported from the package that the dialect was imported from, just before that.
static IrModule ir_module_at(const PythonFile *file, Meaning meaning, size_t index) {
  meaning = python_follow(file, meaning);
  const char *end = strstr(meaning.path, ".dialects.");
  bool is_only_dots = end && end < meaning.path + strspn(meaning.path, ".");
  const char *package =
      text_copy(file->arena, meaning.path, end ? (size_t)(end - meaning.path) + is_only_dots : 0);
  const char *path = text_format(file->arena, "%s%sir", package, is_only_dots ? "" : ".");
  const char *name = python_ir_name(file, path, index, meaning.statement);
  Token statement = token_at(file->tokens, meaning.statement);
  Meaning taken = python_lookup(file, slice_of("ir"), SIZE_MAX);
  // One that is imported only for a type checker may be imported again, in the same scope.
  bool is_free =
      !taken.is_bound || taken.is_from_star ||
      (!taken.is_doubtful && python_is_ir(taken, path) && !python_is_local(file, slice_of("ir")));
  if (name || !end || !statement.starts_line || !is_free)
    return (IrModule){.name = name};
  return (IrModule){"ir", text_format(file->arena, "from %s import ir", package), statement.start};
}

// The token after the dotted name.
static size_t name_end(const Tokens *tokens, size_t first) {
  size_t end = first + 1;
  while (token_is(tokens, end, ".") && token_kind(tokens, end + 1) == TOKEN_WORD)
    end += 2;
  return end;
}

// Where the first name is no import's, as in `self.rocdl.ballot`, one that is spelt like a dialect
// may still be its module.
static Meaning meaning_of(const Scanner *scanner, TokenRange names) {
  const Tokens *tokens = scanner->tokens;
  Meaning meaning = python_lookup(&scanner->file, token_slice(tokens, names.first), names.first);
  size_t rest = names.first + 1;
  for (size_t i = names.first; !meaning.path && i < names.end; i += 2)
    VEC_FOR (dialect, &scanner->scan->options->dialects)
      if (token_is(tokens, i, dialect->name)) {
        meaning = (Meaning){.path = text_format(tokens->arena, ".dialects.%s", dialect->name),
                            .is_foreign = true,
                            .is_doubtful = true};
        rest = i + 1;
      }
  if (!meaning.path)
    return meaning;
  Buffer path = {.arena = tokens->arena};
  buffer_puts(&path, meaning.path);
  for (size_t i = rest; i < names.end; ++i)
    buffer_append(&path, token_slice(tokens, i).data, token_slice(tokens, i).size);
  meaning.path = buffer_text(&path);
  return meaning;
}

// `alias = rocdl.ballot`, where every call of the alias is found.
static bool makes_followed_alias(const Scanner *scanner, TokenRange names) {
  const PythonFile *file = &scanner->file;
  if (names.first != scanner->statement + 2 || names.end != scanner->statement_end ||
      file->scope->is_class)
    return false;
  Slice name = token_slice(scanner->tokens, scanner->statement);
  Meaning alias = python_lookup(file, name, SIZE_MAX);
  return alias.path && !alias.is_doubtful &&
         (file->scope->outer || slice_starts_with(name, "_") ||
          python_names_dialect(file, path_base(file->path)));
}

// Whether a binding that is not called here may be called elsewhere.
static bool is_handed_on(const Scanner *scanner, TokenRange names) {
  const Tokens *tokens = scanner->tokens;
  bool is_annotation =
      token_is(tokens, names.first - 1, "->") ||
      (token_is(tokens, names.first - 1, ":") &&
       (names.first == scanner->statement + 2 || token_is(tokens, scanner->statement, "def")));
  return !is_annotation && names.first >= scanner->inspected_end &&
         !makes_followed_alias(scanner, names);
}

// `getattr(rocdl, "ballot")`, or with a name that is put together: `getattr(rocdl,
// f"mfma_{shape}")`.
static void scan_asked_name(Scanner *scanner, Meaning module, TokenRange names) {
  const Tokens *tokens = scanner->tokens;
  const DialectSpelling *dialect;
  const char *rest =
      module.path ? member_of(scanner, text_format(tokens->arena, "%s.", module.path), &dialect)
                  : NULL;
  if (!rest || *rest)
    return;
  size_t argument = names.end + 1;
  bool is_string = token_kind(tokens, argument) == TOKEN_STRING;
  Span whole = token_content(tokens, argument), name = {whole.start, whole.start};
  name.end += is_string ? word_size(tokens->text.data + name.start) : 0;
  Site *site = scan_site(scanner->scan, SITE_BINDING, name);
  site->dialect = dialect;
  site->is_partial =
      !is_string || name.end < whole.end || !token_is_any(tokens, argument + 1, ", )");
  site->is_tentative = true;
  site->python =
      &(PythonName){.has_fallback = true,
                    .passed_to = token_is(tokens, names.first - 2, "getattr") ? "getattr" : NULL};
  scan_emit(scanner->scan, site);
}

// Returns the last token of the dotted name.
static size_t scan_name(Scanner *scanner, size_t first) {
  const Tokens *tokens = scanner->tokens;
  size_t end = name_end(tokens, first);
  TokenRange names = {first, end};
  if (token_is_any(tokens, first, "isinstance issubclass") && first >= scanner->inspected_end)
    scanner->inspected_end = token_after(tokens, end);
  Meaning meaning = meaning_of(scanner, names);
  if (!meaning.path || (token_is(tokens, end, "=") && !token_is(tokens, end + 1, "=")))
    return end - 1;
  if (token_is_any(tokens, first - 2, "getattr hasattr") && token_is(tokens, first - 1, "(") &&
      token_is(tokens, end, ","))
    scan_asked_name(scanner, python_follow(&scanner->file, meaning), names);
  PythonName details = {0};
  Site *site = site_of(scanner, meaning, names, &details);
  if (!site)
    return end - 1;
  // An imported name that is wrong is reported at its import.
  site->is_tentative |= site->name_span.start == token_at(tokens, first).start;
  if (!site->member && token_is(tokens, end, "(") && token_opens(tokens, end)) {
    read_python_call(&scanner->file, site, &details, end,
                     scanner->scan->options->purpose == PURPOSE_CHECK);
    details.ir = ir_module_at(&scanner->file, meaning, first);
  } else if (!site->member && is_handed_on(scanner, names)) {
    details.passed_to = "other code";
  }
  scan_emit(scanner->scan, site);
  return end - 1;
}

// A `try` that has handlers, with those, or a statement that asks `hasattr` with its other arms.
static void note_fallback(Scanner *scanner, TokenRange statement) {
  const Tokens *tokens = scanner->tokens;
  if (statement.first < scanner->fallback_end)
    return;
  bool copes =
      token_is(tokens, statement.first, "try") &&
      token_is(tokens, python_statement_end(&scanner->file, statement.first, true), "except");
  for (size_t i = statement.first; i < statement.end; ++i)
    copes |= token_is(tokens, i, "hasattr");
  if (!copes)
    return;
  size_t end = statement.first;
  do
    end = python_statement_end(&scanner->file, end, true);
  while (token_is_any(tokens, end, "except elif else"));
  scanner->fallback_end = end;
}

static void read_asked_names(Scanner *scanner) {
  const Tokens *tokens = scanner->tokens;
  for (size_t i = 0; i < tokens->list.count; ++i)
    if (token_is_any(tokens, i, "hasattr getattr") && token_opens(tokens, i + 1))
      for (size_t at = i + 2; at < token_at(tokens, i + 1).partner; at = token_after(tokens, at))
        if (token_kind(tokens, at) == TOKEN_STRING)
          map_entry(scanner->scan->file.arena, &scanner->asked_names,
                    span_slice(tokens->text, token_content(tokens, at)))
              ->value = scanner;
}

// A project may ship a `dialects/rocdl.py` of its own, with more in it than what is generated.
static void add_own_names(Scan *scan, const Tokens *tokens, const DialectSpelling *dialect) {
  for (size_t i = 0; i < tokens->list.count; ++i)
    if (token_kind(tokens, i) == TOKEN_WORD &&
        (token_is_any(tokens, i - 1, "def class as import ,") ||
         (token_at(tokens, i).starts_line && token_is_any(tokens, i + 1, "= ,"))))
      scan_define(scan, "%s:%s", dialect->name,
                  span_text(scan->arena, tokens->text, token_span(tokens, i)));
  if (!scan_contains(scan, text_format(scan->arena, "_%s_ops_gen", dialect->name)))
    scan_define(scan, "%s:", dialect->name);
}

const DialectSpelling *python_module_dialect(const ScanOptions *options, const char *path) {
  const char *base = path_base(path);
  Slice folder = {path, (size_t)(base - path)};
  VEC_FOR (dialect, &options->dialects)
    if (slice_ends_with(folder, "dialects/") && text_equal(text_after(base, dialect->name), ".py"))
      return dialect;
  return NULL;
}

static void scan_statement(Scanner *scanner, TokenRange statement) {
  const Tokens *tokens = scanner->tokens;
  scanner->statement = statement.first;
  scanner->statement_end = statement.end;
  note_fallback(scanner, statement);
  python_enter_statement(&scanner->file, statement.first);
  ImportedNames *imported = &scanner->file.scope->imported;
  for (; imported->count && imported->items->token < statement.end;
       ++imported->items, --imported->count) {
    ImportedName name = *imported->items;
    PythonName details = {0};
    Site *site = site_of(scanner, (Meaning){.path = name.path},
                         (TokenRange){name.token, name.token + 1}, &details);
    if (site)
      scan_emit(scanner->scan, site);
  }
  if (token_is_any(tokens, statement.first, "import from"))
    return;
  for (size_t i = statement.first; i < statement.end; ++i) {
    if (token_kind(tokens, i) != TOKEN_WORD || token_is_any(tokens, i - 1, ". def class"))
      continue;
    i = scan_name(scanner, i);
    scan_recycle(scanner->scan);
    scanner->file.arena = scanner->scan->arena;
  }
}

void find_python_bindings(Scan *scan) {
  const Tokens *tokens = &scan->tokens;
  const DialectSpelling *own = python_module_dialect(scan->options, scan->file.path);
  if (own)
    add_own_names(scan, tokens, own);
  if (scan->options->purpose == PURPOSE_OWN_NAMES || !scan_contains(scan, "import"))
    return;
  Scanner scanner = {
      scan, tokens,
      .file = python_read_names(scan->file.arena, tokens, scan->file.path, scan->modules)};
  scanner.file.arena = scan->arena;
  read_asked_names(&scanner);
  for (size_t first = 0; first < tokens->list.count; first = scanner.statement_end)
    scan_statement(&scanner,
                   (TokenRange){first, python_statement_end(&scanner.file, first, false)});
  python_enter_statement(&scanner.file, SIZE_MAX);
}
