// Judges the uses in a project's sources. Each use is looked up in the model, then its operands are
// compared with the signature, and then the call is tried on each chip that it may be built for. A
// call of `llvm.amdgcn.ballot.i32` passes the first two steps, and on gfx942 fails the third.
#ifndef CHECK_USES_USE_CHECK_H
#define CHECK_USES_USE_CHECK_H

#include "check/rule.h"
#include "model/model.h"
#include "support/suggest.h"
#include "syntax/instance.h"
#include "verdict/verdict.h"

// Questions that need other files to answer. They are asked only about a use that has a fault.
typedef struct {
  void *context;
  Guarding (*guarding)(void *context, const Use *use, Target target);
  bool (*project_defines)(void *context, const Use *use);
} ProjectQuestions;

// What saves work and memory when a fault is repeated. It is forgotten when it grows large.
typedef struct {
  Arena *arena;
  Map stems, hints; // From an unknown name to itself without types, and to its "did you mean".
  Map texts;        // Those that findings share.
} Recent;

// It lasts as long as the arena.
Recent *recent_create(Arena *arena);

typedef struct {
  Arena *arena;
  const Model *model;
  Report *report;
  Recent *recent;
  ProjectQuestions project;
  Targets targets; // The user's. A wave of 0 is the file's, else the chip's default.
  int wave;        // The user's, or 0.

  Dictionary names[USE_OP_RECORD + 1]; // All that the model has of each kind, once needed.
  Map alternatives;                    // By builtin and target.
  Map parsed_findings;                 // Those that several instantiations may give.
  Map formats[2];                      // By op: of its custom form, and of its generic form.
  bool lists_unjudged, parses;
  // How many uses could not be judged in full.
  size_t own_names, adaptive, without_clang, without_mlir;
} UseCheck;

extern const RuleGroup use_rules;

// `file_targets` are for the uses that name none themselves.
void check_uses(UseCheck *check, const SourceFile *file, TargetHints file_targets);
// False when the name gives no finding, wherever it stands in C code, unless it is called.
bool name_may_be_faulty(UseCheck *check, const Use *use);
// For a file that `--parse` left to the quick level.
void report_unparsed(UseCheck *check, const char *path, const char *reason);
// Reports the user's targets that the LLVM lacks. `location` is where they are named.
void check_user_targets(UseCheck *check, Location location);
// Reports what was skipped.
void check_uses_finish(UseCheck *check);

// The rest is for the rules themselves.

// In the order of use_rules.
typedef enum {
  RULE_UNKNOWN_NAME,
  RULE_UPGRADED,
  RULE_SUFFIX,
  RULE_OPERANDS,
  RULE_IMMEDIATE,
  RULE_IMMEDIATE_IGNORED,
  RULE_CALL,
  RULE_DESCRIPTOR,
  RULE_SYNTAX,
  RULE_ATTRIBUTE,
  RULE_RANGE,
  RULE_TARGET,
  RULE_UNKNOWN_CHIP,
  RULE_BUNDLE,
  RULE_BUNDLE_IGNORED,
  RULE_CONVERGENCE,
  RULE_CONVERSION,
  RULE_DORMANT,
  RULE_LACKING,
  RULE_UNCONFIRMED,
  RULE_NOT_JUDGED,
  RULE_UNPARSED,
  RULE_SILENCE,
} UseRule;

typedef struct {
  Target target;
  HintKind kind;
  const char *wrong_subarch; // That of the triple, when llc refuses the chip under it.
} UseTarget;

typedef VEC(UseTarget) UseTargets;

// What is needed to judge one use.
typedef struct {
  Arena *arena; // Lasts for a batch of uses.
  UseCheck *check;
  const Model *model;
  const SourceFile *file;
  const Use *use;
  const char *subject;
  UseTargets targets;
  Map *silences;   // "LINE RULE"
  Map *chip_names; // Those that were judged in this file.
  Map *absent;     // The names that the file was searched for in vain.
} Judge;

// What is passed for an operand whose legal values depend on the chip.
typedef struct {
  const OperandKind *kind;
  const char *which; // "operand 2 (dppCtrl)"
  KnownValue value;
  int bits;
} Constant;

typedef VEC(Constant) Constants;

// A call of an intrinsic, as far as it is known.
typedef struct {
  const Intrinsic *intrinsic;
  Types results, params;
  KnownValues values; // One for each of `params`.
  Constants constants;
} Call;

typedef struct {
  const Builtin *builtin;
  Call call; // Of its intrinsic, if it has one.
  Constants constants;
} BuiltinCall;

// use_check.c
// For a fault on every chip. One in code that may not be compiled becomes RULE_DORMANT.
void report_use(const Judge *judge, UseRule rule, const char *detail, const char *format, ...)
    PRINTF_LIKE(4);
