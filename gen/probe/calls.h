// The calls that stand for each intrinsic, and the IR that makes them.
#ifndef PROBE_CALLS_H
#define PROBE_CALLS_H

#include "model/probe_hints.h"
#include "support/json.h"

typedef enum {
  CALL_PLAIN,
  CALL_UNUSED, // Drops its result: some chips have an atomic only in that form.
  // These are asked only after a refusal.
  CALL_DIVERGENT, // Follows the plain call that it repeats with operands that vary by lane.
  CALL_CONSTANT,  // Has constants for its run-time operands, to see whether it folds.
  CALL_UNIFORM,   // Likewise with uniform ones, where the plain call has divergent ones.
} CallStyle;

typedef struct {
  json_t *ir;         // What the module template needs to write it.
  const char *symbol; // Calls with one symbol share a declaration.
  bool overloaded;
  CallStyle style;
} TestCall;

// One choice of overloaded types. A target can run it if any of its calls compiles there.
typedef struct {
  const Intrinsic *intrinsic;
  Types overloads;
  bool guessed; // No hint or variant chose the types, so a refusal may be of them alone.
  size_t first_call, end_call;
} PlannedForm;

typedef struct {
  VEC(PlannedForm) forms;
  VEC(TestCall) calls;
} Plan;

// Returns null, or why the intrinsic has no call.
const char *plan_add(Arena *arena, Plan *plan, const ProbeHints *hints, const Intrinsic *intrinsic);

#endif
