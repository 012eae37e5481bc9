// Changes several files together. New contents are first written in full beside their files, and
// renamed into place only at the commit. So a failure before it changes nothing, and a kill at any
// time leaves each file whole.
#ifndef SUPPORT_FILE_BATCH_H
#define SUPPORT_FILE_BATCH_H

#include "support/diagnostics.h"

typedef struct {
  const char *path;
  const char *temporary; // Null for a removal.
  const char *root;      // Of a removal.
} FileChange;

typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  VEC(FileChange) changes;
} FileBatch;

// Whatever is not committed is discarded with the arena.
FileBatch *file_batch_create(Arena *arena, Diagnostics *diagnostics);

// Makes missing folders, keeps an existing file's permissions, and writes through a link.
bool file_batch_write(FileBatch *batch, const char *path, Slice contents);
// Also removes the folders below `root` that this empties.
void file_batch_remove(FileBatch *batch, const char *root, const char *relative_path);
// Makes the changes in the order given.
bool file_batch_commit(FileBatch *batch);

// Deletes what killed runs left in a folder. No other run may be writing there.
void file_batch_remove_leftovers(Arena *arena, const char *directory);

// A batch of one file, which is left alone when it has these contents already.
bool file_replace(Arena *arena, const char *path, Slice contents, Diagnostics *diagnostics);

#endif
