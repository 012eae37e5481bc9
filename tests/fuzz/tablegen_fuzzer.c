// Evaluates any bytes as TableGen, forced and lazily. Every include names the same bytes.
// tests/tablegen/Inputs/cases is a corpus to start from.
#include "../tablegen/same_records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool read_input(void *context, const char *path, Slice *contents) {
  (void)path;
  *contents = *(const Slice *)context;
  return true;
}

static Tablegen *load(Diagnostics *diagnostics, Slice *text, bool force_everything) {
  TablegenOptions options = {.read_file = read_input,
                             .context = text,
                             .force_everything = force_everything,
                             .most_steps = 200000};
  Tablegen *tablegen = tablegen_load(diagnostics->arena, "input.td", &options, diagnostics);
  // A failure must come with its reason and its place, and only a failure.
  if ((tablegen != NULL) == (diagnostics->error_count > 0))
    abort();
  VEC_FOR (diagnostic, &diagnostics->list)
    if (diagnostic->severity == SEVERITY_ERROR && !diagnostic->location.line)
      abort();
  return tablegen;
}

static void print_every_field(Arena *arena, const Tablegen *tablegen) {
  VEC_FOR (record, tablegen_defs(tablegen))
    for (size_t i = 0; i < td_field_count(*record); ++i)
      td_print(arena, td_field(*record, td_field_name(*record, i)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *arena = arena_create();
  Slice text = {text_copy(arena, (const char *)data, size), size};
  Diagnostics forced_problems = {.arena = arena};
  Diagnostics lazy_problems = {.arena = arena};
  const Tablegen *forced = load(&forced_problems, &text, true);
  const Tablegen *lazy = load(&lazy_problems, &text, false);
  // Which anonymous records exist, and under which names, depends on what has been read.
  bool is_comparable = !strstr(text.data, "!instances") && !strstr(text.data, "anonymous_");
  if (forced && is_comparable && (!lazy || different_def(forced, lazy)))
    abort();
  if (lazy)
    print_every_field(arena, lazy);
  arena_destroy(arena);
  return 0;
}
