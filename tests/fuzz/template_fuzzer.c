// Renders any bytes as a template, which is also its own partial "t".
#include "template/template.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char context[] = "{\"s\": \"a\\\"*/\\\\\", \"n\": 0, \"t\": true, \"z\": null,"
                                " \"l\": [{\"s\": \"x\", \"l\": []}], \"o\": {\"n\": -1}}";
  Arena *arena = arena_create();
  Diagnostics diagnostics = {.arena = arena};
  Templates templates = {.arena = arena, .diagnostics = &diagnostics};
  Slice text = {text_copy(arena, (const char *)data, size), size};
  VEC_PUSH(arena, &templates.files, (Resource){"t.mustache", "t", text, false});
  Buffer output = {.arena = arena};
  const json_t *root = json_keep(arena, json_loads(context, 0, NULL));
  // A failure must come with its reason, and only a failure.
  if (template_render(&templates, "t", root, NULL, &output) == (diagnostics.error_count > 0))
    abort();
  arena_destroy(arena);
  return 0;
}
