// rocdl-bindgen init
#include "cli/cli.h"
#include "report/wording.h"
#include "support/file_batch.h"
#include "support/yaml.h"

#include <stdio.h>
#include <unistd.h>

static json_t *yaml_scalars(Arena *arena, const Strings *texts) {
  json_t *scalars = json_array();
  VEC_FOR (text, texts) {
    Buffer scalar = {.arena = arena};
    yaml_write_scalar(&scalar, *text);
    json_push(scalars, json_text(buffer_text(&scalar)));
  }
  return scalars;
}

static ExitStatus run(Invocation *invocation) {
  Arena *arena = invocation->arena;
  if (access(CONFIG_FILE_NAME, F_OK) == 0) {
    diag_error(invocation->diagnostics, NO_LOCATION,
               "there is a %s here already; edit it, or delete it first", CONFIG_FILE_NAME);
    return EXIT_CANNOT_RUN;
  }
  Strings llvm = cli_values(invocation, "llvm");
  Strings targets = cli_list(invocation, "target");
  json_t *given = json_object();
  json_put(given, "llvm", yaml_scalars(arena, &llvm));
  json_put(given, "targets", yaml_scalars(arena, &targets));
  json_put(given, "sources", yaml_scalars(arena, &invocation->operands));
  Buffer text = {.arena = arena};
  if (!cli_render(invocation, "init/" CONFIG_FILE_NAME, given, &text) ||
      !file_replace(arena, CONFIG_FILE_NAME, buffer_slice(&text), invocation->diagnostics))
    return EXIT_CANNOT_RUN;
  fputs(
      "Wrote " CONFIG_FILE_NAME ". Edit it, then run 'rocdl-bindgen lock'.\n"
      "If you have .mlir files, turn on 'dialects: [all]' in it, so that bump migrates every op.\n",
      stderr);
  return EXIT_FINE;
}

const Command command_init = {
    .name = "init",
    .summary = "Write a commented " CONFIG_FILE_NAME,
    .operands = "[PATH...]",
    .most_operands = ANY_NUMBER,
    .description = "Writes a " CONFIG_FILE_NAME " in the current folder, so that generate, check "
                   "and bump need no arguments. The PATHs are the sources to check and migrate.",
    .example = "rocdl-bindgen init --llvm third_party/llvm-project --target gfx942 src tests",
    .options = (const Option[]){{"llvm", 0, "LLVM", NULL, "The project's LLVM"},
                                {"target", 0, "GFX", NULL, "A chip that it runs on; repeatable"},
                                {0}},
    .run = run,
};
