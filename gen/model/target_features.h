// What trunk's Intrinsic.TargetFeatures adds to verdicts that were measured on another LLVM.
#ifndef MODEL_TARGET_FEATURES_H
#define MODEL_TARGET_FEATURES_H

#include "model/model.h"

// Fills in what is unknown, and makes unknown what the two disagree on.
void apply_target_features(Model *model, const ChipFeatures *features);

#endif
