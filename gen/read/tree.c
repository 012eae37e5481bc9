#include "read/tree.h"

#include "support/file.h"

#include <errno.h>
#include <fnmatch.h>
#include <glob.h>
#include <string.h>

#define CONFIGURATION_HEADER "include/llvm/Config/llvm-config.h"

// The include folders of a checkout and of an install prefix.
static const struct {
  const char *llvm, *others;
} layouts[] = {{"llvm/include", "mlir/include clang/include"}, {"include", ""}};
// A checkout's llvm/ folder looks like a prefix, but is not configured, and has siblings.
static const char sibling_projects[] = "../mlir/include ../clang/include";

static const char *path_in_revision(const Tree *tree, const char *path) {
  return path + strlen(tree->root) + (path[strlen(tree->root)] == '/');
}

static bool has_file(const Tree *tree, const char *path) {
  Slice contents;
  return tree->git ? git_read(tree->git, path_in_revision(tree, path), &contents)
                   : file_is_regular(path);
}

static void add_include_directories(Tree *tree, const char *words) {
  Strings folders = text_split(tree->arena, words, ' ');
  VEC_FOR (folder, &folders)
    VEC_PUSH(tree->arena, &tree->include_directories, path_join(tree->arena, tree->root, *folder));
}

static bool is_project_folder(const Tree *tree) {
  return !has_file(tree, path_join(tree->arena, tree->root, CONFIGURATION_HEADER)) &&
         (!tree->git || git_is_in_subfolder(tree->git));
}

static bool find_layout(Tree *tree) {
  Arena *arena = tree->arena;
  Strings tried = {0};
  for (size_t i = 0; i < COUNT_OF(layouts); ++i) {
    const char *path =
        path_join(arena, path_join(arena, tree->root, layouts[i].llvm), INTRINSICS_ROOT);
    if (has_file(tree, path)) {
      add_include_directories(tree, layouts[i].llvm);
      add_include_directories(tree, layouts[i].others);
      if (!*layouts[i].others && is_project_folder(tree))
        add_include_directories(tree, sibling_projects);
      return true;
    }
    VEC_PUSH(arena, &tried, path);
  }
  return DIAG_ERROR(
      tree->diagnostics, NO_LOCATION,
      "%s is neither an llvm-project checkout nor an LLVM install prefix; looked for %s",
      tree->root, strings_join(arena, &tried, " and "));
}

// A folder's name and a revision ("HEAD@{1}") may both hold an '@': the longest folder wins.
const char *tree_revision_separator(Arena *arena, const char *name) {
  for (size_t size = strlen(name); size-- > 1;)
    if (name[size] == '@' && name[size + 1] && file_is_directory(text_copy(arena, name, size)))
      return name + size;
  return NULL;
}

bool tree_add_revision_inputs(Arena *arena, const char *name, Strings *inputs,
                              Diagnostics *diagnostics) {
  const char *separator = path_resolve(arena, name) ? NULL : tree_revision_separator(arena, name);
  return !separator || git_add_ref_files(arena, text_copy(arena, name, (size_t)(separator - name)),
                                         separator + 1, inputs, diagnostics);
}

Tree *tree_open(Arena *arena, const char *name, Diagnostics *diagnostics) {
  Tree *tree = ARENA_NEW(arena, Tree);
  *tree = (Tree){.arena = arena, .diagnostics = diagnostics, .root = name};
  if (!file_is_directory(name)) {
    const char *separator = tree_revision_separator(arena, name);
    if (!separator) {
      diag_error(diagnostics, NO_LOCATION,
                 "no LLVM at %s: there is no such folder; expected an install prefix with "
                 "include/" INTRINSICS_ROOT ", a checkout with llvm/include/" INTRINSICS_ROOT
                 ", CHECKOUT@REVISION or a lock file",
                 name);
      return NULL;
    }
    const char *directory = text_copy(arena, name, (size_t)(separator - name));
    tree->git = git_open(arena, directory, separator + 1, diagnostics);
    if (!tree->git)
      return NULL;
  }
  return find_layout(tree) ? tree : NULL;
}

// 0 when the prefix lacks the .td files.
static long installed_version(Arena *arena, const char *prefix) {
  static const char definition[] = "#define LLVM_VERSION_MAJOR";
  Slice header;
  if (!file_is_regular(path_join(arena, prefix, "include/" INTRINSICS_ROOT)) ||
      !file_read(arena, path_join(arena, prefix, CONFIGURATION_HEADER), &header))
    return 0;
  const char *found = strstr(header.data, definition);
  return found ? strtol(found + strlen(definition), NULL, 10) : 0;
}

