// What generating an MLIR dialect needs to know, beyond the intrinsics.
#ifndef MODEL_MLIR_H
#define MODEL_MLIR_H

#include "model/intrinsic.h"
#include "support/map.h"
#include "support/regex.h"

// What the signatures of some intrinsics do not show. Each rule states one thing.
typedef struct {
  Regex *intrinsics;   // Matches their short names.
  const char *unbound; // Why MLIR cannot express them.
  int inreg;           // The parameter that a call must pass `inreg`.
  int bits;            // Of an element that they load and transpose.
} MlirRule;

typedef VEC(MlirRule) MlirRules;

typedef struct {
  const char *since; // An intrinsic that came with the oldest LLVM whose ODS can hold the ops.
  Strings taken_dialects;
  Strings upstream_names;   // Classes and fields that ops for ROCDL use, where the tree has them.
  const char *named_scalar; // The class that makes a named type of a scalar.
  MlirRules transposing, unbound, inreg, numbered;
  Map attributes; // From an immediate's name to an Operand with its range and its default.
} MlirFacts;

#endif
