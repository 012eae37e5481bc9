// From the name of an LLVM to its model.
#ifndef CLI_MODELS_LOAD_H
#define CLI_MODELS_LOAD_H

#include "cli/cli.h"
#include "load/load.h"

// clang-format off
#define OPTION_LLVM \
  {"llvm", 0, "LLVM", NULL, \
   "An install prefix, a checkout, CHECKOUT@REVISION or a lock file; else the config file's, " \
   "else the newest installed"}

#define OPTIONS_OF_CONFIG \
  {"config", 0, "FILE", NULL, "Read this file, and not the nearest " CONFIG_FILE_NAME}, \
  {"no-config", 0, NULL, NULL, "Read no config file"}

// For every command that loads a model.
#define OPTIONS_OF_PROJECT \
  {"intrinsics", 0, "DIR", NULL, "Add the YAML facts in this folder; repeatable"}, \
  OPTIONS_OF_CONFIG
// clang-format on

// The value of --llvm, else the config file's, else the newest installed; says which on stderr
// unless it was given. Null after an error.
const char *cli_llvm_name(Invocation *invocation);

// Null after an error, and for a null `llvm`. `parts` is a set of LoadParts.
Model *cli_load_model(Invocation *invocation, const char *llvm, unsigned parts);
// The same with more MLIR dialects, by name. One that the tree lacks is left out of the model.
Model *cli_load_model_with(Invocation *invocation, const char *llvm, unsigned parts,
                           const Strings *dialects);
Model *cli_load_for_uses(Invocation *invocation, const char *llvm, const Strings *dialects);

#endif