const char *tree_newest_installed(Arena *arena, Diagnostics *diagnostics) {
  static const char places[] =
      "/usr/lib/llvm-* /usr/lib/llvm/* /usr/lib64/llvm* /usr/local /usr /opt/rocm/llvm";
  Strings patterns = text_split(arena, places, ' ');
  const char *newest = NULL;
  long newest_version = 0;
  VEC_FOR (pattern, &patterns) {
    glob_t found = {0};
    glob(*pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; ++i) {
      long version = installed_version(arena, found.gl_pathv[i]);
      if (version > newest_version) {
        newest_version = version;
        newest = text_format(arena, "%s", found.gl_pathv[i]);
      }
    }
    globfree(&found);
  }
  if (!newest)
    diag_error(diagnostics, NO_LOCATION,
               "no installed LLVM: looked for include/" INTRINSICS_ROOT
               " under %s; install llvm-22-dev, or name one with --llvm",
               strings_join(arena, &patterns, ", "));
  return newest;
}

const char *tree_find(Tree *tree, const char *name) {
  VEC_FOR (directory, &tree->include_directories) {
    const char *path = path_join(tree->arena, *directory, name);
    if (has_file(tree, path))
      return path;
  }
  return NULL;
}

const char *tree_find_source(Tree *tree, const char *name) {
  const char *project = path_directory(tree->arena, tree->include_directories.items[0]);
  const char *path = path_join(tree->arena, project, name);
  return has_file(tree, path) ? path : NULL;
}

static const char *keep_path(Tree *tree, const char *path) {
  return map_intern(tree->arena, &tree->paths, slice_of(path));
}

bool tree_read_into(Tree *tree, Arena *arena, const char *path, Slice *contents) {
  if (tree->git) {
    errno = ENOENT;
    return text_starts_with(path, tree->root) &&
           git_read(tree->git, path_in_revision(tree, path), contents);
  }
  if (!file_read(arena, path, contents))
    return false;
  strings_add_unique(tree->arena, &tree->inputs, keep_path(tree, path));
  return true;
}

bool tree_read(Tree *tree, const char *path, Slice *contents) {
  return tree_read_into(tree, tree->arena, path, contents) ||
         DIAG_ERROR(tree->diagnostics, NO_LOCATION, "cannot read %s: %s", path, strerror(errno));
}

Strings tree_list_path(Tree *tree, const char *path) {
  Strings names = {0};
  if (tree->git)
    return git_list(tree->git, path_in_revision(tree, path));
  file_list_directory(tree->arena, path, &names);
  return names;
}

Strings tree_list(Tree *tree, const char *folder) {
  Strings names = {0};
  for (size_t i = 0; i < tree->include_directories.count && !names.count; ++i)
    names =
        tree_list_path(tree, path_join(tree->arena, tree->include_directories.items[i], folder));
  return names;
}

static void add_matches(Tree *tree, const char *pattern, size_t fixed, Strings *names) {
  const char *star = strchr(pattern + fixed, '*'), *start = star;
  if (!star) {
    if (tree_find(tree, pattern))
      strings_add_unique(tree->arena, names, pattern);
    return;
  }
  while (start > pattern && start[-1] != '/')
    --start;
  const char *end = star + strcspn(star, "/");
  const char *folder = text_copy(tree->arena, pattern, (size_t)(start - pattern));
  const char *part = text_copy(tree->arena, start, (size_t)(end - start));
  Strings entries = tree_list(tree, folder);
  VEC_FOR (entry, &entries)
    if (fnmatch(part, *entry, 0) == 0)
      add_matches(tree, text_format(tree->arena, "%s%s%s", folder, *entry, end),
                  strlen(folder) + strlen(*entry), names);
}

Strings tree_glob(Tree *tree, const Strings *patterns) {
  Strings names = {0};
  VEC_FOR (pattern, patterns)
    add_matches(tree, *pattern, 0, &names);
  return names;
}

typedef struct {
  Tree *tree;
  Arena *arena;
  bool (*skip_include)(void *context, const char *name);
  void *context;
} Reading;

static bool skip_for_tablegen(void *context, const char *name) {
  const Reading *reading = context;
  return reading->skip_include && reading->skip_include(reading->context, name);
}

static bool read_for_tablegen(void *context, const char *path, Slice *contents) {
  const Reading *reading = context;
  return tree_read_into(reading->tree, reading->arena, path, contents);
}

Tablegen *tree_load_tablegen(Tree *tree, Arena *arena, const char *path,
                             bool (*skip_include)(void *context, const char *name), void *context) {
  Reading reading = {tree, arena, skip_include, context};
  // As in LLVM's build, a file's own folder is searched too.
  Strings directories = {0};
  VEC_FOR (directory, &tree->include_directories)
    VEC_PUSH(arena, &directories, *directory);
  VEC_PUSH(arena, &directories, path_directory(arena, path));
  TablegenOptions options = {.include_directories = directories,
                             .only_include_directories = true,
                             .read_file = read_for_tablegen,
                             .skip_include = skip_for_tablegen,
                             .context = &reading};
  return tablegen_load(arena, path, &options, tree->diagnostics);
}

// Matching whole names would miss a target added later.
bool tree_is_other_targets(void *context, const char *name) {
  (void)context;
  const char *target = text_after(name, "llvm/IR/Intrinsics");
  return target && *target >= 'A' && *target <= 'Z' && !strstr(target, "AMD");
}

Location tree_keep_location(Tree *tree, Location location) {
  if (location.file)
    location.file = keep_path(tree, location.file);
  return location;
}
