// What intrinsics/uses.yaml says, and what was measured of upgrades and macros.
// Intrinsics' names lack AMDGCN_PREFIX.
#ifndef MODEL_USE_FACTS_H
#define MODEL_USE_FACTS_H

#include "model/clang_facts.h"
#include "model/type.h"

typedef struct {
  Regex *name;
  const char *replacement;
} Upgrade;

// An earlier signature of an intrinsic, whose calls LLVM rewrites as it reads IR.
typedef struct {
  Types params; // Unknown where they were overloaded.
  Ints sources; // For each parameter of today, the old one that is passed on as it is, or -1.
} OldSignature;

typedef VEC(OldSignature) OldSignatures;

// What an op needs that calls no single intrinsic. It may need more.
typedef struct {
  Regex *names;
  Regex *intrinsics;    // Every form of the op needs one of these. May be null.
  Chips chips;          // Or an overlay lists the only chips that may run it.
  const char *keywords; // The kind of immediate whose values its keywords name; may be null.
  bool has_own_fp8;     // Its 8-bit floats must be in the chip's format.
} ChipOp;

typedef struct {
  Map upgraded;          // From a removed intrinsic to what LLVM makes of it.
  Map old_signatures;    // To OldSignatures.
  VEC(Upgrade) upgrades; // An overlay's additions to `upgraded`,
  Strings appended;      // and to `old_signatures`.
  // A checkout's AutoUpgrade.cpp, or "" if it has none; null for an install or a lock file.
  const char *upgrade_code;
  Regexes unmodelled; // The intrinsics of which LLVM's C++ asks more than our facts say.
  Strings strict_assume;
  Regexes reserved;
  Strings no_chip_words; // What may stand for a chip's name, and means none.
  Strings mode_features; // Target features that add no instruction.
  Strings defined_macros, hip_macros, undefined_macros, wave_macros;
  Strings chip_macro_forms; // With `{chip}` or `{major}` in them.
  Map chip_macros;          // Those of all known chips.
  Regex *any_chip_macro;    // Matches those of others too.
  Strings users_macros;     // Those of the four lists that an overlay gave.
  // What Clang predefines for each chip, in the nearest measured LLVM and in the second.
  ChipFeatures macros, second_macros;
  Strings dropped_macros; // Those that it once predefined, and now does for no chip.
  // For `check --parse`, with `{chip}` in them: for all files; for HIP, and for HIP without its
  // headers; and for the other languages.
  Strings parse_options, hip_options, bare_hip_options, plain_options;
  Regexes call_errors;  // Clang's messages that blame the call of a builtin.
  Regexes python_names; // What a dialect's module has beside its ops, enums and types.
  Regexes same_jobs;    // Each matches builtins that different chips have for one job.
  VEC(ChipOp) chip_ops;
  Map matrix_ops;          // To the name of a family.
  Strings matrix_operands; // A, B and C.
  Map matrix_elements;     // From MLIR's name, to Strings of ours.
} UseFacts;

// The macros that name the chip: __gfx942__ and __GFX9__.
Strings chip_macro_names(Arena *arena, const UseFacts *facts, const Chip *chip);

#endif
