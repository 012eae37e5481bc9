#include "support/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << FILE_SIZE_BITS };

// Reads to the end, since a pipe's size is not known beforehand.
static bool read_all(Arena *arena, int descriptor, Slice *contents) {
  struct stat status;
  if (fstat(descriptor, &status) != 0)
    return false;
  // Two spare bytes: one to see the end without growing, one for the NUL.
  size_t wanted = (size_t)status.st_size + 2;
  size_t capacity = 0;
  size_t size = 0;
  char *data = NULL;
  for (;;) {
    if (size + 1 >= capacity) {
      if (wanted > LARGEST_FILE) {
        errno = EFBIG;
        return false;
      }
      data = arena_grow(arena, data, capacity, wanted);
      capacity = wanted;
      wanted *= 4;
    }
    ssize_t count = read(descriptor, data + size, capacity - size - 1);
    if (count <= 0) {
      *contents = (Slice){data, size};
      return count == 0;
    }
    size += (size_t)count;
  }
}

bool file_read(Arena *arena, const char *path, Slice *contents) {
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return false;
  bool succeeded = read_all(arena, descriptor, contents);
  int reason = errno;
  close(descriptor);
  errno = reason;
  return succeeded;
}

bool file_read_or_report(Arena *arena, const char *path, Slice *contents,
                         Diagnostics *diagnostics) {
  return file_read(arena, path, contents) ||
         DIAG_ERROR(diagnostics, NO_LOCATION, "cannot read %s: %s", path, strerror(errno));
}

bool file_is_regular(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_directory(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_list_directory(Arena *arena, const char *path, Strings *names) {
  DIR *directory = opendir(path);
  if (!directory)
    return false;
  *names = (Strings){0};
  for (const struct dirent *entry; (entry = readdir(directory));)
    if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, ".."))
      VEC_PUSH(arena, names, text_copy(arena, entry->d_name, strlen(entry->d_name)));
  closedir(directory);
  strings_sort(names);
  return true;
}

static bool list_below(Arena *arena, const char *root, const char *folder, Strings *found) {
  Strings names;
  if (!file_list_directory(arena, path_join(arena, root, folder), &names))
    return false;
  VEC_FOR (name, &names) {
    if (**name == '.')
      continue;
    const char *relative = path_join(arena, folder, *name);
    const char *path = path_join(arena, root, relative);
    if (file_is_regular(path))
      VEC_PUSH(arena, found, relative);
    else if (file_is_directory(path) && !list_below(arena, root, relative, found))
      return false;
  }
  return true;
}

bool file_list_recursively(Arena *arena, const char *path, Strings *relative_paths) {
  *relative_paths = (Strings){0};
  if (!list_below(arena, path, "", relative_paths))
    return false;
  strings_sort(relative_paths);
  return true;
}

const char *path_join(Arena *arena, const char *directory, const char *name) {
  if (!*directory || *name == '/')
    return name;
  if (!*name)
    return directory;
  return text_format(arena, "%s%s%s", directory, text_ends_with(directory, "/") ? "" : "/", name);
}

const char *path_directory(Arena *arena, const char *path) {
  const char *slash = strrchr(path, '/');
  if (!slash)
    return ".";
  return slash == path ? "/" : text_copy(arena, path, (size_t)(slash - path));
}

const char *path_base(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
  const char *dot = strrchr(path_base(path), '.');
  return dot ? dot : "";
}

const char *path_resolve(Arena *arena, const char *path) {
  char resolved[PATH_MAX];
  return realpath(path, resolved) ? text_copy(arena, resolved, strlen(resolved)) : NULL;
}

const char *path_absolute(Arena *arena, const char *path) {
  const char *resolved = path_resolve(arena, path);
  const char *parent = path_directory(arena, path);
  if (resolved || text_equal(parent, path))
    return resolved ? resolved : path;
  const char *base = path_base(path), *folder = path_absolute(arena, parent);
  if (text_equal(base, ".."))
    return path_directory(arena, folder);
  // After `missing/..`, the rest may exist again.
  const char *joined = path_join(arena, folder, text_equal(base, ".") ? "" : base);
  resolved = path_resolve(arena, joined);
  return resolved ? resolved : joined;
}

const char *path_relative(Arena *arena, const char *directory, const char *path) {
  Strings from = text_split(arena, directory, '/');
  Strings to = text_split(arena, path_absolute(arena, path), '/');
  size_t shared = 0;
  while (shared < from.count && shared < to.count &&
         text_equal(from.items[shared], to.items[shared]))
    ++shared;
  Strings steps = {0};
  for (size_t i = shared; i < from.count; ++i)
    VEC_PUSH(arena, &steps, "..");
  for (size_t i = shared; i < to.count; ++i)
    VEC_PUSH(arena, &steps, to.items[i]);
  return steps.count ? strings_join(arena, &steps, "/") : ".";
}

bool path_same(Arena *arena, const char *left, const char *right) {
  return text_equal(path_absolute(arena, left), path_absolute(arena, right));
}

bool file_holds(const char *path, Slice contents) {
  Arena *scratch = arena_create();
  Slice existing;
  bool same = file_read(scratch, path, &existing) && slice_equal(existing, contents);
  arena_destroy(scratch);
  return same;
}
