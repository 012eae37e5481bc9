// What a signature does not say about making a call that llc accepts. See docs/yaml.md.
#ifndef MODEL_PROBE_HINTS_H
#define MODEL_PROBE_HINTS_H

#include "model/clang_facts.h"
#include "model/variant.h"
#include "support/map.h"
#include "support/regex.h"

typedef VEC(Types) OverloadChoices;
typedef VEC(Immediates) OperandChoices;
typedef VEC(Map) TypeChoices;

// A field that is null or empty leaves what an earlier hint said.
typedef struct {
  Regex *names; // Of the name after "llvm.amdgcn.".
  const char *skip, *convention;
  OverloadChoices overloads;
  OperandChoices operands; // One call each; a chip needs to take just one.
  Map types, values;       // By an operand's name: its Type if it is overloaded, and its int64_t.
  TypeChoices also;        // Each changes some of `types`, for one more choice of overloads.
} ProbeHint;

// For `check --verify`; intrinsics/probes.yaml says what each is.
typedef struct {
  Strings systems, lowerings;
  const char *compute_system, *plain_lowering;
  Regexes wrapper_errors, constant_errors, mnemonic_errors, syntax_errors;
} VerifyHints;

typedef struct {
  const char *triple;
  Regexes refusals;
  VEC(ProbeHint) calls;
  VerifyHints verify;
} ProbeHints;

// All the hints that match the intrinsic, as one. What they give by name is among the overloads and
// the operands.
ProbeHint probe_hint_for(Arena *arena, const ProbeHints *hints, const Intrinsic *intrinsic);

#endif
