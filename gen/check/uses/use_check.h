// Judges the Sites of a project's sources. The name must have a subject, the arguments must fit its
// signature, and each chip that the code may be built for must run the call. A call of
// `llvm.amdgcn.ballot.i32` passes the first two steps, and on gfx942 fails the third.
#ifndef CHECK_USES_USE_CHECK_H
#define CHECK_USES_USE_CHECK_H

#include "check/rule.h"
#include "lang/c/guards.h"
#include "scan/own_names.h"
#include "support/suggest.h"
#include "verdict/verdict.h"
#include "verify/verify.h"

// What is kept while a file's sites come, in its arena.
typedef struct {
  Map silences;                   // "LINE RULE"
  Map chip_names;                 // Those that were judged.
  Map absent;                     // The names that it was searched for in vain.
  Map *data_names;                // Of its variables and strings, once needed.
  const TargetHint *judged_hints; // The latest.
  const char *absolute_path;
} FileNotes;

// Start one with the fields up to `parses`.
typedef struct {
  Arena *arena;
  const Model *model;
  Report *report;
  const TargetRequest *request;
  OwnNames *own_names;
  Verifier *verifier; // Null without --verify.
  bool lists_unjudged, parses;

  FileNotes file;
  Dictionary names[SITE_OP_RECORD + 1]; // All that the model has of each kind, once needed.
  Map stems, hints;    // From an unknown name to itself without types, and to its "did you mean".
  Map alternatives;    // By builtin or mnemonic, and target.
  Map lowered;         // By op, for chip_ops.c.
  Map texts;           // Those that findings share.
  Map parsed_findings; // Those that several instantiations may give.
  // How many sites could not be judged in full.
  size_t with_own_name, with_fallback, without_clang, without_mlir;
} UseCheck;

extern const RuleGroup use_rules;

// Adds the findings of each site that it is given to the report.
SiteVisitor use_check_visitor(UseCheck *check);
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
  RULE_DROPPED_MACRO,
  RULE_DORMANT,
  RULE_LACKING,
  RULE_UNCONFIRMED,
  RULE_NOT_JUDGED,
  RULE_UNPARSED,
  RULE_SILENCE,
  RULE_REFUSED,
} UseRule;

// How far --verify has got with a site.
typedef struct {
  size_t first_finding; // Of those about the site.
  bool has_fault;       // The default level has found one for every chip, so LLVM is not asked.
  bool is_asked;
  WrappedUse *use;      // Null if it cannot be.
  const char *obstacle; // What a program said that did not get to the use; or null.
} Verification;

// What is needed to judge one site.
typedef struct {
  Arena *arena; // Lasts for this site.
  UseCheck *check;
  const Model *model;
  const Site *site;
  const char *subject; // Its name in findings.
  bool is_unmodelled;  // LLVM's C++ may refuse it where our facts do not.
  Verification *verification;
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
  Types results;
  SiteArguments arguments;
  Constants constants;
} IntrinsicCall;

typedef struct {
  const Builtin *builtin;
  IntrinsicCall call; // Of its intrinsic, if it has one.
  Constants constants;
} BuiltinCall;

// severity.c
// How sure it is that a run meets a fault which this tool sees: on the target, or with null on
// every chip. LIVE_YES makes an error, LIVE_MAYBE a warning, and LIVE_NO no finding.
Liveness fault_liveness(const Judge *judge, const ChosenTarget *target, Tool tool);
// The part of that which is about the run, and not about the code.
bool target_shows_fault(const ChosenTarget *target, Tool tool);

// use_check.c
// For a fault on every chip. One that no run is sure to meet becomes RULE_DORMANT.
void report_fault(const Judge *judge, Tool tool, UseRule rule, const char *detail,
                  const char *format, ...) PRINTF_LIKE(5);
// The same for one that the parser sees.
void report_site(const Judge *judge, UseRule rule, const char *detail, const char *format, ...)
    PRINTF_LIKE(4);
// The same where the caller has asked fault_liveness().
void report_live_site(const Judge *judge, UseRule rule, Liveness liveness, const char *detail,
                      const char *message);

// For what would be an error, if it did not rest on facts from another LLVM. `doubt` says why.
void report_unconfirmed(const Judge *judge, UseRule rule, const char *detail, const char *message,
                        const char *doubt);

// For a call that the chip lacks, in code that may not be meant for it.
void report_lacking(const Judge *judge, const char *detail, const char *message, const char *doubt);

// What the preprocessor keeps on any of its targets, or on any chip at all when it has none.
Liveness kept_anywhere(const Judge *judge);

// For a finding that is about no one site.
void report_at(UseCheck *check, UseRule rule, const char *subject, Location location,
               const char *message);

// upgrades.c
// Reports a removed intrinsic that LLVM upgrades, or may; false when it is no such one.
bool report_removed(const Judge *judge);
// Reports a call with an old signature that LLVM upgrades, and makes it the call that results.
bool upgrade_call(const Judge *judge, IntrinsicCall *call);
// Null when a call that does not fit the intrinsic surely fails; else why it may be upgraded.
const char *unmeasured_upgrade(const Judge *judge, const Intrinsic *intrinsic);

