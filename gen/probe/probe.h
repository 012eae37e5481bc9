// Asks llc which targets can run each intrinsic. docs/measurements.md describes the method.
//
//   calls.h   plans a few test calls of each intrinsic
//   llc.h     has llc compile them, many to a process where it can
//   probe.c   chooses what to ask, and turns the answers into verdicts
//   result.c  writes those as an overlay
//
// For example, a call of `llvm.amdgcn.sdot4` compiles for gfx906, and llc cannot select it for
// gfx900. Since it compiled somewhere, the call is well-formed, and the refusal is the chip's. So
// the result has gfx906 among the available, and gfx900 among the unavailable.
#ifndef PROBE_PROBE_H
#define PROBE_PROBE_H

#include "model/availability.h"
#include "model/probe_hints.h"
#include "support/reporter.h"

typedef struct {
  const char *llc;
  const ProbeHints *hints;
  Intrinsics intrinsics;
  Chips chips;         // Each is probed in all its wave sizes.
  Chips control_chips; // Others, which may be asked to show that a refused call is well-formed.
  bool exhaustive;     // No target takes over the refusals of its twin.
  int jobs, timeout_seconds;
  Reporter progress;
} ProbeOptions;

typedef struct {
  const Intrinsic *intrinsic;
  AvailabilityForm form;
  // Why the first target in neither list is unknown; null when there is none.
  const char *why_unknown;
} ProbedForm;

typedef struct {
  const Intrinsic *intrinsic;
  const char *reason;
} Unprobed;

typedef struct {
  const char *llvm_version;
  Chips chips; // Those that llc knows.
  VEC(ProbedForm) forms;
  VEC(Unprobed) undecided; // The intrinsics with no verdict on any target.
  size_t process_count;
} ProbeResult;

bool probe(Arena *arena, const ProbeOptions *options, ProbeResult *result,
           Diagnostics *diagnostics);

// The result as a file for `--intrinsics`; null after an error.
const char *probe_result_yaml(Arena *arena, const ProbeResult *result, Diagnostics *diagnostics);

#endif
