#include "cli/outputs.h"

#include "cli/load.h"
#include "support/file.h"

#include <errno.h>
#include <string.h>

unsigned cli_parts_of_outputs(const ConfiguredOutputs *wanted) {
  unsigned parts = LOAD_OPERANDS | LOAD_AVAILABILITY | LOAD_ROCDL_ENUMS | LOAD_LAYOUTS;
  VEC_FOR (output, wanted) {
    if (!output->kinds.count || strings_contain(&output->kinds, "mlir"))
      parts |= LOAD_MLIR_FACTS;
    if (text_equal(output->dialect, ROCDL_DIALECT) || strings_contain(&output->kinds, "docs"))
      parts |= LOAD_ROCDL;
  }
  return parts;
}

static bool check_distinct(Invocation *invocation, const RenderedOutputs *outputs) {
  VEC_FOR (output, outputs)
    for (const RenderedOutput *earlier = outputs->items; earlier < output; ++earlier)
      if (path_same(invocation->arena, earlier->directory, output->directory))
        return DIAG_ERROR(invocation->diagnostics, output->location,
                          "two outputs go to %s, and each would remove the other's files",
                          output->directory);
  return true;
}

bool cli_render_outputs(Invocation *invocation, const Model *model, const ConfiguredOutputs *wanted,
                        RenderedOutputs *outputs) {
  Arena *arena = invocation->arena;
  VEC_FOR (output, wanted) {
    EmitOptions *options = ARENA_NEW(arena, EmitOptions);
    *options = (EmitOptions){.kinds = output->kinds.count ? output->kinds
                                                          : text_split(arena, "c,mlir", ','),
                             .filter = output->filter,
                             .dialect = output->dialect,
                             .only_missing = output->only_missing,
                             .template_directories = cli_values(invocation, "templates")};
    const Emission *emission = emit_all(arena, model, options, invocation->diagnostics);
    if (!emission) {
      if (output->location.file)
        diag_note(invocation->diagnostics, output->location, "in this output");
      return false;
    }
    VEC_PUSH(arena, outputs,
             (RenderedOutput){output->directory, output->location, .emission = emission});
  }
  return check_distinct(invocation, outputs);
}

static bool cannot_write_to(Invocation *invocation, const char *directory) {
  return DIAG_ERROR(invocation->diagnostics, NO_LOCATION, "cannot write to %s: %s", directory,
                    strerror(errno));
}

static bool lock_folders(Invocation *invocation, FileBatch *batch, const RenderedOutputs *outputs) {
  Arena *arena = invocation->arena;
  Strings folders = {0};
  VEC_FOR (output, outputs) {
    if (!file_batch_make_directories(batch, output->directory))
      return cannot_write_to(invocation, output->directory);
    VEC_PUSH(arena, &folders, path_absolute(arena, output->directory));
  }
  // A link may lead to a folder that was only just made, and locking one twice would hang.
  if (!check_distinct(invocation, outputs))
    return false;
  // Every run locks in the same order, so that two never wait for each other.
  strings_sort(&folders);
  VEC_FOR (folder, &folders)
    if (!output_lock(arena, *folder))
      return cannot_write_to(invocation, *folder);
  return true;
}

bool cli_stage_outputs(Invocation *invocation, FileBatch *batch, RenderedOutputs *outputs) {
  if (!lock_folders(invocation, batch, outputs))
    return false;
  VEC_FOR (output, outputs)
    if (!output_stage(invocation->arena, batch, output->directory, &output->emission->files,
                      &output->changes, invocation->diagnostics))
      return false;
  return true;
}
