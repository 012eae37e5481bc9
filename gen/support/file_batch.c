#include "support/file_batch.h"

#include "support/file.h"
#include "support/file_permissions.h"
#include "support/map.h"
#include "support/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char temporary_prefix[] = ".rocdl-bindgen-tmp-";
enum { BANNER_WINDOW = 400 };

typedef enum { CHANGE_RENAME, CHANGE_IN_PLACE, CHANGE_STREAM, CHANGE_REMOVE } ChangeKind;

typedef struct {
  ChangeKind kind;
  const char *path; // Of a removal: relative to `root`.
  const char *root;
  Slice contents;
  Slice original; // Null unless the contents were made from it.
  const char *target, *temporary;
} FileChange;

struct FileBatch {
  Arena *arena;
  Diagnostics *diagnostics;
  VEC(FileChange) changes;
  Strings new_folders; // Parents first.
};

static void discard(void *object) {
  FileBatch *batch = object;
  VEC_FOR (change, &batch->changes)
    if (change->temporary)
      unlink(change->temporary);
  batch->changes.count = 0;
  while (batch->new_folders.count)
    rmdir(batch->new_folders.items[--batch->new_folders.count]);
}

FileBatch *file_batch_create(Arena *arena, Diagnostics *diagnostics) {
  FileBatch *batch = ARENA_NEW(arena, FileBatch);
  *batch = (FileBatch){.arena = arena, .diagnostics = diagnostics};
  arena_adopt(arena, batch, discard);
  return batch;
}

// Collecting the changes

// A device or a pipe, such as /dev/stdout, is written to and never replaced.
static bool is_stream(const char *path) {
  return access(path, F_OK) == 0 && !file_is_regular(path) && !file_is_directory(path);
}

bool file_batch_write(FileBatch *batch, const char *path, Slice contents) {
  ChangeKind kind = is_stream(path) ? CHANGE_STREAM : CHANGE_RENAME;
  if (kind != CHANGE_STREAM && file_holds(path, contents))
    return false;
  VEC_PUSH(batch->arena, &batch->changes, (FileChange){kind, path, .contents = contents});
  return true;
}

void file_batch_edit(FileBatch *batch, const char *path, Slice original, Slice edited) {
  VEC_PUSH(batch->arena, &batch->changes,
           (FileChange){CHANGE_RENAME, path, .contents = edited, .original = original});
}

void file_batch_remove(FileBatch *batch, const char *root, const char *relative_path) {
  VEC_PUSH(batch->arena, &batch->changes, (FileChange){CHANGE_REMOVE, relative_path, .root = root});
}

bool file_batch_make_directories(FileBatch *batch, const char *path) {
  if (file_is_directory(path))
    return true;
  const char *parent = path_directory(batch->arena, path);
  if (!text_equal(parent, path) && !file_batch_make_directories(batch, parent))
    return false;
  if (mkdir(path, 0777) == 0) {
    VEC_PUSH(batch->arena, &batch->new_folders, path);
    return true;
  }
  if (errno != EEXIST)
    return false;
  // Another run may have made it just now.
  errno = ENOTDIR;
  return file_is_directory(path);
}

// The first step: temporary files

static bool cannot_write(const FileBatch *batch, const FileChange *change) {
  return DIAG_ERROR(batch->diagnostics, NO_LOCATION, "cannot write %s: %s", change->path,
                    strerror(errno));
}

static bool write_all(int descriptor, Slice contents) {
  while (contents.size) {
    ssize_t count = write(descriptor, contents.data, contents.size);
    if (count < 0)
      return false;
    contents = (Slice){contents.data + count, contents.size - (size_t)count};
  }
  return true;
}

// Keeps the reason of an earlier failure in errno.
static bool close_after(int descriptor, bool succeeded) {
  int reason = errno;
  bool closed = close(descriptor) == 0;
  if (!succeeded)
    errno = reason;
  return succeeded && closed;
}

static bool write_stream(const char *path, Slice contents) {
  int descriptor = open(path, O_WRONLY | O_CLOEXEC);
  return descriptor >= 0 && close_after(descriptor, write_all(descriptor, contents));
}

// Finds out now what would stop the second step halfway. So a file that will be overwritten in
// place gets a temporary one too, which shows that the disk has room.
static bool write_temporary(FileBatch *batch, FileChange *change) {
  Arena *arena = batch->arena;
  const char *resolved = path_resolve(arena, change->path);
  change->target = resolved ? resolved : change->path;
  if (file_is_directory(change->target)) {
    errno = EISDIR;
    return false;
  }
  const char *directory = path_directory(arena, change->target);
  char *temporary = text_format(arena, "%s/%sXXXXXX", directory, temporary_prefix);
  int descriptor = file_batch_make_directories(batch, directory) ? mkstemp(temporary) : -1;
  if (descriptor < 0)
    return false;
  change->temporary = temporary;
  if (!file_copy_permissions(arena, change->target, descriptor))
    change->kind = CHANGE_IN_PLACE;
  return close_after(descriptor, write_all(descriptor, change->contents)) &&
         (change->kind != CHANGE_IN_PLACE || access(change->target, W_OK) == 0);
}

static bool check_unedited(const FileBatch *batch, const FileChange *change) {
  // Through another hard link, this very batch may have made the edit.
  return !change->original.data || file_holds(change->path, change->original) ||
         file_holds(change->path, change->contents) ||
         DIAG_ERROR(batch->diagnostics, NO_LOCATION,
                    "%s has changed since it was read, so it is not overwritten; run the command "
                    "again",
                    change->path);
}

