#include "cli/outputs.h"

#include "cli/load.h"
#include "support/file.h"

unsigned cli_parts_of_outputs(const ConfiguredOutputs *wanted) {
  unsigned parts = LOAD_OPERANDS | LOAD_AVAILABILITY | LOAD_ROCDL;
  VEC_FOR (output, wanted)
    if (!output->kinds.count || strings_contain(&output->kinds, "mlir"))
      parts |= LOAD_MLIR_FACTS;
  return parts;
}

bool cli_render_outputs(Invocation *invocation, const Model *model, const ConfiguredOutputs *wanted,
                        RenderedOutputs *outputs) {
  Arena *arena = invocation->arena;
  VEC_FOR (output, wanted) {
    // The second would wait for ever on the first one's lock.
    VEC_FOR (earlier, outputs)
      if (path_same(arena, earlier->directory, output->directory))
        return DIAG_ERROR(invocation->diagnostics, output->location,
                          "two outputs go to %s, and each would remove the other's files",
                          output->directory);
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
             (RenderedOutput){.directory = output->directory, .emission = emission});
  }
  return true;
}

bool cli_stage_outputs(FileBatch *batch, RenderedOutputs *outputs) {
  VEC_FOR (output, outputs)
    if (!output_stage(batch, output->directory, &output->emission->files, &output->changes))
      return false;
  return true;
}
