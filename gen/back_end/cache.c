// Keeps what was derived under $XDG_CACHE_HOME/rocdl-bindgen, one file for each key.
//
// A file starts with a digest of its key and its text, so a damaged one reads as a missing one. It
// is renamed into place when complete, so runs need no lock.
#include "back_end/deriver.h"
#include "support/digest.h"
#include "support/file.h"
#include "support/file_batch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define ENTRY_PREFIX "back-end-"

enum { MOST_ENTRIES = 64 };

// Null when there is no home. The XDG specification says to ignore a relative path.
static const char *cache_folder(Arena *arena) {
  const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
  if (cache && *cache == '/')
    return path_join(arena, cache, "rocdl-bindgen");
  return home && *home == '/' ? path_join(arena, home, ".cache/rocdl-bindgen") : NULL;
}

static const char *entry_path(Arena *arena, const char *folder, const char *key) {
  return text_format(arena, "%s/" ENTRY_PREFIX "%s.yaml", folder, key);
}

static const char *first_line(Arena *arena, const char *key, Slice text) {
  Digest digest = {0};
  digest_add(&digest, slice_of(key));
  digest_add(&digest, text);
  return text_format(arena, "# %s\n", digest_text(arena, digest));
}

const char *cache_load(Arena *arena, const char *key) {
  const char *folder = cache_folder(arena), *path = folder ? entry_path(arena, folder, key) : NULL;
  size_t line_size = strlen("# \n") + DIGEST_DIGITS;
  Slice entry;
  if (!path || !file_is_regular(path) || !file_read(arena, path, &entry) || entry.size < line_size)
    return NULL;
  Slice text = {entry.data + line_size, entry.size - line_size};
  if (!slice_starts_with(entry, first_line(arena, key, text)))
    return NULL;
  // Those that were used last are kept longest.
  utimensat(AT_FDCWD, path, NULL, 0);
  return text.data;
}

typedef struct {
  const char *path;
  time_t used;
} Entry;

static int compare_newest_first(const void *left, const void *right) {
  time_t one = ((const Entry *)left)->used, other = ((const Entry *)right)->used;
  return (one < other) - (one > other);
}

static void make_room(Arena *arena, const char *folder) {
  VEC(Entry) entries = {0};
  Strings names = {0};
  file_list_directory(arena, folder, &names);
  VEC_FOR (name, &names) {
    const char *path = path_join(arena, folder, *name);
    struct stat status;
    if (text_starts_with(*name, ENTRY_PREFIX) && stat(path, &status) == 0)
      VEC_PUSH(arena, &entries, (Entry){path, status.st_mtime});
  }
  VEC_SORT(&entries, compare_newest_first);
  for (size_t i = MOST_ENTRIES - 1; i < entries.count; ++i)
    unlink(entries.items[i].path);
}

void cache_store(Arena *arena, const char *key, const char *text) {
  const char *folder = cache_folder(arena);
  if (!folder)
    return;
  make_room(arena, folder);
  const char *path = entry_path(arena, folder, key);
  // What is there is damaged, and may be a link or a pipe that must not be written through.
  unlink(path);
  Diagnostics ignored = {.arena = arena};
  FileBatch *batch = file_batch_create(arena, &ignored);
  const char *entry = text_format(arena, "%s%s", first_line(arena, key, slice_of(text)), text);
  if (file_batch_make_directories(batch, folder) && file_batch_write(batch, path, slice_of(entry)))
    file_batch_commit(batch);
}
