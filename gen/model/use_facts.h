// What intrinsics/uses.yaml says. Intrinsics' names lack AMDGCN_PREFIX.
#ifndef MODEL_USE_FACTS_H
#define MODEL_USE_FACTS_H

#include "model/clang_facts.h"

typedef struct {
  Regex *name;
  const char *replacement;
} Upgrade;

typedef struct {
  VEC(Upgrade) upgrades;
  Strings appended, strict_assume;
  Regexes reserved;
  Strings defined_macros, hip_macros, undefined_macros, wave_macros;
  Map matrix_ops;          // To the name of a family.
  Strings matrix_operands; // A, B and C.
  Map matrix_elements;     // From MLIR's name, to Strings of ours.
} UseFacts;

#endif
