// What the AMDGPU back end's TableGen files say of its chips and of how it selects intrinsics.
// A checkout has those files. For an install, the facts of each release are shipped. See
// docs/measurements.md.
#ifndef MODEL_BACK_END_H
#define MODEL_BACK_END_H

#include "model/clang_facts.h"
#include "model/variant.h"

// The patterns that turn an intrinsic with certain types into one instruction.
typedef struct {
  // The results', then those of the parameters that are no immediates, with TYPE_UNKNOWN where the
  // pattern leaves one open. Empty for an intrinsic that is not overloaded.
  Types types;
  const char *instruction; // Null where C++ expands what was selected.
  Immediates constants;    // The operands that must be these constants.
  TargetSet sure;
  // Where it selects only special operands, depends on what we cannot decide, or gives an
  // instruction that C++ expands or the chip's assembler lacks.
  TargetSet maybe;
} Selection;

typedef VEC(Selection) Selections;

// Each format operand has up to so many values.
enum { FORMAT_COUNT = 8 };

// How many passes the scheduling model gives a matrix instruction.
typedef struct {
  TargetSet targets;
  Ints params; // The immediates that it depends on.
  Ints counts; // For each choice of their values, the last changing fastest; 0 for unknown.
} Passes;

typedef struct {
  const char *name; // The intrinsic's, after AMDGCN_PREFIX.
  int mentions;     // How often the C++ that runs before the patterns names it.
  Selections selections;
  VEC(Passes) passes;
} Lowering;

// The instructions that the assembler has for just these targets.
typedef struct {
  TargetSet targets;
  const char *mnemonics; // Sorted, with spaces between them.
} MnemonicGroup;

// Its sets of targets are of its own chips.
typedef struct {
  const char *digest; // Of all the rest.
  Chips chips;        // With what the back end knows; a `generation` is its own, such as GFX12.
  ChipFeatures features;
  Strings negated_features; // Those whose absence some instruction asks for.
  bool serves_clang;        // Clang takes its features from here, and not from its own C++.
  bool has_lowering_code;   // Else the mentions are not known.
  VEC(Lowering *) lowerings;
  Map lowerings_by_name;
  VEC(MnemonicGroup) assembler;
} BackEnd;

typedef struct {
  const BackEnd *own;     // The tree's. Null for an install.
  const BackEnd *shipped; // That of the nearest release that has one.
  size_t shipped_llvm;    // That release's place in Measurement.llvms.
  // The one that says what is selected: the tree's, unless that lacks the patterns.
  const BackEnd *selecting;
  bool is_unread; // The tree's has a fault, so `own` has at most the chips.
  int cycles_per_pass;
  Strings encoding_suffixes;
} BackEnds;

// Whether the tree is known to have another back end than the release, or may have.
bool back_ends_differ(const BackEnds *back_ends);
bool back_end_has_patterns(const BackEnd *back_end);
// Null when it has none.
const Chip *back_end_chip(const BackEnd *back_end, const char *name);
// For each of `chips`, the back end's of that name or null; for target_set_moved().
Chips back_end_namesakes(Arena *arena, const BackEnd *back_end, const Chips *chips);
// The features of `chips`, as the back end has them for their namesakes.
ChipFeatures back_end_features(Arena *arena, const BackEnd *back_end, const Chips *chips);
// Finds or adds the lowering of that name, which must outlive it.
Lowering *back_end_lowering_entry(Arena *arena, BackEnd *back_end, const char *name);
void back_end_sort_lowerings(BackEnd *back_end);
// An empty one when the back end neither has a pattern for the intrinsic nor names it.
const Lowering *back_end_lowering(const BackEnd *back_end, const Intrinsic *intrinsic);
// The mnemonics that the chip's assembler has in some wave size, sorted.
Strings back_end_mnemonics(Arena *arena, const BackEnd *back_end, const Chip *own_chip);

// The types of a call that it selects. False when they do not fit the intrinsic's signature.
bool selection_call_types(Arena *arena, const Selection *selection, const Intrinsic *intrinsic,
                          CallTypes *types);
// As the assembler looks it up: `v_rcp_f32` for `v_rcp_f32_e64`.
const char *without_encoding_suffix(Arena *arena, const BackEnds *back_ends, const char *mnemonic);

#endif
