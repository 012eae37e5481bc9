// rocdl-bindgen dump
#include "cli/models/load.h"
#include "emit/context.h"
#include "emit/context_bindings.h"
#include "resolve/matrix.h"

static ExitStatus run(Invocation *invocation) {
  const Model *model = cli_load_model(invocation, cli_llvm_name(invocation), LOAD_CALLS);
  if (!model)
    return EXIT_CANNOT_RUN;
  warn_of_misfits(model, invocation->diagnostics);
  json_t *dump = context_dump(context_create(invocation->arena, model), &model->intrinsics);
  json_put(dump, "ops", context_ops(model, true));
  json_put(dump, "builtins", context_builtins(invocation->arena, model, true));
  cli_print_json(dump);
  return EXIT_FINE;
}

const Command command_dump = {
    .name = "dump",
    .summary = "Print the whole model as JSON",
    .description =
        "Prints every amdgcn intrinsic with its signature, effects, shape, variants and chips, and "
        "also the ROCDL ops and Clang builtins. Templates see a part of this.",
    .example = "rocdl-bindgen dump > model.json",
    .options = (const Option[]){OPTION_LLVM,
                                {"format", 0, "FORMAT", "json", "The only format"},
                                OPTIONS_OF_PROJECT,
                                {0}},
    .run = run,
};
