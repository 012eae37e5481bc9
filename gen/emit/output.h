// Brings an output folder up to date with the generated files, and touches nothing else in it.
#ifndef EMIT_OUTPUT_H
#define EMIT_OUTPUT_H

#include "emit/emit.h"
#include "support/file_batch.h"

// Paths relative to the folder.
typedef struct {
  Strings written, removed;
} OutputChanges;

// What output_stage() would change. Writes nothing.
bool output_compare(Arena *arena, const char *directory, const OutputFiles *files,
                    OutputChanges *changes, Diagnostics *diagnostics);

// Whether anything has been generated into the folder.
bool output_exists(Arena *arena, const char *directory, const OutputFiles *files);

// Waits for other runs, and keeps them out for as long as the arena lives. A failure sets errno.
bool output_lock(Arena *arena, const char *directory);
// Adds the changes to the batch. The folder must be locked.
bool output_stage(Arena *arena, FileBatch *batch, const char *directory, const OutputFiles *files,
                  OutputChanges *changes, Diagnostics *diagnostics);

#endif
