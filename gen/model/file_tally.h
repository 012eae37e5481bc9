// How many of a project's files were read, and which were left out.
#ifndef MODEL_FILE_TALLY_H
#define MODEL_FILE_TALLY_H

#include "support/diagnostics.h"

typedef struct {
  const char *path;
  Severity severity; // A warning if its name is that of a source, else a note.
  const char *reason;
} UnreadFile;

// Start one with its arena.
typedef struct {
  Arena *arena;
  size_t read_count;
  VEC(UnreadFile) unread;
} FileTally;

#endif
