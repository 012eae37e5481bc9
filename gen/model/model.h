// Everything that is known about one LLVM.
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "model/bundle.h"
#include "model/variant.h"
#include "support/map.h"

#define AMDGCN_PREFIX "llvm.amdgcn."

typedef struct {
  Arena *arena;
  const char *origin; // The LLVM as the user named it, for messages.
  Strings inputs;     // The files on disk that it was read from, for depfiles.

  Intrinsics intrinsics;       // llvm.amdgcn.*, sorted by name.
  Intrinsics other_intrinsics; // The target-independent and r600 ones, sorted by name.
  Map intrinsics_by_name, intrinsics_by_enum;

  Families families;
  ElementTypes elements;
  Chips chips;
  Variants variants; // Those of every intrinsic, in the order of `intrinsics`.
  BundleRules bundles;
} Model;

// Files the intrinsic in its list and the indexes. Call model_sort_intrinsics() after the last.
void model_add_intrinsic(Model *model, Intrinsic *intrinsic);
void model_sort_intrinsics(Model *model);

Intrinsic *model_intrinsic(const Model *model, const char *name);
Intrinsic *model_intrinsic_by_enum(const Model *model, const char *enum_name);
// The intrinsic that LLVM takes a symbol for: the longest name that it starts with, which must be
// overloaded unless it is the whole symbol.
Intrinsic *model_intrinsic_for_symbol(const Model *model, const char *symbol);

#endif
