// AMDGPU processors, and targets: a chip with a wave size.
#ifndef MODEL_CHIP_H
#define MODEL_CHIP_H

#include "support/text.h"

#define SUBARCH_PREFIX "amdgpu"
#define PLAIN_ARCH "amdgcn"
#define WAVE_FEATURE "wavefrontsize"

typedef struct Chip {
  const char *name;       // "gfx942", "gfx11-generic"
  const char *generation; // "gcn5", "cdna3", "rdna3.5", "gfx125x"
  Strings aliases;        // Other names that llc takes: "fiji".
  const char *subarch;    // How a triple names it from LLVM 23 on: "amdgpu9.42".
  const char *family;     // A subarch for several chips that llc takes for this one, or null.
  const char *arch;       // How the LLVM being read would start its triple: that, or PLAIN_ARCH.
  Strings products;       // "mi300x"
  Ints waves;             // Its wave sizes, the default one first.
  Strings members;        // Of a generic target: the chips that its code runs on.
  int major;
  bool fnuz;             // Its fp8 and bf8 are E4M3FNUZ and E5M2FNUZ, not OCP's E4M3FN and E5M2.
  bool variants_unknown; // Nothing is known about its matrix and tensor instructions.
  // Whether the LLVM being read has it. Lists and tables leave out the others, but they can still
  // be named and judged.
  bool in_llvm;
  bool is_new;                // Only the tree tells of it.
  bool stands_for_generation; // The generation's name finds it.
  int lds_bytes;              // 0 when unknown.
  size_t index;               // In its list of chips.
  // The chip of BackEnds.selecting that has its name, else one of its generation; or null.
  const struct Chip *described_as;
  const struct Chip *like; // For a new chip, the known one with the nearest features; or null.
} Chip;

typedef VEC(const Chip *) Chips;

typedef struct Target {
  const Chip *chip;
  int wave;
} Target;

typedef VEC(Target) Targets;

bool chip_has_wave(const Chip *chip, int wave);
bool chips_contain(const Chips *chips, const Chip *chip);
// By name, alias, product or generation, in any letter case; null when there is none.
const Chip *chip_find(const Chips *chips, const char *name);
// The subarch that follows from a chip's name.
const char *chip_default_subarch(Arena *arena, const char *name);
// 12 for gfx1250 and gfx12-generic.
int chip_name_major(const char *name);
// Whether llc takes the chip as -mcpu under a triple with this subarch, which stands for `named`.
bool subarch_admits(const char *subarch, const Chip *named, const Chip *chip);
// The names of those that the LLVM has.
Strings chip_names(Arena *arena, const Chips *chips);

// The wave size that turning the target feature on or off asks for; 0 for another feature.
int feature_wave(Slice name, bool is_on);

// Reads "gfx942", "gfx942:sramecc+:xnack-", "MI300X" or a triple with a chip. A `wave` of 0
// means the one that a ":wavefrontsize64+" names, else the chip's default. Returns null, or what is
// wrong.
const char *target_parse(Arena *arena, const Chips *chips, const char *text, int wave,
                         Target *target);
// "gfx1100 in wave32", or "gfx942" for a chip with one wave size.
const char *target_text(Arena *arena, Target target);

#endif
