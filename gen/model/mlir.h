// What generating an MLIR dialect needs to know, beyond the intrinsics.
#ifndef MODEL_MLIR_H
#define MODEL_MLIR_H

#include "support/regex.h"

// A fact about some intrinsics that their signatures do not show.
typedef struct {
  Regex *intrinsics;       // Matches their short names.
  const char *unbound;     // Why MLIR cannot express them, or null.
  int required_immediates; // So many of their first immediates get no default.
  int inreg;               // The parameter that a call must pass `inreg`, or -1.
} MlirException;

typedef struct {
  VEC(MlirException) exceptions;
  const char *since; // An intrinsic that came with the oldest LLVM whose ODS can hold the ops.
} MlirFacts;

#endif
