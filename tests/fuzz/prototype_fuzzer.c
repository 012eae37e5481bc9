// Reads any bytes as a builtin's prototype in both notations, as a feature gate, and as the words
// of an ODS constraint.
#include "model/builtin.h"
#include "model/clang_facts.h"
#include "model/type_set.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// What was read must read back from its own text.
static void check_round_trip(Arena *arena, const Prototype *prototype) {
  const char *text = prototype_text(arena, prototype);
  Prototype again;
  if (prototype_parse(arena, text, &again) || !text_equal(text, prototype_text(arena, &again)) ||
      again.params.count != prototype->params.count)
    abort();
  for (size_t i = 0; i < again.params.count; ++i)
    if (!type_equal(again.params.items[i].type, prototype->params.items[i].type))
      abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *arena = arena_create();
  const char *text = text_copy(arena, (const char *)data, size);
  Prototype prototype;
  if (!prototype_decode(arena, text, &prototype))
    check_round_trip(arena, &prototype);
  if (!prototype_parse(arena, text, &prototype))
    check_round_trip(arena, &prototype);

  features_gate(&(ChipFeatures){0}, text, (Target){&(Chip){0}, 32});

  TypeSet set = type_set_parse(arena, text), common;
  if (!type_set_intersect(arena, &set, &set, &common) || !*type_set_text(arena, &common))
    abort();
  arena_destroy(arena);
  return 0;
}
