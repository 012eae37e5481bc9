// AMDGPU processors, and targets: a chip with a wave size.
#ifndef MODEL_CHIP_H
#define MODEL_CHIP_H

#include "support/text.h"

typedef struct Chip {
  const char *name;       // "gfx942", "gfx11-generic"
  const char *generation; // "gcn5", "cdna3", "rdna3.5", "gfx125x"
  Strings aliases;        // Other names that llc takes: "fiji".
  Strings products;       // "mi300x"
  Ints waves;             // Its wave sizes, the default one first.
  Strings members;        // Of a generic target: the chips that its code runs on.
  bool fnuz;              // Its fp8 and bf8 are E4M3FNUZ and E5M2FNUZ, not OCP's E4M3FN and E5M2.
  bool variants_unknown;  // Nothing is known about its matrix and tensor instructions.
  // Whether the LLVM being read has it. Lists and tables leave out the others, but they can still
  // be named and judged.
  bool in_llvm;
} Chip;

typedef VEC(const Chip *) Chips;

typedef struct Target {
  const Chip *chip;
  int wave;
} Target;

typedef VEC(Target) Targets;

bool chip_has_wave(const Chip *chip, int wave);
bool chips_contain(const Chips *chips, const Chip *chip);
// By name, alias or product, in any letter case; null when there is none.
const Chip *chip_find(const Chips *chips, const char *name);
// The names of those that the LLVM has.
Strings chip_names(Arena *arena, const Chips *chips);

// Reads "gfx942", "gfx942:sramecc+:xnack-", "MI300X" or a triple with a chip. A `wave` of 0
// means the one that a ":wavefrontsize64+" names, else the chip's default. Returns null, or what is
// wrong.
const char *target_parse(Arena *arena, const Chips *chips, const char *text, int wave,
                         Target *target);
// "gfx1100 in wave32", or "gfx942" for a chip with one wave size.
const char *target_text(Arena *arena, Target target);

#endif
