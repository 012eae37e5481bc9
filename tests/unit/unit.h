// cmocka, with an arena and diagnostics for each test.
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include "support/diagnostics.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static inline int unit_set_up(void **state) {
  Arena *arena = arena_create();
  Diagnostics *diagnostics = ARENA_NEW(arena, Diagnostics);
  diagnostics->arena = arena;
  *state = diagnostics;
  return 0;
}

static inline Diagnostics *unit_diagnostics(void **state) {
  return *state;
}

static inline Arena *unit_arena(void **state) {
  return unit_diagnostics(state)->arena;
}

static inline int unit_tear_down(void **state) {
  arena_destroy(unit_arena(state));
  return 0;
}

// The oldest diagnostic as "location: message", or "". Forgets them all.
static inline const char *unit_take_diagnostic(void **state) {
  Diagnostics *diagnostics = unit_diagnostics(state);
  Arena *arena = diagnostics->arena;
  if (!diagnostics->list.count)
    return "";
  const Diagnostic *first = diagnostics->list.items;
  *diagnostics = (Diagnostics){.arena = arena};
  return text_format(arena, "%s: %s", location_text(arena, first->location), first->message);
}

#define UNIT_TEST(function) cmocka_unit_test_setup_teardown(function, unit_set_up, unit_tear_down)

#endif
