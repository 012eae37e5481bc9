// What `diff`, `bump` and `lock` share: the two LLVMs, their changes, and the sites in sources.
#ifndef CLI_COMPARISON_H
#define CLI_COMPARISON_H

#include "cli/load.h"

#define OPTION_COMPARED_DIALECTS                                                                   \
  {"dialects", 0, "A,B", NULL, "More MLIR dialects, besides rocdl and amdgpu"}

// Loads all that is compared and that a lock file keeps, and `more_parts`. Null after an error.
Model *cli_load_compared(Invocation *invocation, const char *llvm, unsigned more_parts);
// Reports each dialect of --dialects that neither model has.
bool cli_has_named_dialects(Invocation *invocation, const Model *one, const Model *other);

#endif
