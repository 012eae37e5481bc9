// Changes several files together. A batch collects the changes, and its commit makes them in two
// steps: it writes all the new contents to temporary files, and then renames those into place. A
// failure or Ctrl-C in the first step changes nothing, and Ctrl-C waits for the second to finish.
//
// A file keeps its mode, owner, ACL, extended attributes and hard links, and a symbolic link is
// followed. Where a rename would lose any of these, the file is overwritten in place.
#ifndef SUPPORT_FILE_BATCH_H
#define SUPPORT_FILE_BATCH_H

#include "support/diagnostics.h"

typedef struct FileBatch FileBatch;

FileBatch *file_batch_create(Arena *arena, Diagnostics *diagnostics);

// The contents must last until the commit. Returns false, and does nothing, if the file has them
// already.
bool file_batch_write(FileBatch *batch, const char *path, Slice contents);
// The commit fails if the file no longer holds `original`.
void file_batch_edit(FileBatch *batch, const char *path, Slice original, Slice edited);
// Also removes the folders below `root` that this empties.
void file_batch_remove(FileBatch *batch, const char *root, const char *relative_path);
// Makes a folder and its parents at once. Without a commit, they are removed with the arena.
bool file_batch_make_directories(FileBatch *batch, const char *path);
// Makes the changes in the order given; or none, if the run has reported any error.
bool file_batch_commit(FileBatch *batch);

// Deletes what killed runs left in a folder. No other run may be writing there.
void file_batch_remove_leftovers(Arena *arena, const char *directory);

// A batch of one file.
bool file_replace(Arena *arena, const char *path, Slice contents, Diagnostics *diagnostics);
// Reports what would stop file_replace(), and changes nothing.
bool file_check_writable(const char *path, Diagnostics *diagnostics);

// Whether the text has `banner` near its start.
bool has_banner(Slice text, const char *banner);
// Reports a file that is neither empty nor of the kind. `kind` reads like "a lock file".
bool file_check_replaceable(Arena *arena, const char *path, bool (*is_of_kind)(Slice text),
                            const char *kind, Diagnostics *diagnostics);

#endif
