// Threads for work that recurses deeply. Each needs an arena of its own.
#ifndef SUPPORT_THREAD_H
#define SUPPORT_THREAD_H

#include "support/arena.h"

#include <pthread.h>
#include <stdbool.h>

// A zeroed one is not running.
typedef struct {
  pthread_t id;
  bool is_running;
} Thread;

// False when the system refuses.
bool thread_start(Thread *thread, void *(*work)(void *data), void *data);
// Waits for it, and returns whether it had been running.
bool thread_finish(Thread *thread);
// Makes `arena`, which holds nothing but memory, last as long as `owner`. Returns it.
Arena *thread_arena(Arena *owner, Arena *arena);

#endif
