// How many of a project's files were read, and which were left out.
#ifndef MODEL_FILE_TALLY_H
#define MODEL_FILE_TALLY_H

#include "support/diagnostics.h"

typedef enum {
  UNREAD_SOURCE, // It has the name of a source, but is not text.
  UNREAD_NAMED,  // The user named it, but it is excluded or of no known language.
  UNREAD_LINK,   // It leads to a folder that the user did not name.
} UnreadKind;

typedef struct {
  const char *path;
  UnreadKind kind;
  const char *reason;
} UnreadFile;

// Start one with its arena.
typedef struct {
  Arena *arena;
  size_t read_count;
  VEC(UnreadFile) unread;
} FileTally;

#endif
