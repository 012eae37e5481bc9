// What a signature does not say about making a call that llc accepts. See docs/probe.md.
#ifndef MODEL_PROBE_HINTS_H
#define MODEL_PROBE_HINTS_H

#include "model/variant.h"
#include "support/regex.h"

typedef VEC(Types) OverloadChoices;
typedef VEC(Immediates) OperandChoices;

// A field that is null or empty leaves what an earlier hint said.
typedef struct {
  Regex *names; // Of the name after "llvm.amdgcn.".
  const char *skip, *convention;
  OverloadChoices overloads;
  OperandChoices operands; // One call each; a chip needs to take just one.
} ProbeHint;

typedef struct {
  const char *triple;
  VEC(Regex *) refusals;
  VEC(ProbeHint) calls;
} ProbeHints;

// All the hints that match the intrinsic, as one.
ProbeHint probe_hint_for(const ProbeHints *hints, const Intrinsic *intrinsic);

#endif
