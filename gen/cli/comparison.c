#include "cli/comparison.h"

Model *cli_load_compared(Invocation *invocation, const char *llvm, unsigned more_parts) {
  Strings dialects = text_split(invocation->arena, "amdgpu", ',');
  Strings named = cli_list(invocation, "dialects");
  VEC_FOR (name, &named)
    strings_add_unique(invocation->arena, &dialects, *name);
  return cli_load_model_with(
      invocation, llvm, LOAD_ROCDL | LOAD_BUILTINS | LOAD_BUILDER_CREATE | more_parts, &dialects);
}

bool cli_has_named_dialects(Invocation *invocation, const Model *one, const Model *other) {
  Strings named = cli_list(invocation, "dialects");
  VEC_FOR (name, &named)
    if (!model_dialect(one, *name) && !model_dialect(other, *name))
      return DIAG_ERROR(invocation->diagnostics, cli_location(invocation, "dialects"),
                        "there is no dialect '%s' in %s%s%s", *name, one->origin,
                        one == other ? "" : " or ", one == other ? "" : other->origin);
  return true;
}
