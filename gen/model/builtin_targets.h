// Where a builtin is known to run: Clang permits it, and the back end selects its call.
#ifndef MODEL_BUILTIN_TARGETS_H
#define MODEL_BUILTIN_TARGETS_H

#include "model/model.h"

// A wave of 0 stands for the chip's default.
bool builtin_runs_on(Arena *arena, const Model *model, const Builtin *builtin, Target target);
Targets builtin_targets(Arena *arena, const Model *model, const Builtin *builtin);

#endif
