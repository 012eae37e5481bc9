// Runs git, without a shell.
#ifndef SUPPORT_GIT_H
#define SUPPORT_GIT_H

#include "support/text.h"

#include <sys/types.h>

typedef struct {
  pid_t process;
  int channel; // Its stdin and stdout. A socket, since writing to a dead pipe would kill us.
} GitProcess;

// Starts `git -C DIRECTORY WORDS...`; the words end with null. Its stderr goes to the descriptor
// `errors`. Returns 0, or the reason as an errno value.
int git_start(Arena *arena, const char *directory, const char *const *words, int errors,
              GitProcess *git);

typedef struct {
  bool succeeded;
  Slice output;
  const char *complaint; // The first line of its stderr, or why it could not be run; else null.
} GitResult;

// Runs a command that reads no input to its end.
GitResult git_run(Arena *arena, const char *directory, const char *const *words);

#endif
