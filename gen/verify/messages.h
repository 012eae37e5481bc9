// Reads what LLVM's programs print when they fail.
#ifndef VERIFY_MESSAGES_H
#define VERIFY_MESSAGES_H

#include "support/pool.h"

// What a failed run says of each use in its input.
typedef struct {
  const char **errors; // By position: the first error at one of its lines, or null.
  int *lines;          // By position: how far that line is below the first that has its name.
  bool *is_named;      // By position: some message has one of its lines, or its name.
  bool names_any;
  bool has_stray_error; // One that is about no use's line.
} Blame;

Blame blame_uses(Arena *arena, const char *input, size_t count, const char *messages);
// The first message, without its place and without the addresses that change from run to run.
const char *first_message(Arena *arena, const Finished *run);

#endif
