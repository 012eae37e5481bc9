#include "support/thread.h"

// The default is as small as 128 KiB on musl.
enum { STACK_SIZE = 64 << 20 };

bool thread_start(Thread *thread, void *(*work)(void *data), void *data) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  thread->is_running = pthread_create(&thread->id, &attributes, work, data) == 0;
  pthread_attr_destroy(&attributes);
  return thread->is_running;
}

bool thread_finish(Thread *thread) {
  if (!thread->is_running)
    return false;
  pthread_join(thread->id, NULL);
  thread->is_running = false;
  return true;
}

static void release(void *arena) {
  arena_destroy(arena);
}

Arena *thread_arena(Arena *owner, Arena *arena) {
  arena_adopt_memory(owner, arena, release);
  return arena;
}
