// What Clang's C++ knows about builtins, and its .td and .def files do not say.
#ifndef MODEL_CLANG_FACTS_H
#define MODEL_CLANG_FACTS_H

#include "model/target_set.h"
#include "support/map.h"
#include "support/regex.h"

typedef VEC(Regex *) Regexes;

// Arguments that Clang takes and does not pass on, once the intrinsic has lost them.
typedef struct {
  Regex *builtins;
  Ints positions;
} DroppedArguments;

// How a builtin that no ClangBuiltin names finds its intrinsic. Names lack BUILTIN_PREFIX.
typedef struct {
  Regexes suffixes, composites;
  Regexes stand_ins; // Composite in an LLVM that lacks their intrinsic.
  Regexes portable;  // Those that compile wherever their gate is open.
  Map calls;         // To Strings: whole names, of which the first that LLVM has is taken.
  VEC(DroppedArguments) dropped;
} BuiltinNaming;

// Which chips have which feature, or predefine which macro.
typedef struct {
  TargetSet listed; // The chips that it speaks for.
  Strings names;
  Map chips_by_feature; // To a TargetSet.
} ChipFeatures;

typedef struct {
  // What the tree states, with the rest from the nearest measured LLVM, and from the second.
  ChipFeatures own, second;
  ChipFeatures measured; // Of the nearest alone.
  // From each builtin that Clang was seen to permit where llc refuses it, to its gate at that time.
  Map wide_gates;
  // From a chip to Strings of the features that Clang gives it, and the back end does not. Clang
  // passes them on, so that it may compile otherwise than llc does.
  Map surplus;
} FeatureFacts;

// Finds or adds the feature.
TargetSet *chip_features_entry(Arena *arena, ChipFeatures *features, const char *name);
// The same table for another list of chips, as by target_set_moved().
ChipFeatures chip_features_moved(Arena *arena, const ChipFeatures *features, const Chips *sources,
                                 const Chips *chips);

// Ordered so that "and" is the lesser and "or" the greater.
typedef enum { GATE_CLOSED, GATE_UNKNOWN, GATE_OPEN } Gate;

Gate feature_gate(const ChipFeatures *features, Slice name, const Chip *chip);
// Whether a target meets a Builtin.features or an Intrinsic.target_features. A wave of 0 is any.
Gate features_gate(const ChipFeatures *features, const char *expression, Target target);
// The same, but unknown where the two measured LLVMs differ.
Gate features_sure_gate(const FeatureFacts *features, const char *expression, Target target);
// Whether a gate names a feature that only Clang gives the chip.
bool gate_names_surplus(const FeatureFacts *features, const char *expression, const Chip *chip);
// Whether the tree gives the chip other features than the nearest measured LLVM did.
bool features_have_changed(const FeatureFacts *features, const Chip *chip);

#endif