// names.c: each reports a name that it does not find, and then returns null.
const Intrinsic *find_used_intrinsic(const Judge *judge);
const Builtin *find_used_builtin(const Judge *judge);
const Op *find_used_op(const Judge *judge);

// calls.c
// With every type and value unknown.
IntrinsicCall call_of(Arena *arena, const Intrinsic *intrinsic);
// Null when it fits; else why not.
const char *call_misfit(Arena *arena, const IntrinsicCall *call, Types *overloads);
void judge_intrinsic(Judge *judge);
// See UseFacts.unmodelled.
bool is_unmodelled(const Model *model, const Intrinsic *intrinsic);
// Its types, immediates, range and targets. False when the types do not fit.
bool judge_call(const Judge *judge, IntrinsicCall *call, Types *overloads);

// builtins.c
void judge_builtin(Judge *judge);

// immediates.c
// Reports what is wrong on every chip, and adds to `constants` what only some chips take. `tool` is
// the one that asks for a constant.
void judge_operand(const Judge *judge, const Operand *operand, size_t position, SiteArgument given,
                   Tool tool, Constants *constants);
// As a finding of this rule if LLVM refuses it, else as a warning.
void report_by_refusal(const Judge *judge, UseRule rule, Refusal refusal, const char *detail,
                       const char *message);

// call_rules.c
void judge_call_rule(const Judge *judge, const IntrinsicCall *call);
// `data` is what an image intrinsic or builtin returns.
void judge_channels(const Judge *judge, const struct CallRule *rule, KnownValue mask, Type data);

// descriptors.c
void judge_descriptor(const Judge *judge, const IntrinsicCall *call);

// ops.c
void judge_op(Judge *judge);

// targets.c
// Reports each chip that the LLVM lacks, once for a file.
void judge_chip_names(const Judge *judge);
typedef struct {
  const char *refusal; // Why the target cannot run the thing, or null.
  const char *doubt;   // Why that may not hold for this LLVM, or null.
  bool is_unknown;     // Without a sure refusal: nor is it known to run.
  bool is_ignored;     // The refusal is of a value that LLVM takes, and that means nothing.
  Guarding guarding;   // Filled in once there is a refusal.
  bool lacks_value;    // It depends on an immediate that is not known.
  Tool tool;           // The first that sees the refusal.
  bool is_verified;    // LLVM's own programs gave it.
} TargetAnswer;
typedef TargetAnswer TargetTest(const Judge *judge, const void *thing, Target target);
// `exception`, if not null, says how a refused thing may compile all the same; that makes it no
// error.
void judge_targets(const Judge *judge, TargetTest *test, const void *thing, const char *exception);
// The exception for a site that the optimizer may drop; else null.
const char *dropped_text(const Site *site);
// For a call that does not get that far.
void count_call(const Judge *judge, Unjudged reason);

// chips.c
TargetTest test_call;    // Takes an IntrinsicCall.
TargetTest test_builtin; // Takes a BuiltinCall.
// "; it runs on gfx942", or "".
const char *runs_on_text(const Judge *judge, const Question *question);
// immediates.c: the worse of an answer and of that on the constants.
TargetAnswer with_constants(const Judge *judge, TargetAnswer answer, const Constants *constants,
                            Target target);
// Says that a refusal was measured on another LLVM than this one.
const char *measured_elsewhere(const Judge *judge);

// nearest.c
// What the target has for the same job, or null.
const char *nearest_builtin(const Judge *judge, const Builtin *builtin, Target target);
// "; it runs on ...; the nearest that gfx1250 has is ...", as far as there is any.
const char *builtin_alternatives(const Judge *judge, const Builtin *builtin, Target target);

// instructions.c
void judge_instruction(const Judge *judge);

// labels.c
void judge_label_call(Judge *judge);

// macros.c
void judge_macro(const Judge *judge);

// enums.c
// `site->member`, as a case of the enum.
void judge_enum_case(const Judge *judge, const OpEnum *enumeration);
// A name in a dialect's C++ namespace that is no op.
void judge_cpp_name(const Judge *judge);

// bindings.c
void judge_binding(Judge *judge);

// verified.c. Without --verify these change nothing.
// Reports what LLVM's programs refuse whatever the chip, and returns whether they do.
bool verify_for_any_chip(const Judge *judge);
// Their answer takes the place of all but a sure refusal.
TargetAnswer verified_answer(const Judge *judge, const ChosenTarget *target, TargetAnswer answer);
// For a site that the default level has not tried on its targets.
void verify_if_unasked(const Judge *judge);

// chip_ops.c
void judge_chip_op(const Judge *judge, const Op *op);

// matrix_ops.c
// False if it is no such op.
bool judge_matrix_op(const Judge *judge);

#endif
