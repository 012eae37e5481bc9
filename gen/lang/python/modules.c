// Follows a name through a project's own Python modules, which may pass on a dialect's bindings.
#include "lang/python/names.h"

#include "support/file.h"
#include "syntax/line_ends.h"

enum { MOST_HOPS = 8 };

bool python_is_generated(const char *module) {
  return strstr(module, "dialects.") || text_ends_with(module, "_gen");
}

bool python_names_dialect(const PythonFile *file, const char *path) {
  VEC_FOR (dialect, &file->modules->options->dialects)
    if (strstr(path, dialect->name))
      return true;
  return false;
}

// The file of the module or package at this path without an extension, or null.
static const char *file_of(Arena *arena, const char *stem) {
  const char *package = path_join(arena, stem, "__init__.py");
  const char *module = text_format(arena, "%s.py", stem);
  return file_is_regular(package) ? package : file_is_regular(module) ? module : NULL;
}

// The folder in which the path's first name is looked for, or null.
static const char *root_of(const PythonFile *file, const char *path, const char *first) {
  static const char *const folders[] = {".", "python", "src"};
  Arena *arena = file->arena;
  const char *folder = path_directory(arena, path_absolute(arena, file->path));
  for (const char *dot = path; *dot == '.'; ++dot)
    folder = dot == path ? folder : path_directory(arena, folder);
  if (*path == '.')
    return folder;
  for (const char *top = repository_root(arena, folder);; folder = path_directory(arena, folder)) {
    for (size_t i = 0; i < COUNT_OF(folders); ++i)
      if (file_of(arena, text_format(arena, "%s/%s/%s", folder, folders[i], first)))
        return path_join(arena, folder, folders[i]);
    if (text_equal(folder, top ? top : "/"))
      return NULL;
  }
}

// Null while it is being read, as in a circle of imports.
static const PythonFile *read_module(PythonModules *modules, const char *path) {
  Arena *arena = modules->arena;
  path = path_absolute(arena, path);
  PythonFile *module = map_get(&modules->files, path);
  if (module)
    return module->tokens ? module : NULL;
  map_put(arena, &modules->files, path, module = ARENA_NEW(arena, PythonFile));
  Tokens *tokens = ARENA_NEW(arena, Tokens);
  if (!source_text_read(arena, path, &tokens->text))
    return NULL;
  *tokens = tokens_of(arena, tokens->text, LANGUAGE_PYTHON);
  *module = python_read_names(arena, tokens, path, modules);
  module->sets_globals = slice_contains(tokens->text, "globals()[") ||
                         slice_contains(tokens->text, "globals().update");
  return module;
}

// A module, and the names of the path that are left after it.
typedef struct {
  const PythonFile *module;
  const char *package; // The module's, as the importer writes it.
  Strings rest;
} Located;

static Located locate(const PythonFile *file, const char *path) {
  PythonModules *modules = file->modules;
  const char *key =
      text_format(file->arena, "%s %s", path_directory(file->arena, file->path), path);
  const Located *known = map_get(&modules->located, key);
  if (known)
    return *known;
  Strings names = text_split(modules->arena, path, '.');
  const char *stem = root_of(file, path, names.count ? names.items[0] : "");
  const char *dots = text_copy(file->arena, path, strspn(path, "."));
  Strings passed = {names.items, 0, 0};
  for (; stem && names.count; ++names.items, --names.count) {
    const char *longer = path_join(file->arena, stem, names.items[0]);
    if (!file_is_directory(longer) && !file_of(file->arena, longer))
      break;
    stem = longer;
    passed.count += file_is_directory(longer);
  }
  const char *found = stem ? file_of(file->arena, stem) : NULL;
  Located located = {
      found ? read_module(modules, found) : NULL,
      text_format(modules->arena, "%s%s", dots, strings_join(file->arena, &passed, ".")), names};
  if (located.module || !found)
    map_put(modules->arena, &modules->located, text_format(modules->arena, "%s", key),
            arena_copy(modules->arena, &located, sizeof located));
  return located;
}

// A path that is relative to the package, as the package's importer would write it.
static const char *rebase(Arena *arena, const char *package, const char *path) {
  if (!path || *path != '.')
    return path;
  for (++path; *path == '.'; ++path) {
    const char *dot = strrchr(package, '.');
    size_t dots = strspn(package, "."), size = dot ? (size_t)(dot - package) : 0;
    package = package[dots] ? text_copy(arena, package, size > dots ? size : dots)
                            : text_format(arena, "%s.", package);
  }
  return text_format(arena, "%s%s%s", package, package[strspn(package, ".")] ? "." : "", path);
}

static Meaning meaning_in(Arena *arena, Located located, Slice name) {
  // A copy, so that what the lookup makes goes when the importer's file does.
  PythonFile *module = arena_copy(arena, located.module, sizeof *located.module);
  module->arena = arena;
  Meaning meaning = python_lookup(module, name, SIZE_MAX);
  meaning.path = rebase(arena, located.package, meaning.path);
  meaning.is_foreign = true;
  meaning.is_doubtful |= module->sets_globals;
  return meaning;
}

// With `__all__`, a star import takes only the names in it.
static bool is_exported(const PythonFile *module, Slice name, bool *is_doubtful) {
  const Tokens *tokens = module->tokens;
  bool has_list = false, is_listed = false;
  for (size_t i = 0; i < tokens->list.count; i = token_after(tokens, i)) {
    if (!token_is(tokens, i, "__all__"))
      continue;
    *is_doubtful |= has_list || !token_is(tokens, i + 1, "=") || !token_opens(tokens, i + 2);
    has_list = true;
    for (size_t at = i + 3; at < token_at(tokens, i + 2).partner; ++at)
      is_listed |= slice_equal(span_slice(tokens->text, token_content(tokens, at)), name);
  }
  return has_list ? is_listed : !slice_starts_with(name, "_");
}

Meaning python_from_star(const PythonFile *file, const char *module, Slice name) {
  Located located = locate(file, module);
  Meaning meaning = {.is_doubtful = !located.module || located.rest.count};
  if (meaning.is_doubtful || file->modules->hops >= MOST_HOPS ||
      !is_exported(located.module, name, &meaning.is_doubtful))
    return meaning;
  ++file->modules->hops;
  Meaning found = python_follow(file, meaning_in(file->arena, located, name));
  --file->modules->hops;
  found.is_doubtful |= meaning.is_doubtful;
  return found;
}

Meaning python_follow(const PythonFile *file, Meaning meaning) {
  Arena *arena = file->arena;
  for (int hops = 0;
       meaning.path && !python_is_generated(meaning.path) && !strstr(meaning.path, "_gen.") &&
       python_names_dialect(file, meaning.path) && hops < MOST_HOPS;
       ++hops) {
    Located located = locate(file, meaning.path);
    if (!located.module || !located.rest.count)
      break;
    Meaning next = meaning_in(arena, located, slice_of(located.rest.items[0]));
    for (size_t i = 1; next.path && i < located.rest.count; ++i)
      next.path = text_format(arena, "%s.%s", next.path, located.rest.items[i]);
    next.is_doubtful |= meaning.is_doubtful;
    next.statement = meaning.statement;
    meaning = next;
  }
  return meaning;
}
