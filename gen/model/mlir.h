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
} MlirRule;

typedef VEC(MlirRule) MlirRules;

typedef struct {
  const char *since; // An intrinsic that came with the oldest LLVM whose ODS can hold the ops.
  Strings taken_dialects;
  MlirRules unbound, inreg, numbered;
  Map attributes; // From an immediate's name to an Operand with its range and its default.
} MlirFacts;

#endif
