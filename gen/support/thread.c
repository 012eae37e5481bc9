#include "support/thread.h"

// The default is as small as 128 KiB on musl.
enum { STACK_SIZE = 64 << 20 };

bool thread_start(pthread_t *thread, void *(*work)(void *data), void *data) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  bool has_started = pthread_create(thread, &attributes, work, data) == 0;
  pthread_attr_destroy(&attributes);
  return has_started;
}

static void release(void *arena) {
  arena_destroy(arena);
}

Arena *thread_arena(Arena *owner, Arena *arena) {
  arena_adopt_memory(owner, arena, release);
  return arena;
}
