#include "scan/walk.h"

#include "scan/ignore.h"
#include "support/file.h"
#include "support/map.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  Arena *arena;
  FileVisitor *visit;
  void *context;
  Diagnostics *diagnostics;
  const IgnoreList *excludes;
  Map named;  // The paths as given, resolved. Each is visited in its own turn, and only then.
  Map linked; // The files outside them that links have led to.
} Walk;

// A path as the user would write it, and from the root with no link in it.
typedef struct {
  const char *shown, *absolute;
} Place;

Language language_of(const char *path) {
  static const char *const extensions[] = {
      [LANGUAGE_C] = ".c .h .cc .hh .cpp .hpp .cxx .hxx .inc .inl .ipp .hip .cu .cuh .cl .clcpp ",
      [LANGUAGE_LLVM_IR] = ".ll ",
      [LANGUAGE_MIR] = ".mir ",
      [LANGUAGE_MLIR] = ".mlir ",
      [LANGUAGE_TABLEGEN] = ".td ",
      [LANGUAGE_PDLL] = ".pdll ",
      [LANGUAGE_PYTHON] = ".py .pyi .mojo .\xF0\x9F\x94\xA5 ",
      [LANGUAGE_JULIA] = ".jl ",
      [LANGUAGE_RUST] = ".rs ",
      [LANGUAGE_ZIG] = ".zig ",
      [LANGUAGE_LIT] = ".test ",
  };
  const char *extension = path_extension(path);
  size_t size = strlen(extension);
  for (size_t language = LANGUAGE_C; size && language < COUNT_OF(extensions); ++language)
    for (const char *known = extensions[language]; *known; known = strchr(known, ' ') + 1)
      if (strncasecmp(known, extension, size) == 0 && known[size] == ' ')
        return (Language)language;
  return LANGUAGE_NONE;
}

static bool is_root(const char *directory) {
  return text_equal(directory, "/");
}

const char *scan_repository_root(Arena *arena, const char *path) {
  for (path = path_resolve(arena, path); path;
       path = is_root(path) ? NULL : path_directory(arena, path))
    if (access(path_join(arena, path, ".git"), F_OK) == 0)
      return path;
  return NULL;
}

static const IgnoreList *add_ignore_file(Arena *arena, const IgnoreList *outer,
                                         const char *directory, const char *name) {
  const char *path = path_join(arena, directory, name);
  Slice text;
  return file_is_regular(path) && file_read(arena, path, &text)
             ? ignore_parse(arena, outer, directory, text)
             : outer;
}

// The patterns of the folders from the repository's root down to the one above `directory`.
static const IgnoreList *ignores_above(Arena *arena, const char *root, const char *directory) {
  if (text_equal(directory, root))
    return add_ignore_file(arena, NULL, root, ".git/info/exclude");
  const char *parent = path_directory(arena, directory);
  return add_ignore_file(arena, ignores_above(arena, root, parent), parent, ".gitignore");
}

static void report_unreadable(const Walk *walk, const char *path) {
  diag_error(walk->diagnostics, NO_LOCATION, "cannot read %s: %s", path, strerror(errno));
}

static bool is_under_named_path(const Walk *walk, Arena *arena, const char *path) {
  while (!map_get(&walk->named, path) && !is_root(path))
    path = path_directory(arena, path);
  return map_get(&walk->named, path);
}

static void follow_link(Walk *walk, Arena *arena, Place link) {
  const char *target = path_resolve(arena, link.absolute);
  if (!target) {
    diag_warning(walk->diagnostics, NO_LOCATION, "cannot follow the link %s: %s", link.shown,
                 strerror(errno));
  } else if (file_is_regular(target) && !map_get(&walk->linked, target) &&
             !(language_of(target) && is_under_named_path(walk, arena, target))) {
    map_put(walk->arena, &walk->linked, text_format(walk->arena, "%s", target), walk);
    walk->visit(walk->context, link.shown);
  }
}

static void walk_directory(Walk *walk, Place directory, const IgnoreList *ignores);

static void walk_entry(Walk *walk, Arena *arena, Place entry, const IgnoreList *ignores) {
  struct stat status;
  if (lstat(entry.shown, &status) != 0) {
    report_unreadable(walk, entry.shown);
    return;
  }
  bool is_directory = S_ISDIR(status.st_mode);
  if (!(is_directory || language_of(entry.shown)) || map_get(&walk->named, entry.absolute) ||
      ignore_matches(arena, ignores, entry.absolute, is_directory) ||
      ignore_matches(arena, walk->excludes, entry.absolute, is_directory))
    return;
  if (is_directory)
    walk_directory(walk, entry, ignores);
  else if (S_ISLNK(status.st_mode))
    follow_link(walk, arena, entry);
  else if (S_ISREG(status.st_mode))
    walk->visit(walk->context, entry.shown);
}

static void walk_directory(Walk *walk, Place directory, const IgnoreList *ignores) {
  Arena *arena = arena_create();
  Strings names = {0};
  if (!file_list_directory(arena, directory.shown, &names))
    report_unreadable(walk, directory.shown);
  if (strings_contain(&names, ".gitignore"))
    ignores = add_ignore_file(arena, ignores, directory.absolute, ".gitignore");
  const char *shown = text_equal(directory.shown, ".") ? "" : directory.shown;
  VEC_FOR (name, &names) {
    if (text_equal(*name, ".git"))
      continue;
    Arena *scratch = arena_create();
    Place entry = {path_join(scratch, shown, *name), path_join(scratch, directory.absolute, *name)};
    walk_entry(walk, scratch, entry, ignores);
    arena_destroy(scratch);
  }
  arena_destroy(arena);
}

// A hook names every changed file, so the excludes hold for files that are named.
static bool is_excluded(const Walk *walk, Arena *arena, const char *path) {
  for (bool is_directory = false; !is_root(path); is_directory = true) {
    if (ignore_matches(arena, walk->excludes, path, is_directory))
      return true;
    path = path_directory(arena, path);
  }
  return false;
}

static void walk_named(Walk *walk, Place place) {
  Arena *arena = arena_create();
  if (file_is_directory(place.absolute)) {
    const char *root = scan_repository_root(arena, place.absolute);
    walk_directory(walk, place, root ? ignores_above(arena, root, place.absolute) : NULL);
  } else if (language_of(place.shown) && !is_excluded(walk, arena, place.absolute)) {
    walk->visit(walk->context, place.shown);
  }
  arena_destroy(arena);
}

void walk_paths(const ScanOptions *options, const Strings *paths, FileVisitor *visit, void *context,
                Diagnostics *diagnostics) {
  Arena *arena = arena_create();
  Walk walk = {.arena = arena, .visit = visit, .context = context, .diagnostics = diagnostics};
  if (options->excludes.count)
    walk.excludes = ignore_parse(arena, NULL, path_absolute(arena, options->exclude_directory),
                                 slice_of(strings_join(arena, &options->excludes, "\n")));
  VEC(Place) places = {0};
  VEC_FOR (path, paths) {
    const char *absolute = path_resolve(arena, *path);
    if (!absolute) {
      report_unreadable(&walk, *path);
    } else if (!map_get(&walk.named, absolute)) {
      map_put(arena, &walk.named, absolute, &walk);
      VEC_PUSH(arena, &places, (Place){*path, absolute});
    }
  }
  VEC_FOR (place, &places)
    walk_named(&walk, *place);
  arena_destroy(arena);
}
