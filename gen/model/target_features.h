// What trunk's Intrinsic.TargetFeatures adds to the verdicts that were measured.
#ifndef MODEL_TARGET_FEATURES_H
#define MODEL_TARGET_FEATURES_H

#include "model/model.h"

// llc refuses a call whose features are not met. Where they are met, an intrinsic that was not
// measured is taken to run, and a refusal by another LLVM may be out of date.
void apply_target_features(Model *model);

#endif
