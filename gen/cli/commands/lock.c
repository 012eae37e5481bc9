// rocdl-bindgen lock
#include "cli/models/comparison.h"
#include "lock/write.h"
#include "support/file_batch.h"

#include <stdio.h>

static ExitStatus run(Invocation *invocation) {
  const char *path = cli_value(invocation, "output");
  if (!path)
    path = invocation->config.lock;
  if (!path)
    return cli_usage_error(invocation, "say where to write: -o FILE, or 'lock' in %s",
                           CONFIG_FILE_NAME);
  bool prints = text_equal(cli_value(invocation, "output"), "-");
  if (!prints && !lock_check_replaceable(invocation->arena, path, invocation->diagnostics))
    return EXIT_CANNOT_RUN;
  const Model *model = cli_load_compared(invocation, cli_llvm_name(invocation), LOAD_CORE);
  if (!model || !cli_has_named_dialects(invocation, model, model))
    return EXIT_CANNOT_RUN;
  Slice lock = emit_lock(invocation->arena, model);
  if (prints)
    fwrite(lock.data, 1, lock.size, stdout);
  else if (!file_replace(invocation->arena, path, lock, invocation->diagnostics))
    return EXIT_CANNOT_RUN;
  return EXIT_FINE;
}

const Command command_lock = {
    .name = "lock",
    .summary = "Snapshot an LLVM, so that its tree is not needed at the next bump",
    .description = "Writes the intrinsics, ops and builtins as sorted YAML. You can then name the "
                   "file in place of that LLVM.",
    .example = "rocdl-bindgen lock --llvm third_party/llvm-project -o rocdl-bindgen.lock",
    .options = (const Option[]){OPTION_LLVM,
                                {"output", 'o', "FILE", NULL,
                                 "Where to write, or - to print; else the config file's lock"},
                                OPTION_COMPARED_DIALECTS,
                                OPTIONS_OF_PROJECT,
                                {0}},
    .run = run,
};
