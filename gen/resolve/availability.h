// Brings the measured verdicts up to date with what the tree says. See docs/measurements.md.
#ifndef RESOLVE_AVAILABILITY_H
#define RESOLVE_AVAILABILITY_H

#include "model/availability.h"
#include "model/model.h"

// Needs the chips and their features. `of_shipped` is what read_measured_availability() returned.
void resolve_availability(Model *model, const Availability *of_shipped);

// Its steps, in order.

// feature_changes.c: a verdict holds only while the features that it may depend on are unchanged.
void follow_feature_changes(Model *model);
// patterns.c: the back end's patterns decide where they can.
void apply_patterns(Model *model, const Availability *of_shipped);
// target_features.c: an intrinsic's TargetFeatures rule chips out.
void apply_target_features(Model *model);

#endif