// Two options may name one file, and the second write would undo the first.
static bool check_distinct(const FileBatch *batch) {
  Map by_target = {0};
  VEC_FOR (change, &batch->changes) {
    if (!change->target)
      continue;
    const char *target = path_absolute(batch->arena, change->target);
    if (map_get(&by_target, target))
      return DIAG_ERROR(batch->diagnostics, NO_LOCATION,
                        "%s would be written twice; name another file", change->path);
    map_put(batch->arena, &by_target, target, change);
  }
  return true;
}

static bool prepare(FileBatch *batch, const HeldSignals *signals) {
  VEC_FOR (change, &batch->changes) {
    if (change->kind == CHANGE_RENAME && !write_temporary(batch, change))
      return cannot_write(batch, change);
    if (signals_arrived(signals))
      return false;
  }
  VEC_FOR (change, &batch->changes)
    if (!check_unedited(batch, change))
      return false;
  return check_distinct(batch);
}

// The second step: the files themselves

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

// The file is cut to size last, so that its old text can be put back on a full disk.
static bool overwrite(const char *path, Slice contents) {
  int descriptor = open(path, O_WRONLY | O_CLOEXEC);
  return descriptor >= 0 &&
         close_after(descriptor, write_all(descriptor, contents) &&
                                     ftruncate(descriptor, (off_t)contents.size) == 0);
}

// A copy of the old text lies beside the file for as long as that may be damaged. No later run
// removes such a copy.
static bool overwrite_with_backup(const FileBatch *batch, const FileChange *change) {
  Slice old;
  char *backup = text_format(batch->arena, "%s.old-XXXXXX", change->target);
  int descriptor = file_read(batch->arena, change->target, &old) ? mkstemp(backup) : -1;
  if (descriptor < 0)
    return cannot_write(batch, change);
  bool has_backup = close_after(descriptor, write_all(descriptor, old) && fsync(descriptor) == 0);
  bool is_written = has_backup && overwrite(change->target, change->contents);
  if (!is_written)
    cannot_write(batch, change);
  if (is_written || !has_backup || file_holds(change->target, old) ||
      overwrite(change->target, old))
    unlink(backup);
  else
    diag_note(batch->diagnostics, NO_LOCATION, "it is damaged; its old text is in %s", backup);
  return is_written;
}

static bool replace_target(const FileBatch *batch, const FileChange *change) {
  if (change->kind == CHANGE_RENAME)
    return rename(change->temporary, change->target) == 0 || cannot_write(batch, change);
  unlink(change->temporary);
  return overwrite_with_backup(batch, change);
}

static bool apply(FileBatch *batch) {
  VEC_FOR (change, &batch->changes) {
    // Checked again, since thousands of renames take long enough for an editor to save.
    if (!check_unedited(batch, change) ||
        (change->kind == CHANGE_REMOVE && !remove_with_empty_folders(batch, change)))
      return false;
    if (change->temporary && !replace_target(batch, change))
      return false;
    change->temporary = NULL;
  }
  batch->new_folders.count = 0;
  return true;
}

bool file_batch_commit(FileBatch *batch) {
  if (batch->diagnostics->error_count)
    return false;
  // A pipe may block for ever, so it is written while Ctrl-C still works.
  VEC_FOR (change, &batch->changes)
    if (change->kind == CHANGE_STREAM && !write_stream(change->path, change->contents))
      return cannot_write(batch, change);
  HeldSignals signals = signals_hold();
  bool done = prepare(batch, &signals) && apply(batch);
  discard(batch);
  signals_release(&signals);
  return done;
}

void file_batch_remove_leftovers(Arena *arena, const char *directory) {
  Strings names;
  if (file_list_directory(arena, directory, &names))
    VEC_FOR (name, &names)
      if (text_starts_with(*name, temporary_prefix))
        unlink(path_join(arena, directory, *name));
}

// Single files

bool file_replace(Arena *arena, const char *path, Slice contents, Diagnostics *diagnostics) {
  FileBatch *batch = file_batch_create(arena, diagnostics);
  file_batch_write(batch, path, contents);
  return file_batch_commit(batch);
}

bool file_check_writable(const char *path, Diagnostics *diagnostics) {
  Arena *scratch = arena_create();
  FileBatch *batch = file_batch_create(scratch, diagnostics);
  file_batch_write(batch, path, slice_of("trial"));
  HeldSignals signals = signals_hold();
  bool writable = prepare(batch, &signals);
  arena_destroy(scratch);
  signals_release(&signals);
  return writable;
}

bool has_banner(Slice text, const char *banner) {
  return slice_contains((Slice){text.data, text.size < BANNER_WINDOW ? text.size : BANNER_WINDOW},
                        banner);
}

bool file_check_replaceable(Arena *arena, const char *path, bool (*is_of_kind)(Slice text),
                            const char *kind, Diagnostics *diagnostics) {
  Slice text = {0};
  if (file_is_regular(path) && !file_read_or_report(arena, path, &text, diagnostics))
    return false;
  return !text.size || is_of_kind(text) ||
         DIAG_ERROR(diagnostics, NO_LOCATION,
                    "%s is not %s, so it is not overwritten; move it away, or name another file",
                    path, kind);
}
