// Turns the chips and intrinsics that a command line names into parts of the model.
#ifndef CLI_MODELS_LOOKUP_H
#define CLI_MODELS_LOOKUP_H

#include "cli/cli.h"
#include "model/model.h"

#define OPTION_WAVE {"wave", 0, "32|64", NULL, "The wave size; else the chip's default"}

// The value of --wave, or 0; -1 after an error.
int cli_wave(Invocation *invocation);

// Each --target, in the wave size of --wave. A chip that has only the other size is an error when
// it stands alone, and keeps its own among several.
bool cli_targets(Invocation *invocation, const Model *model, Targets *targets);

// For commands that only look things up, which the config file's targets must not narrow. Takes
// the flags alone, and leaves at 0 what they do not say.
bool cli_target_filter(Invocation *invocation, const Model *model, Target *target);

// The intrinsics with this spelling; none after an error that names the nearest.
Intrinsics cli_find_intrinsics(Invocation *invocation, const Model *model, const char *spelling);

#endif
