// Finds the tree's back end, and the shipped one to compare it with or to stand in for it.
#ifndef LOAD_BACK_ENDS_H
#define LOAD_BACK_ENDS_H

#include "load/bindings.h"
#include "support/reporter.h"

// Sets Model.back_ends. Needs the intrinsics and the measurement.
bool load_back_ends(Origin origin, Facts *facts, Reporter progress, Model *model);

#endif
