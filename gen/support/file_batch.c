#include "support/file_batch.h"

#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char temporary_prefix[] = ".rocdl-bindgen-tmp-";

static void discard(void *object) {
  const FileBatch *batch = object;
  VEC_FOR (change, &batch->changes)
    if (change->temporary)
      unlink(change->temporary);
}

FileBatch *file_batch_create(Arena *arena, Diagnostics *diagnostics) {
  FileBatch *batch = ARENA_NEW(arena, FileBatch);
  *batch = (FileBatch){.arena = arena, .diagnostics = diagnostics};
  arena_adopt(arena, batch, discard);
  return batch;
}

static bool cannot_write(Diagnostics *diagnostics, const char *path) {
  return DIAG_ERROR(diagnostics, NO_LOCATION, "cannot write %s: %s", path, strerror(errno));
}

static bool write_and_close(int descriptor, Slice contents) {
  while (contents.size) {
    ssize_t count = write(descriptor, contents.data, contents.size);
    if (count < 0) {
      int reason = errno;
      close(descriptor);
      errno = reason;
      return false;
    }
    contents = (Slice){contents.data + count, contents.size - (size_t)count};
  }
  return close(descriptor) == 0;
}

static mode_t mode_for(const char *path) {
  struct stat status;
  if (stat(path, &status) == 0)
    return status.st_mode & 07777;
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

bool file_batch_write(FileBatch *batch, const char *path, Slice contents) {
  Arena *arena = batch->arena;
  const char *resolved = path_resolve(arena, path);
  const char *target = resolved ? resolved : path;
  const char *directory = path_directory(arena, target);
  // Found out now, since the rename would fail halfway through the commit.
  if (file_is_directory(target)) {
    errno = EISDIR;
    return cannot_write(batch->diagnostics, path);
  }
  char *temporary = text_format(arena, "%s/%sXXXXXX", directory, temporary_prefix);
  int descriptor = file_make_directories(arena, directory) ? mkostemp(temporary, O_CLOEXEC) : -1;
  if (descriptor < 0)
    return cannot_write(batch->diagnostics, path);
  VEC_PUSH(arena, &batch->changes, (FileChange){.path = target, .temporary = temporary});
  fchmod(descriptor, mode_for(target));
  return write_and_close(descriptor, contents) || cannot_write(batch->diagnostics, path);
}

void file_batch_remove(FileBatch *batch, const char *root, const char *relative_path) {
  VEC_PUSH(batch->arena, &batch->changes, (FileChange){.path = relative_path, .root = root});
}

static bool remove_with_empty_folders(const FileBatch *batch, const FileChange *change) {
  Arena *arena = batch->arena;
  const char *path = path_join(arena, change->root, change->path);
  if (unlink(path) != 0 && errno != ENOENT)
    return DIAG_ERROR(batch->diagnostics, NO_LOCATION, "cannot remove %s: %s", path,
                      strerror(errno));
  const char *folder = path_directory(arena, change->path);
  while (!text_equal(folder, ".") && rmdir(path_join(arena, change->root, folder)) == 0)
    folder = path_directory(arena, folder);
  return true;
}

bool file_batch_commit(FileBatch *batch) {
  VEC_FOR (change, &batch->changes) {
    if (change->temporary && rename(change->temporary, change->path) != 0)
      return cannot_write(batch->diagnostics, change->path);
    if (!change->temporary && !remove_with_empty_folders(batch, change))
      return false;
    change->temporary = NULL;
  }
  batch->changes.count = 0;
  return true;
}

void file_batch_remove_leftovers(Arena *arena, const char *directory) {
  Strings names;
  if (file_list_directory(arena, directory, &names))
    VEC_FOR (name, &names)
      if (text_starts_with(*name, temporary_prefix))
        unlink(path_join(arena, directory, *name));
}

bool file_replace(Arena *arena, const char *path, Slice contents, Diagnostics *diagnostics) {
  // A device or a pipe, such as /dev/stdout, is written to and never replaced.
  if (access(path, F_OK) == 0 && !file_is_regular(path)) {
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return (descriptor >= 0 && write_and_close(descriptor, contents)) ||
           cannot_write(diagnostics, path);
  }
  Slice existing;
  if (file_read(arena, path, &existing) && slice_equal(existing, contents))
    return true;
  FileBatch *batch = file_batch_create(arena, diagnostics);
  return file_batch_write(batch, path, contents) && file_batch_commit(batch);
}
