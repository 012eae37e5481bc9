// Region allocation. Everything a command builds lives until its arena is destroyed.
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include <stddef.h>

// Under ASan each block is an allocation of its own, so that overruns are seen.
#if defined(__SANITIZE_ADDRESS__) || defined(ROCDL_BINDGEN_SANITIZED)
enum { ARENA_IS_SANITIZED = 1 };
#else
enum { ARENA_IS_SANITIZED = 0 };
#endif

typedef struct Arena Arena;

Arena *arena_create(void);
void arena_destroy(Arena *arena);
// For the end of the program: releases all but memory, which the system takes back faster.
void arena_abandon(Arena *arena);

// Returns zeroed memory. Running out of memory ends the program with status 2, so no caller checks.
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));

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
