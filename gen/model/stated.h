// What a tree says itself of its chips and bundles. Older trees say nothing, and leave this empty.
#ifndef MODEL_STATED_H
#define MODEL_STATED_H

#include "support/text.h"

typedef struct {
  const char *name;
  const char *subarch; // "amdgpu9.42"; may be null.
  Strings aliases, members, features;
  bool wave32, wave64;
} StatedChip;

typedef VEC(StatedChip) StatedChips;

typedef struct {
  StatedChips chips;
  Strings features;    // Those for which the chips' lists are complete.
  Strings assume_tags; // The only ones that llvm.assume takes.
} Stated;

#endif
