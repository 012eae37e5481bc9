// Which chips some code is meant for, from what its file names and what the user asks for.
//
// With `--target gfx942,gfx1100`, a function with "target-cpu"="gfx942" gets gfx942 alone, and one
// that names no chip gets both.
#ifndef VERDICT_TARGETS_H
#define VERDICT_TARGETS_H

#include "model/target_hint.h"

typedef struct {
  const Chips *chips;
  Targets targets; // The user's. A wave of 0 is the file's, else the chip's default.
  int wave;        // The user's, or 0.
} TargetRequest;

typedef struct {
  Target target; // A wave of 0 means either size.
  HintKind kind;
  Tool last_tool;            // How far the run gets that named it. The user's get to the back end.
  const char *wrong_subarch; // That of the triple, when llc refuses the chip under it.
} ChosenTarget;

typedef VEC(ChosenTarget) ChosenTargets;

ChosenTargets choose_targets(Arena *arena, const TargetRequest *request, const TargetHints *hints);
// By any spelling that --target takes. Null for an unknown name, and for null.
const Chip *chip_named(Arena *arena, const Chips *chips, const char *name);

#endif
