// Operand bundles: the tagged operand lists on a call, and the rules that they must obey.
#ifndef MODEL_BUNDLE_H
#define MODEL_BUNDLE_H

#include "model/intrinsic.h"

#define ASSUME_INTRINSIC "llvm.assume"

// In the order of BUNDLE_OPERAND_NAMES. A constant is an integer constant.
typedef enum {
  BUNDLE_OPERAND_ANY,
  BUNDLE_OPERAND_POINTER,
  BUNDLE_OPERAND_INTEGER,
  BUNDLE_OPERAND_CONSTANT,
  BUNDLE_OPERAND_TOKEN,
} BundleOperandKind;

#define BUNDLE_OPERAND_NAMES "any pointer integer constant token"

typedef struct {
  BundleOperandKind kind;
  BundleOperandKind llvm_kind; // What LLVM's verifier asks for, which may be less.
  int widest;                  // The bits that an integer may have; 0 for any number.
} BundleOperandRule;

typedef VEC(BundleOperandRule) BundleOperandRules;

typedef struct {
  const char *name;
  const char *summary;
  BundleOperandRules operands;
  size_t least_operands; // The rest are optional.
  bool takes_more;       // Any number of further operands, of any type.
  bool once;             // At most one to a call.
  bool on_convergent;    // Every convergent intrinsic may carry it, but for `not_on`.
  Strings carriers, not_on, required_on; // Intrinsics' names.
} BundleTag;

// An intrinsic on which LLVM's verifier refuses every tag but its own and the tolerated ones.
typedef struct {
  const char *intrinsic;
  Strings tolerated;
} TagRestriction;

typedef struct {
  VEC(BundleTag) tags;
  VEC(TagRestriction) closed;
  bool assume_needs_true; // With bundles, that must be the condition.
} BundleRules;

// What is known of one operand. A type that is not fixed fits every rule.
typedef struct {
  Type type;
  bool is_run_time; // Known not to be a constant.
} BundleOperand;

// One bundle on a call.
typedef struct {
  const char *tag;
  VEC(BundleOperand) operands;
} Bundle;

typedef VEC(Bundle) Bundles;

typedef struct {
  int bundle; // Its position on the call; -1 for one that is missing.
  const char *message;
  bool llvm_refuses; // Else LLVM's verifier lets it through, and we are stricter on purpose.
} BundleFault;

typedef VEC(BundleFault) BundleFaults;

const char *bundle_operand_name(BundleOperandKind kind);
// The names of the tags that the intrinsic may carry.
Strings bundle_tags_for(Arena *arena, const BundleRules *rules, const Intrinsic *intrinsic);

// At most one fault for each bundle of a call, and one for each required bundle that it lacks.
BundleFaults bundles_check(Arena *arena, const BundleRules *rules, const Intrinsic *intrinsic,
                           const Bundles *bundles);

#endif
