// Threads for work that recurses deeply. Each needs an arena of its own.
#ifndef SUPPORT_THREAD_H
#define SUPPORT_THREAD_H

#include "support/arena.h"

#include <pthread.h>
#include <stdbool.h>

// False when the system refuses. End it with pthread_join().
bool thread_start(pthread_t *thread, void *(*work)(void *data), void *data);
// Makes `arena`, which holds nothing but memory, last as long as `owner`. Returns it.
Arena *thread_arena(Arena *owner, Arena *arena);

#endif
