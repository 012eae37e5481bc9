#include "cli/models/load.h"

#include "cli/output/progress.h"
#include "read/tree.h"

const char *cli_llvm_name(Invocation *invocation) {
  const char *name = cli_value(invocation, "llvm");
  if (cli_flag(invocation, "llvm"))
    return name;
  const char *reason = name ? text_format(invocation->arena, "from %s", invocation->config.path)
                            : "the newest installed";
  if (!name)
    name = tree_newest_installed(invocation->arena, invocation->diagnostics);
  if (name)
    diag_note(invocation->diagnostics, NO_LOCATION, "using the LLVM at %s (%s)", name, reason);
  return name;
}

Model *cli_load_model(Invocation *invocation, const char *llvm, unsigned parts) {
  return cli_load_model_with(invocation, llvm, parts, &(Strings){0});
}

Model *cli_load_for_uses(Invocation *invocation, const char *llvm, const Strings *dialects) {
  return cli_load_model_with(invocation, llvm, LOAD_USAGE | LOAD_CPP_API, dialects);
}

Model *cli_load_model_with(Invocation *invocation, const char *llvm, unsigned parts,
                           const Strings *dialects) {
  Model *model = ARENA_NEW(invocation->arena, Model);
  *model = (Model){.arena = invocation->arena, .origin = llvm};
  // A log needs no bar for what takes a second.
  Progress progress = progress_start(false);
  progress.quiet = !progress.on_terminal;
  LoadRequest request = {
      parts, *dialects, cli_values(invocation, "intrinsics"), {progress_show, &progress}};
  bool loaded = llvm && load_model(model, &request, invocation->diagnostics);
  cli_flush_diagnostics(invocation->diagnostics);
  return loaded && !invocation->diagnostics->error_count ? model : NULL;
}
