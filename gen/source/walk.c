#include "source/walk.h"

#include "source/ignore.h"
#include "source/listing.h"
#include "support/file.h"
#include "support/map.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A path as the user would write it, and from the root with no link in it.
typedef struct {
  const char *shown, *absolute;
} Place;

typedef struct {
  Arena *arena;
  FileVisitor *visit;
  void *context;
  Diagnostics *diagnostics;
  FileTally *tally;
  const IgnoreList *excludes;
  Map named; // The paths as given, resolved. Each is visited in its own turn, and only then.
  Map seen;  // Files and folders, by device and inode.
  // Links are followed last, and only to what has not been seen by then.
  Strings links;
  bool follows_links;
} Walk;

// What decides which entries of a folder are read.
typedef struct {
  const Listing *listing; // May be null.
  bool is_complete;       // If not, all that `ignores` does not match is read too.
  const IgnoreList *ignores;
} PathFilter;

static bool is_root(const char *directory) {
  return text_equal(directory, "/");
}

const char *repository_root(Arena *arena, const char *path) {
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

static bool is_excluded(const Walk *walk, Arena *arena, const char *path) {
  for (bool is_directory = file_is_directory(path); !is_root(path); is_directory = true) {
    if (ignore_matches(arena, walk->excludes, path, is_directory))
      return true;
    path = path_directory(arena, path);
  }
  return false;
}

// Returns whether it is seen for the first time.
static bool mark_seen(Walk *walk, const struct stat *status) {
  uint64_t identity[] = {status->st_dev, status->st_ino};
  MapEntry *entry = map_entry_copied(walk->arena, &walk->seen, SLICE_OF_BYTES(identity));
  bool is_new = !entry->value;
  entry->value = walk;
  return is_new;
}

static void walk_directory(Walk *walk, Place directory, PathFilter selection);

// For a folder that the walk starts from, and for the root of a nested repository.
static void walk_top(Walk *walk, Place directory) {
  Arena *arena = arena_create();
  const char *root = repository_root(arena, directory.absolute);
  Listing listing = {0};
  PathFilter selection = {.listing = &listing};
  if (root) {
    selection.is_complete =
        listing_read(arena, root, directory.absolute, &listing, walk->diagnostics);
    selection.ignores = ignores_above(arena, root, directory.absolute);
  }
  walk_directory(walk, directory, selection);
  arena_destroy(arena);
}

// `selection` has the entry's own listing.
static void walk_entry(Walk *walk, Arena *arena, Place entry, PathFilter selection) {
  struct stat status;
  if (lstat(entry.shown, &status) != 0) {
    // Git also lists tracked files that were deleted or are not checked out.
    if (!selection.listing || (errno != ENOENT && errno != ENOTDIR))
      report_unreadable(walk, entry.shown);
    return;
  }
  bool is_directory = S_ISDIR(status.st_mode), is_link = S_ISLNK(status.st_mode);
  if (!(is_directory || language_of(entry.shown) || (is_link && file_is_directory(entry.shown))) ||
      map_get(&walk->named, entry.absolute) ||
      ignore_matches(arena, walk->excludes, entry.absolute, is_directory))
    return;
  // Of what the patterns match, only git's files are read.
  selection.is_complete = selection.is_complete ||
                          ignore_matches(arena, selection.ignores, entry.absolute, is_directory);
  if ((selection.is_complete && !selection.listing) ||
      (!mark_seen(walk, &status) && walk->follows_links))
    return;
  if (is_link) {
    VEC_PUSH(walk->arena, &walk->links, text_format(walk->arena, "%s", entry.shown));
  } else if (is_directory && access(path_join(arena, entry.shown, ".git"), F_OK) == 0) {
    walk_top(walk, entry);
  } else if (is_directory) {
    // Git lists a submodule by its name alone.
    selection.is_complete = selection.is_complete && selection.listing->names.count;
    walk_directory(walk, entry, selection);
  } else if (S_ISREG(status.st_mode)) {
    walk->visit(walk->context, entry.shown);
  }
}

static void walk_directory(Walk *walk, Place directory, PathFilter selection) {
  Arena *arena = arena_create();
  const Listing *listing = selection.listing ? selection.listing : &(Listing){0};
  Strings names = {0};
  if (!selection.is_complete && !file_list_directory(arena, directory.shown, &names))
    report_unreadable(walk, directory.shown);
  VEC_FOR (name, &listing->names)
    VEC_PUSH(arena, &names, *name);
  strings_sort(&names);
  if (!selection.is_complete && strings_contain(&names, ".gitignore"))
    selection.ignores = add_ignore_file(arena, selection.ignores, directory.absolute, ".gitignore");
  const char *shown = text_equal(directory.shown, ".") ? "" : directory.shown;
  VEC_FOR (name, &names) {
    if (text_equal(*name, ".git") || (name != names.items && text_equal(*name, name[-1])))
      continue;
    Arena *scratch = arena_create();
    Place entry = {path_join(scratch, shown, *name), path_join(scratch, directory.absolute, *name)};
    selection.listing = map_get(&listing->children, *name);
    walk_entry(walk, scratch, entry, selection);
    arena_destroy(scratch);
  }
  arena_destroy(arena);
}

// A link to a folder is followed only within the named paths: it may lead to a whole LLVM.
static void follow_link(Walk *walk, const char *link) {
  Arena *arena = walk->arena;
  const char *target = path_resolve(arena, link);
  struct stat status;
  if (!target || stat(target, &status) != 0) {
    diag_warning(walk->diagnostics, NO_LOCATION, "cannot follow the link %s: %s", link,
                 strerror(errno));
    return;
  }
  bool is_inside = is_under_named_path(walk, arena, target);
  if ((is_inside && is_excluded(walk, arena, target)) || !mark_seen(walk, &status))
    return;
  if (S_ISREG(status.st_mode))
    walk->visit(walk->context, link);
  else if (S_ISDIR(status.st_mode) && is_inside)
    walk_top(walk, (Place){link, target});
  else if (S_ISDIR(status.st_mode))
    tally_unread(walk->tally, link, UNREAD_LINK,
                 "it is a link to a folder elsewhere; name it to have it read");
}

static void walk_named(Walk *walk, Place place) {
  Arena *arena = arena_create();
  struct stat status;
  if (stat(place.absolute, &status) != 0) {
    report_unreadable(walk, place.shown);
  } else if (S_ISDIR(status.st_mode)) {
    mark_seen(walk, &status);
    walk_top(walk, place);
  } else if (is_excluded(walk, arena, place.absolute)) {
    // A hook names every changed file, so the excludes hold for these too.
    tally_unread(walk->tally, place.shown, UNREAD_NAMED, "the config file excludes it");
  } else if (!language_of(place.shown)) {
    tally_unread(walk->tally, place.shown, UNREAD_NAMED,
                 "its extension is not that of a known language");
  } else {
    mark_seen(walk, &status);
    walk->visit(walk->context, place.shown);
  }
  arena_destroy(arena);
}

void tally_unread(FileTally *tally, const char *path, UnreadKind kind, const char *reason) {
  if (tally)
    VEC_PUSH(tally->arena, &tally->unread,
             (UnreadFile){text_format(tally->arena, "%s", path), kind, reason});
}

void walk_paths(const WalkOptions *options, const Strings *paths, FileVisitor *visit, void *context,
                Diagnostics *diagnostics) {
  Arena *arena = arena_create();
  Walk walk = {arena, visit, context, diagnostics, .tally = options->tally};
  if (options->excludes.count)
    walk.excludes = ignore_parse(arena, NULL, path_absolute(arena, options->exclude_directory),
                                 slice_of(strings_join(arena, &options->excludes, "\n")));
  VEC(Place) places = {0};
  VEC_FOR (path, paths) {
    const char *absolute = path_resolve(arena, *path);
    if (!absolute) {
      report_unreadable(&walk, *path);
    } else if (!map_get(&walk.named, absolute)) {
      // A file may be read under another name that has a known extension.
      if (language_of(*path) || file_is_directory(absolute))
        map_put(arena, &walk.named, absolute, &walk);
      VEC_PUSH(arena, &places, (Place){*path, absolute});
    }
  }
  VEC_FOR (place, &places)
    walk_named(&walk, *place);
  walk.follows_links = true;
  for (size_t i = 0; i < walk.links.count; ++i)
    follow_link(&walk, walk.links.items[i]);
  arena_destroy(arena);
}
