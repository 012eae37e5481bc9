// Asks llc which targets can run each intrinsic. docs/measurements.md describes the method.
#ifndef PROBE_PROBE_H
#define PROBE_PROBE_H

#include "model/availability.h"
#include "model/probe_hints.h"
#include "support/reporter.h"

typedef struct {
  const char *llc;
  const ProbeHints *hints;
  Intrinsics intrinsics;
  Chips chips;     // Each is probed in all its wave sizes.
  Chips witnesses; // May be asked to show that a call is well-formed.
  bool exhaustive; // No target takes over the refusals of its twin.
  int jobs, timeout_seconds;
  Reporter progress;
} ProbeOptions;

typedef struct {
  const Intrinsic *intrinsic;
  AvailabilityForm form;
  const char *doubt; // Why the first target in neither list is unknown; null when there is none.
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
