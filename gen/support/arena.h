// gen/support is what C and its library lack. It knows nothing of LLVM's intrinsics.
//
//   memory and containers  arena.h, vec.h, map.h, scoped_map.h
//   text                   text.h, utf8.h, decimal.h, suggest.h, digest.h
//   errors and progress    diagnostics.h, reporter.h
//   files                  file.h, file_batch.h (all or nothing), resources.h (built in)
//   processes and threads  pool.h, git.h, signals.h, thread.h
//   libraries              json.h, yaml.h, regex.h, libclang.h
//
// A function takes the arena that its result lives in, and nothing is freed by itself:
//
//   Arena *arena = arena_create();
//   Strings names = text_split(arena, "gfx90a, gfx942", ',');
//   VEC_PUSH(arena, &names, text_format(arena, "gfx%d", 950));
//   arena_destroy(arena); // The vector and its three strings.
//
// This file is the arena.
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include <stddef.h>

// Under ASan all but the blocks themselves is poisoned, with a gap after each, so that overruns are
// seen.
#if defined(__SANITIZE_ADDRESS__) || defined(ROCDL_BINDGEN_SANITIZED)
#include <sanitizer/asan_interface.h>
enum { ARENA_IS_SANITIZED = 1, ARENA_GAP = 32 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { ARENA_IS_SANITIZED = 0, ARENA_GAP = 0 };
#endif

enum { ARENA_ALIGNMENT = 8 };

// The fields are here only so that arena_alloc() can be inline.
typedef struct Arena {
  char *free_start;
  size_t free_size;
  size_t next_chunk_size;
  size_t used;
  struct ArenaChunk *chunks;
  struct ArenaAdopted *adopted;
} Arena;

Arena *arena_create(void);
// For one that is sure to take megabytes.
Arena *arena_create_large(void);
void arena_destroy(Arena *arena);
// For the scratch memory of a long loop: the same arena while it is small, else an empty one.
Arena *arena_recycled(Arena *arena);
// For the end of the program: releases all but memory, which the system takes back faster.
void arena_abandon(Arena *arena);

static inline size_t arena_aligned(size_t size) {
  return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) __attribute__((returns_nonnull));

// Returns zeroed memory. Running out of memory ends the program with status 2, so no caller checks.
__attribute__((returns_nonnull)) static inline void *arena_alloc(Arena *arena, size_t size) {
  if (size >= arena->free_size || size + ARENA_GAP >= arena->free_size)
    return arena_alloc_in_new_chunk(arena, size);
  void *block = arena->free_start;
  arena->used += size;
  arena->free_start += arena_aligned(size) + ARENA_GAP;
  arena->free_size -= arena_aligned(size) + ARENA_GAP;
  ASAN_UNPOISON_MEMORY_REGION(block, size);
  return block;
}

// Grows a block, in place when it is the newest one. The added bytes are zero.
void *arena_grow(Arena *arena, void *block, size_t old_size, size_t new_size)
    __attribute__((returns_nonnull));

void *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));

// Bytes handed out so far, for readers that enforce a budget.
size_t arena_size(const Arena *arena);

// Ties a library's object to the arena: release(object) runs at destruction, newest first.
void arena_adopt(Arena *arena, void *object, void (*release)(void *object));
// The same for an object that holds nothing but memory.
void arena_adopt_memory(Arena *arena, void *object, void (*release)(void *object));

#define ARENA_NEW(arena, type) ((type *)arena_alloc((arena), sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc((arena), sizeof(type) * (count)))

#endif
