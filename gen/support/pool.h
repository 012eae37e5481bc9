// Runs programs side by side, with no shell, and kills those that take too long.
#ifndef SUPPORT_POOL_H
#define SUPPORT_POOL_H

#include "support/diagnostics.h"

typedef struct Pool Pool;

typedef struct {
  void *tag;
  bool timed_out;
  int signal; // The one that ended it, or 0.
  int status;
  const char *output, *errors;
} Finished;

// While a pool is open, a signal that would end this program ends its programs first.
Pool *pool_open(Arena *arena, int size, int timeout_seconds, Diagnostics *diagnostics);
// Kills what still runs.
void pool_close(Pool *pool);

bool pool_is_full(const Pool *pool);
bool pool_is_idle(const Pool *pool);
// `words` ends with null. A program without a slash is looked for on PATH.
bool pool_start(Pool *pool, const char *const *words, Slice input, void *tag);
// The same for a function that may crash or hang, which runs in a copy of this process and returns
// its output. No other thread may be running. `name` is for messages.
typedef const char *PoolWork(void *tag);
bool pool_fork(Pool *pool, const char *name, PoolWork *work, void *tag);
// Waits for one program of a pool that is not idle. The texts are put in `arena`.
Finished pool_wait(Pool *pool, Arena *arena);

#endif
