// Where an intrinsic can run with which overloaded types: what `probe` measured with llc, brought
// up to date with what the tree says. See docs/measurements.md.
//
// This is data. To learn whether a chip runs a call, ask verdict/verdict.h.
#ifndef MODEL_AVAILABILITY_H
#define MODEL_AVAILABILITY_H

#include "model/intrinsic.h"
#include "model/target_set.h"

typedef enum {
  VERDICT_UNKNOWN,
  VERDICT_AVAILABLE,   // Some call compiles; one with other immediates may not.
  VERDICT_UNAVAILABLE, // No call compiles, although the same calls do for another target.
  VERDICT_UNCONFIRMED, // Probably unavailable, but the evidence is of another LLVM or another chip.
} Verdict;

// One choice of overloaded types. A target in none of the sets is unknown.
typedef struct {
  Types overloads; // Left overloaded in a form that TargetFeatures gives, which covers all types.
  TargetSet available, unavailable, unconfirmed;
  // Where it is unavailable, a call with a constant for a run-time operand may still compile.
  bool folds;
  bool folds_uniform; // So may one whose operands are the same in every lane.
} AvailabilityForm;

// Intrinsic.availability is null where nothing is known.
typedef struct Availability {
  VEC(AvailabilityForm) forms; // Just one when the intrinsic is not overloaded.
  // For the overloaded types that have no form; null when nothing is known of those.
  AvailabilityForm *other_types;
  bool needs_pattern;   // Each choice of types does, so no verdict carries to another.
  bool is_measured;     // With the signature that it has here.
  TargetSet by_overlay; // Where an overlay has the last word.
  TargetSet by_tree;    // Where the tree's own patterns decided.
} Availability;

// What is known of a call.
typedef struct {
  const Types *overloads; // Null, or with a type that is not fixed, where they are not known.
  bool may_be_constant;   // Some operand other than the immediates.
} AvailabilityCall;

// A verdict for each target.
typedef struct {
  TargetSet available, unavailable;
  TargetSet refused; // Unavailable or unconfirmed.
} Verdicts;

// A call of unknown types is available if one form is, and unavailable if all are.
Verdicts availability_for(const Intrinsic *intrinsic, AvailabilityCall call);
// Takes a target with a wave size.
Verdict verdicts_at(const Verdicts *verdicts, Target target);

// Whether a call that is unavailable compiles all the same when its operands are uniform.
bool availability_folds_uniform(const Intrinsic *intrinsic, const Types *overloads);

// Gives the targets this verdict, and takes their other one.
void form_set_verdict(AvailabilityForm *form, TargetSet targets, Verdict verdict);
// Finds or adds the intrinsic's.
Availability *availability_of(Arena *arena, Intrinsic *intrinsic);
// Null when these overloaded types have no form.
AvailabilityForm *availability_form(const Availability *availability, const Types *overloads);
// Whether there is a type for each overloaded one, which admits it.
bool overloads_fit(const Intrinsic *intrinsic, const Types *overloads);
// Whether they agree wherever both are fixed. Null agrees with all.
bool overloads_may_be_equal(const Types *one, const Types *other);
// Six hexadecimal digits. A verdict holds for any LLVM in which the intrinsic has the same ones.
const char *signature_digest(Arena *arena, const Intrinsic *intrinsic);

#endif
