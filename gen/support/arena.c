#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
  FIRST_CHUNK_SIZE = 16 * 1024,
  LARGEST_SMALL_CHUNK_SIZE = 128 * 1024,
  HUGE_PAGE_SIZE = 2 * 1024 * 1024,
};

typedef struct ArenaChunk {
  struct ArenaChunk *next;
  bool is_mapped;
  _Alignas(ARENA_ALIGNMENT) char bytes[];
} Chunk;

typedef struct ArenaAdopted {
  struct ArenaAdopted *next;
  void *object;
  void (*release)(void *object);
  bool is_memory;
} Adopted;

static _Noreturn void exit_out_of_memory(void) {
  fputs("rocdl-bindgen: error: out of memory\n", stderr);
  _Exit(2);
}

static void *allocate_or_exit(size_t size) {
  void *memory = calloc(1, size);
  if (!memory)
    exit_out_of_memory();
  return memory;
}

static char *add_chunk(Arena *arena, size_t size) {
  Chunk *chunk = allocate_or_exit(size < SIZE_MAX / 2 ? sizeof(Chunk) + size : SIZE_MAX / 2);
  chunk->next = arena->chunks;
  arena->chunks = chunk;
  return chunk->bytes;
}

// Faulting an arena in by small pages would take a third of a command's time.
static char *add_huge_page(Arena *arena) {
  char *mapping = mmap(NULL, 2 * (size_t)HUGE_PAGE_SIZE, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED)
    exit_out_of_memory();
  size_t lead = -(uintptr_t)mapping % HUGE_PAGE_SIZE;
  if (lead)
    munmap(mapping, lead);
  munmap(mapping + lead + HUGE_PAGE_SIZE, HUGE_PAGE_SIZE - lead);
  Chunk *chunk = (Chunk *)(mapping + lead);
#ifdef MADV_HUGEPAGE
  madvise(chunk, HUGE_PAGE_SIZE, MADV_HUGEPAGE);
#endif
#ifdef MADV_POPULATE_WRITE
  // Where huge pages are off, one call is still cheaper than 512 faults.
  madvise(chunk, HUGE_PAGE_SIZE, MADV_POPULATE_WRITE);
#endif
  *chunk = (Chunk){.next = arena->chunks, .is_mapped = true};
  arena->chunks = chunk;
  return chunk->bytes;
}

static void refill(Arena *arena) {
  bool is_small = arena->next_chunk_size <= LARGEST_SMALL_CHUNK_SIZE;
  arena->free_size = is_small ? arena->next_chunk_size : HUGE_PAGE_SIZE - sizeof(Chunk);
  // ASan sees a use after the arena's end only in memory from the heap.
  arena->free_start =
      is_small || ARENA_IS_SANITIZED ? add_chunk(arena, arena->free_size) : add_huge_page(arena);
  ASAN_POISON_MEMORY_REGION(arena->free_start, arena->free_size);
  arena->next_chunk_size =
      arena->free_size < LARGEST_SMALL_CHUNK_SIZE ? 2 * arena->free_size : HUGE_PAGE_SIZE;
}

Arena *arena_create(void) {
  Arena *arena = allocate_or_exit(sizeof(Arena));
  arena->next_chunk_size = FIRST_CHUNK_SIZE;
  return arena;
}

Arena *arena_create_large(void) {
  Arena *arena = arena_create();
  arena->next_chunk_size = HUGE_PAGE_SIZE;
  return arena;
}

void arena_destroy(Arena *arena) {
  if (!arena)
    return;
  for (Adopted *adopted = arena->adopted; adopted; adopted = adopted->next)
    adopted->release(adopted->object);
  while (arena->chunks) {
    Chunk *next = arena->chunks->next;
    if (arena->chunks->is_mapped)
      munmap(arena->chunks, HUGE_PAGE_SIZE);
    else
      free(arena->chunks);
    arena->chunks = next;
  }
  free(arena);
}

Arena *arena_recycled(Arena *arena) {
  // Under ASan it always goes, so that a use of its memory afterwards is seen.
  if (arena->used < (ARENA_IS_SANITIZED ? 1 : LARGEST_SMALL_CHUNK_SIZE))
    return arena;
  arena_destroy(arena);
  return arena_create();
}

void arena_abandon(Arena *arena) {
  // The leak check needs all freed.
  if (ARENA_IS_SANITIZED)
    arena_destroy(arena);
  else
    for (Adopted *adopted = arena->adopted; adopted; adopted = adopted->next)
      if (!adopted->is_memory)
        adopted->release(adopted->object);
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) {
  // Refilling wastes what is left, which for a small block is little.
  if (size > arena->next_chunk_size / 4) {
    arena->used += size;
    return add_chunk(arena, size);
  }
  refill(arena);
  return arena_alloc(arena, size);
}

void *arena_grow(Arena *arena, void *block, size_t old_size, size_t new_size) {
  if (!block)
    return arena_alloc(arena, new_size);
  size_t extra = arena_aligned(new_size) - arena_aligned(old_size);
  if ((char *)block + arena_aligned(old_size) == arena->free_start && extra < arena->free_size) {
    arena->free_start += extra;
    arena->free_size -= extra;
    arena->used += extra;
    return block;
  }
  return memcpy(arena_alloc(arena, new_size), block, old_size);
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
  void *copy = arena_alloc(arena, size);
  return size ? memcpy(copy, data, size) : copy;
}

size_t arena_size(const Arena *arena) {
  return arena->used;
}

void arena_adopt(Arena *arena, void *object, void (*release)(void *object)) {
  Adopted *adopted = ARENA_NEW(arena, Adopted);
  *adopted = (Adopted){arena->adopted, object, release, false};
  arena->adopted = adopted;
}

void arena_adopt_memory(Arena *arena, void *object, void (*release)(void *object)) {
  arena_adopt(arena, object, release);
  arena->adopted->is_memory = true;
}
