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

// Adds the changes to the batch. The folder stays locked against other runs for as long as the
// batch's arena lives.
bool output_stage(FileBatch *batch, const char *directory, const OutputFiles *files,
                  OutputChanges *changes);

// A Make rule, as Ninja and CMake read it too.
const char *output_depfile(Arena *arena, const Strings *targets, const Strings *inputs);

#endif
