// What intrinsics/operands.yaml says.
#ifndef MODEL_OPERAND_RULES_H
#define MODEL_OPERAND_RULES_H

#include "model/immediate.h"
#include "support/regex.h"

// Some parameters in a row. Each has only its name, its kind and `immediate` set.
typedef struct {
  Regex *condition; // Searched for in the name; null for always.
  Operands params;
} ParameterRun;

// In a builtin's rule, it stands for any number of arguments.
#define ANY_ARGUMENTS "..."

typedef struct {
  Regex *names; // Without AMDGCN_PREFIX or BUILTIN_PREFIX.
  VEC(ParameterRun) runs;
  bool is_users;
} NamingRule;

typedef VEC(NamingRule) NamingRules;

typedef struct {
  const char *operand;
  Interval values; // Read as unsigned.
} ClashPart;

// Immediates that may not have these values together.
typedef struct {
  VEC(ClashPart) parts;
  bool without_struct; // Only where the call returns none.
  const char *reason;
  Refusal refusal;
} Clash;

// What LLVM asks of a call beyond its operands' own values. Operands go by name, and may be null.
typedef struct CallRule {
  Regex *names;
  Refusal refusal;
  const char *channels; // A mask that may select no more channels than the result has lanes.
  Ints format_lanes;    // The least lanes of a matrix, for each value of its format.
  VEC(Clash) clashes;
  Strings callers;    // The calling conventions of the functions that may call it.
  const char *callee; // That of the function that it is given.
  const char *inreg, *not_inreg;
  const char *parameter, *inreg_parameter; // Each must be a parameter of the caller.
  bool never_returns;                      // `unreachable` must follow.
} CallRule;

typedef struct {
  NamingRules intrinsics, builtins;
  VEC(CallRule) calls;
} OperandRules;

#endif
