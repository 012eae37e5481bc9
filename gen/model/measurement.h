// Where an LLVM stands among those whose tools were measured. See docs/measurements.md.
//
// A tree with the intrinsics of a measured LLVM takes that one's facts. Any other takes those of
// the nearest, and a second one must agree before they make an error.
#ifndef MODEL_MEASUREMENT_H
#define MODEL_MEASUREMENT_H

#include "support/map.h"

#include <stdlib.h>

typedef struct {
  const char *name;    // Of its folder in intrinsics/measured: "23".
  const char *version; // "23.1.4"
  bool names_subarch;  // Its Clang writes amdgpu9.42-amd-amdhsa for amdgcn-amd-amdhsa.
} MeasuredLlvm;

typedef enum {
  PLACE_EXACT,
  PLACE_PAST,    // It has all that the nearest brought, and changes of its own.
  PLACE_BETWEEN, // It has a part of what one of the two brought.
  PLACE_OLDER,   // It has none of what the oldest brought.
} Placement;

typedef struct {
  VEC(MeasuredLlvm) llvms; // Oldest first.
  size_t nearest, second;  // The same one when the tree is exactly that.
  Placement place;
  const char *fingerprint; // Of the tree's intrinsics.
  Map lost;                // The intrinsics that were removed up to the later of the two.
  Map probed;              // Those that were probed up to the nearest; filled with the verdicts.
} Measurement;

static inline long measured_major(const MeasuredLlvm *llvm) {
  return strtol(llvm->name, NULL, 10);
}

static inline const MeasuredLlvm *measurement_nearest(const Measurement *measurement) {
  return &measurement->llvms.items[measurement->nearest];
}

static inline size_t measurement_latest(const Measurement *measurement) {
  return measurement->nearest > measurement->second ? measurement->nearest : measurement->second;
}

#endif
