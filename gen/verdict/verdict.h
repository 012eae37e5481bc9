// Whether a chip runs a call. Every command and every emitter asks here, and words the answer
// itself.
//
// An answer comes from, in this order: the variants of a matrix intrinsic; the availability of its
// overloaded types; the intrinsic's TargetFeatures; and for a builtin, Clang's feature gate.
//
// For `llvm.amdgcn.sudot4` on gfx942, the intrinsic has no variants, and its one form has gfx942
// among the unavailable. So the verdict is VERDICT_UNAVAILABLE, for CAUSE_ABSENT.
#ifndef VERDICT_VERDICT_H
#define VERDICT_VERDICT_H

#include "model/availability.h"
#include "model/model.h"

// With only an intrinsic, it asks whether any call of it runs.
typedef struct {
  const Intrinsic *intrinsic; // Null for a builtin that has none.
  const Builtin *builtin;     // Null unless the call goes through Clang.
  const CallTypes *types;     // May be null.
  const Types *overloads;     // May be null, or have types that are not fixed.
  bool may_be_constant;       // Some operand other than the immediates.
} Question;

typedef enum {
  CAUSE_NONE,
  CAUSE_ABSENT,        // The back end cannot select it with these overloaded types.
  CAUSE_OTHER_VARIANT, // The chip has it, but with other types or immediates.
  CAUSE_GUARD,         // The chip does not meet the intrinsic's TargetFeatures.
  CAUSE_GATES,         // Nor the gate of any of its builtins, and llc was not asked.
  CAUSE_OWN_GATE,      // Clang refuses the builtin.
  CAUSE_OTHER_BUILTIN, // Another builtin stands for the intrinsic on this chip.
  // With VERDICT_UNKNOWN: Clang permits the builtin, and we cannot tell what it asks of the back
  // end.
  CAUSE_CLANG_DECIDES,
} Cause;

// Why a refusal is unconfirmed.
typedef enum {
  DOUBT_NONE,
  DOUBT_OTHER_LLVM,    // It was measured on an LLVM that differs from this one.
  DOUBT_CLANG_PERMITS, // There is no other reason than Answer.permitted.
  DOUBT_NOT_MEASURED,
} Doubt;

typedef struct {
  Verdict verdict;
  Cause cause;
  Doubt doubt;
  const Builtin *permitted; // One that this LLVM's Clang permits, and the measured one's did not.
} Answer;

// What the availability says of a question. Questions with neither types nor a builtin get the same
// answers if these are equal, byte for byte.
typedef struct {
  Verdicts of_call, of_any_call;
  TargetSet by_overlay;
  TargetSet settled;           // Where Clang's gates add nothing to what is known of the back end.
  const Intrinsic *particular; // Null unless its variants, builtins or TargetFeatures have a say.
} Grounds;

// A question, made ready to be put for many targets.
typedef struct {
  const Model *model;
  const Question *question;
  Grounds grounds;
} Inquiry;

Inquiry inquiry_of(const Model *model, const Question *question);
// A wave of 0 means either size: available in one, or unavailable in all.
Answer inquiry_on(const Inquiry *inquiry, Target target);
// Both steps, for one target.
Answer verdict_on(const Model *model, const Question *question, Target target);

// These find the overloads. The types must outlive the question.
Question question_of_call(Arena *arena, const Intrinsic *intrinsic, const CallTypes *types);
// About the call that the builtin's prototype stands for.
Question question_of_builtin(Arena *arena, const Builtin *builtin);

// Whether it can be offered to a user: it is available, or Clang permits it and has the last word.
bool answer_permits(Answer answer);
// The targets of the LLVM's chips where the answer permits it.
TargetSet permitted_targets(const Model *model, const Question *question);
// With no chip in `wanted`, any of the LLVM's will do. It is unknown for a chip that the LLVM
// lacks.
Verdict verdict_in_llvm(const Model *model, const Question *question, Target wanted);

#endif
