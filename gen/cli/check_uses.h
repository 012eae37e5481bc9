// The half of `check` that reads a project's sources.
#ifndef CLI_CHECK_USES_H
#define CLI_CHECK_USES_H

#include "check/finding.h"
#include "cli/models/lookup.h"

// clang-format off
#define OPTIONS_OF_USES \
  {"target", 0, "GFX", NULL, \
   "Judge the uses for this chip; repeatable. Else for the chips that each file names"}, \
  OPTION_WAVE, \
  {"compile-commands", 'p', "FILE", NULL, \
   "Take each C file's macros, include folders and chips from this compile_commands.json"}, \
  {"include", 'I', "DIR", NULL, "Look here for the headers that define guard macros; repeatable"}, \
  {"define", 'D', "NAME[=VALUE]", NULL, "Define a macro for C files; repeatable"}, \
  {"dialects", 0, "A,B", NULL, "Check the ops of these MLIR dialects too, or of all, beside rocdl and amdgpu"}
// clang-format on

typedef struct {
  const char *name;
  const char *build; // Where it was built; null when that is in the tree itself.
  bool verifies;     // Its programs are asked.
} CheckedLlvm;

bool cli_check_uses(Invocation *invocation, const CheckedLlvm *llvm, const Strings *paths,
                    Report *report);

#endif
