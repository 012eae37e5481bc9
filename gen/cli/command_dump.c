// rocdl-bindgen dump
#include "cli/load.h"
#include "emit/context.h"
#include "resolve/matrix.h"

static ExitStatus run(Invocation *invocation) {
  const Model *model = cli_load_model(invocation, cli_llvm_name(invocation), LOAD_AVAILABILITY);
  if (!model)
    return EXIT_CANNOT_RUN;
  warn_of_misfits(model, invocation->diagnostics);
  cli_print_json(context_dump(context_create(invocation->arena, model), &model->intrinsics));
  return EXIT_FINE;
}

const Command command_dump = {
    .name = "dump",
    .summary = "Print the whole model as JSON",
    .description = "Prints every amdgcn intrinsic with its signature, effects, shape and variants, "
                   "in the form that templates see.",
    .example = "rocdl-bindgen dump > model.json",
    .options = (const Option[]){OPTION_LLVM,
                                {"format", 0, "FORMAT", "json", "The only format"},
                                OPTIONS_OF_PROJECT,
                                {0}},
    .run = run,
};