// The same where the caller has asked whether the code is compiled.
void report_live_use(const Judge *judge, UseRule rule, Liveness liveness, const char *detail,
                     const char *message);

// For what would be an error, if it did not rest on facts from another LLVM. `doubt` says why.
void report_unconfirmed(const Judge *judge, UseRule rule, const char *detail, const char *message,
                        const char *doubt);

// For a call that the chip lacks, in code that may not be meant for it.
void report_lacking(const Judge *judge, const char *detail, const char *message, const char *doubt);

// For a finding that is about no one use.
void report_at(UseCheck *check, UseRule rule, const char *subject, Location location,
               const char *message);

// upgrades.c
// Reports a removed intrinsic that LLVM upgrades, or may; false when it is no such one.
bool report_removed(const Judge *judge);
// Reports a call with an old signature that LLVM upgrades, and makes it the call that results.
bool upgrade_call(const Judge *judge, Call *call);
// Null when a call that does not fit the intrinsic surely fails; else why it may be upgraded.
const char *unmeasured_upgrade(const Judge *judge, const Intrinsic *intrinsic);

// names.c: each reports a name that it does not find, and then returns null.
const Intrinsic *find_used_intrinsic(const Judge *judge);
const Builtin *find_used_builtin(const Judge *judge);
const Op *find_used_op(const Judge *judge);

// calls.c
// With every type and value unknown.
Call call_of(Arena *arena, const Intrinsic *intrinsic);
void judge_intrinsic(Judge *judge);
// Its types, immediates, range and targets. False when the types do not fit.
bool judge_call(const Judge *judge, Call *call, Types *overloads);

// builtins.c
void judge_builtin(Judge *judge);

// immediates.c
// Reports what is wrong on every chip, and adds to `constants` what only some chips take.
void judge_operand(const Judge *judge, const Operand *operand, size_t position, UseOperand given,
                   Constants *constants);
// As a finding of this rule if LLVM refuses it, else as a warning.
void report_by_acceptance(const Judge *judge, UseRule rule, Acceptance acceptance,
                          const char *detail, const char *message);

// call_rules.c
void judge_call_rule(const Judge *judge, const Call *call);
// `data` is what an image intrinsic or builtin returns.
void judge_channels(const Judge *judge, const struct CallRule *rule, KnownValue mask, Type data);

// descriptors.c
void judge_descriptor(const Judge *judge, const Intrinsic *intrinsic);

// ops.c
void judge_op(Judge *judge);

// targets.c
UseTargets targets_of_use(const Judge *judge, const TargetHints *hints);
// Reports each chip that the LLVM lacks, once for a file.
void judge_chip_names(const Judge *judge, const TargetHints *hints);
typedef struct {
  const char *refusal; // Why the target cannot run the thing, or null.
  const char *doubt;   // Why that may not hold for this LLVM, or null.
  bool is_unknown;     // Without a sure refusal: nor is it known to run.
  bool is_mild;        // The refusal is of a value that LLVM takes, and that means nothing.
  Guarding guarding;   // Filled in once there is a refusal.
  bool lacks_value;    // It depends on an immediate that is not known.
} Ruling;
typedef Ruling Ruler(const Judge *judge, const void *thing, Target target);
// `way_out`, if not null, says how a refused thing may compile all the same; that makes it no
// error.
void judge_targets(const Judge *judge, Ruler *ruler, const void *thing, const char *way_out);
// For a call that does not get that far.
void count_call(const Judge *judge, Unjudged reason);

// chips.c
Ruler rule_on_call;    // Takes a Call.
Ruler rule_on_builtin; // Takes a BuiltinCall.
// "; it runs on gfx942", or "".
const char *runs_on_text(const Judge *judge, const Question *question);
// immediates.c: the worse of a ruling and of that on the constants.
Ruling with_constants(const Judge *judge, Ruling ruling, const Constants *constants, Target target);
// The usual doubt.
const char *measured_elsewhere(const Judge *judge);

// nearest.c
// "; it runs on ...; the nearest that gfx1250 has is ...", as far as there is any.
const char *builtin_alternatives(const Judge *judge, const Builtin *builtin, Target target);

// enums.c
// `use->member`, as a case of the enum.
void judge_enum_case(const Judge *judge, const OpEnum *enumeration);
// A name in a dialect's C++ namespace that is no op.
void judge_cpp_name(const Judge *judge);

// bindings.c
void judge_binding(Judge *judge);

// chip_ops.c
void judge_chip_op(const Judge *judge, const Op *op);

// matrix_ops.c
void judge_matrix_op(const Judge *judge, const Instance *instance);

#endif
