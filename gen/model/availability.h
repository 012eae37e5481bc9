// Where an intrinsic can run, as `probe` measured it with llc. See docs/measurements.md.
//
// Intrinsic.availability is null where nothing is known. For a matrix intrinsic the variants say
// more: they know the operand lengths, and the forms that select but are wrong.
#ifndef MODEL_AVAILABILITY_H
#define MODEL_AVAILABILITY_H

#include "model/chip.h"
#include "model/intrinsic.h"

typedef enum {
  VERDICT_UNKNOWN,
  VERDICT_AVAILABLE,   // Some call compiles; one with other immediates may not.
  VERDICT_UNAVAILABLE, // No call compiles, although the same calls do for another target.
} Verdict;

// What was measured for one choice of overloaded types. A target in neither list is unknown.
typedef struct {
  Types overloads; // Left overloaded in a form that TargetFeatures gives, which covers all types.
  Targets available, unavailable;
  // Unknown here, but refused by a measured LLVM that is close to this one.
  Targets unconfirmed;
  // Where it is unavailable, a call with a constant for a run-time operand may still compile.
  bool folds;
  bool folds_uniform; // So may one whose operands are the same in every lane.
} AvailabilityForm;

typedef struct Availability {
  VEC(AvailabilityForm) forms; // Just one when the intrinsic is not overloaded.
  bool is_measured;            // With the signature that it has here.
  Chips users_chips;           // Those on which an overlay has the last word.
} Availability;

// What is known of a call. A null one stands for any call.
typedef struct {
  const Types *overloads; // Null, or with a type that is not fixed, where they are not known.
  bool run_time_operands; // No operand but the immediates can be a constant.
} AvailabilityCall;

// A `wave` of 0 means either size: available in one, or unavailable in all.
// Overloaded types that were not probed are unknown.
Verdict availability_on(const Intrinsic *intrinsic, const AvailabilityCall *call, Target target);

// Whether the call is unknown on the target only because the refusal is from another LLVM.
bool availability_is_unconfirmed(const Intrinsic *intrinsic, const AvailabilityCall *call,
                                 Target target);

// The targets with that verdict, in the order of `chips`, without those that the LLVM lacks.
Targets availability_targets(Arena *arena, const Chips *chips, const Intrinsic *intrinsic,
                             const AvailabilityCall *call, Verdict verdict);

// What comes before the targets, at the end of a refusal.
#define RUNS_ON "; it runs on "

// Why a call is unavailable, with the forms or the targets that would do.
const char *availability_refusal(Arena *arena, const Chips *chips, const Intrinsic *intrinsic,
                                 const AvailabilityCall *call, Target target);

// Whether a call that is unavailable compiles all the same when its operands are uniform.
bool availability_folds_uniform(const Intrinsic *intrinsic, const AvailabilityCall *call);

// Null when these overloaded types have no form.
AvailabilityForm *availability_form(const Availability *availability, const Types *overloads);
// Whether there is a type for each overloaded one, which admits it.
bool overloads_fit(const Intrinsic *intrinsic, const Types *overloads);
// Six hexadecimal digits. A verdict holds for any LLVM in which the intrinsic has the same ones.
const char *signature_digest(Arena *arena, const Intrinsic *intrinsic);

// Neighbours in a list of chips.
typedef struct {
  const Chip *first, *last;
  size_t count;
  int wave; // 0 for all of each chip's.
} ChipRun;

typedef VEC(ChipRun) ChipRuns;

ChipRuns targets_runs(Arena *arena, const Chips *chips, const Targets *targets);
// Short enough for a message: "gfx906, gfx1011 to gfx1036, gfx1100 in wave64". A range follows the
// order of `chips`.
const char *targets_text(Arena *arena, const Chips *chips, const Targets *targets);
bool targets_contain(const Targets *targets, Target target);
Targets targets_without(Arena *arena, const Targets *targets, const Targets *removed);
Targets targets_joined(Arena *arena, const Targets *targets, const Targets *added);

#endif
