// What Clang's C++ knows about builtins, and its .td and .def files do not say.
#ifndef MODEL_CLANG_FACTS_H
#define MODEL_CLANG_FACTS_H

#include "model/chip.h"
#include "support/map.h"
#include "support/regex.h"

typedef VEC(Regex *) Regexes;

// How a builtin that no ClangBuiltin names finds its intrinsic. Names lack BUILTIN_PREFIX.
typedef struct {
  Regexes suffixes, composites;
  Map calls; // To the intrinsic's whole name.
} BuiltinNaming;

typedef struct {
  Chips measured;
  Map chips_by_feature; // To Chips.
} ChipFeatures;

// Ordered so that "and" is the lesser and "or" the greater.
typedef enum { GATE_CLOSED, GATE_UNKNOWN, GATE_OPEN } Gate;

// Whether Clang lets a target use a builtin with this Builtin.features.
Gate features_gate(const ChipFeatures *features, const char *expression, Target target);

#endif
