// jansson's hooks take no context, so this is the program's one mutable global.
#include "cli/cli.h"

static Arena *json_arena;

static void *allocate(size_t size) {
  return arena_alloc(json_arena, size);
}

static void keep(void *block) {
  (void)block;
}

void cli_allocate_json_from(Arena *arena) {
  json_arena = arena;
  // The sanitizers can only check reference counts while values are really freed.
  if (!ARENA_IS_SANITIZED)
    json_set_alloc_funcs(allocate, keep);
}
