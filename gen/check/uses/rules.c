#include "check/uses/use_check.h"

static const Rule rules[] = {
    [RULE_UNKNOWN_NAME] =
        {"use-unknown-name", SEVERITY_ERROR,
         "A source names an intrinsic, op or builtin that LLVM lacks",
         "A misspelt or removed intrinsic passes `llvm-as` and `llc`, and becomes a call of an "
         "external function. In a FileCheck line, a name that ends the line or comes before a "
         "pattern need only start a known one.",
         .advice = "correct the name; after a bump, `rocdl-bindgen diff` tells what became of it"},
    [RULE_UPGRADED] = {"use-upgraded", SEVERITY_WARNING,
                       "A call works only because LLVM upgrades old IR",
                       "LLVM rewrites some removed intrinsics and old operand lists as it reads "
                       "`.ll` and bitcode "
                       "files. Code that builds the call in memory gets no such help.",
                       .advice = "write the current form"},
    [RULE_SUFFIX] =
        {"use-suffix", SEVERITY_NOTE, "A name's suffix does not fit the overloaded types",
         "LLVM takes the types from the call and renames the function, so the suffix only misleads "
         "readers. In a FileCheck line it is a warning, since the line cannot match.",
         .advice = "write the suffix that LLVM prints, or none"},
    [RULE_OPERANDS] =
        {"use-operands", SEVERITY_ERROR, "A call has the wrong number or types of operands",
         "The operands or results are not those of the intrinsic, op or builtin. MLIR accepts many "
         "such ops, and fails only in translation.",
         .advice = "compare the call with `rocdl-bindgen show`"},
    [RULE_IMMEDIATE] =
        {"use-immediate", SEVERITY_ERROR, "An immediate is not a constant, or has an illegal value",
         "LLVM's verifier refuses a run-time value for an `immarg` operand, and LLVM refuses this "
         "value on every chip. One that only some chips refuse is a `use-target`.",
         .advice = "pass one of the values that `rocdl-bindgen show` lists"},
    [RULE_IMMEDIATE_IGNORED] =
        {"use-immediate-ignored", SEVERITY_WARNING, "An immediate means nothing on the chip",
         "LLVM takes the value, but cuts it short, drops the bit, or encodes something that the "
         "chip does not define.",
         .advice = "pass one of the values that `rocdl-bindgen show` lists"},
    [RULE_CALL] =
        {"use-call", SEVERITY_ERROR, "A call breaks a rule beyond its signature",
         "LLVM asks more of some calls: an address space, a calling convention, an `inreg` "
         "operand, or a result that is wide enough for its mask.",
         .advice = "correct the call as the message says"},
    [RULE_DESCRIPTOR] =
        {"use-descriptor", SEVERITY_WARNING, "A constant tensor descriptor is malformed",
         "It sets a reserved bit, has a field out of range, or needs groups that the call does not "
         "pass. LLVM takes any bits here. Only the constant words in LLVM IR and MLIR are read.",
         .advice = "`rocdl-bindgen show tensor.load.to.lds` lists the fields"},
    [RULE_SYNTAX] =
        {"use-syntax", SEVERITY_ERROR, "An op is not written as its format says",
         "`mlir-opt` refuses the op before it looks at what it means. FileCheck lines are not "
         "judged, nor is an op whose format has a part that only MLIR can parse.",
         .advice = "write the form in the message; after a bump, `rocdl-bindgen bump` does that"},
    [RULE_ATTRIBUTE] =
        {"use-attribute", SEVERITY_ERROR, "An op has an attribute that is a near miss of its own",
         "MLIR keeps an attribute that the op does not know and ignores it, so the one that was "
         "meant takes its default.",
         .advice = "correct the attribute's name"},
    [RULE_RANGE] =
        {"use-range", SEVERITY_ERROR, "A range does not fit the intrinsic's result",
         "The `range` has another width than the result, or holds values that the intrinsic never "
         "returns.",
         .advice = "narrow the range, or leave it out"},
    [RULE_TARGET] =
        {"use-target", SEVERITY_ERROR, "A chip cannot run a call in this form or wave size",
         "The IR verifier knows no chips, and Clang permits more than the back end selects. Such a "
         "call makes `llc` abort.",
         .advice = "use a form that the chip has, or guard the call"},
    [RULE_UNKNOWN_CHIP] =
        {"use-unknown-chip", SEVERITY_WARNING, "A chip is named that this LLVM lacks",
         "`--target`, a `RUN` line, an attribute or a compile command names it. `llc` ignores such "
         "a name and compiles for no chip in particular, so no verdict on a call holds for it.",
         .advice = "correct the name, or use an LLVM that has the chip"},
    [RULE_BUNDLE] =
        {"use-bundle", SEVERITY_ERROR, "An operand bundle is one that LLVM refuses",
         "The tag, its operands or its number break a rule of `intrinsics/bundles.yaml` that "
         "LLVM's verifier enforces.",
         .advice = "correct the bundle"},
    [RULE_BUNDLE_IGNORED] =
        {"use-bundle-ignored", SEVERITY_WARNING, "An operand bundle means nothing on its call",
         "It breaks a rule of `intrinsics/bundles.yaml`, although LLVM's verifier lets it through.",
         .advice = "correct the bundle, or remove it"},
    [RULE_CONVERGENCE] =
        {"use-convergence", SEVERITY_ERROR,
         "A function mixes controlled and uncontrolled convergence",
         "Once a function makes or uses a convergence token, each of its convergent calls needs a "
         "`convergencectrl` bundle.",
         .advice = "give every convergent call of the function a token, or none"},
    [RULE_CONVERSION] =
        {"use-conversion", SEVERITY_WARNING,
         "A builtin's argument is converted, and loses something",
         "C turns a float into an integer, or a long into an int, without a word. A builtin that "
         "moves "
         "data between lanes then moves another value. Only `--parse` sees this.",
         .advice = "pass the bits with a bit cast, in parts if they are many; or write the cast"},
    [RULE_DROPPED_MACRO] =
        {"use-dropped-macro", SEVERITY_WARNING, "A macro is used that Clang no longer predefines",
         "`#if` takes an unknown name for 0 without a word, so code that chooses by "
         "`__AMDGCN_WAVEFRONT_SIZE` gets the other wave size. Outside a directive, such a macro "
         "is a `use-unknown-name`.",
         .advice = "choose by the chip's macros, such as __GFX9__, or call "
                   "__builtin_amdgcn_wavefrontsize()"},
    [RULE_LACKING] =
        {"use-lacking", SEVERITY_NOTE,
         "A chip lacks a builtin or instruction that may not be compiled for it",
         "The call is in a template, an inline function or a macro, or under a condition that "
         "cannot be "
         "decided, and no guard says that it is meant for this chip. These notes are the list of "
         "what a port must look at.",
         .advice =
             "guard or replace it if the chip needs this code; --parse tells whether it does"},
    [RULE_DORMANT] =
        {"use-dormant", SEVERITY_WARNING, "A fault is in code that may never be compiled",
         "It would be an error, but it is under an `#if` that cannot be decided, in a template "
         "or an inline function whose guard admits the chip, in a declaration that the file does "
         "not call, in a test that stops before "
         "the tool that would see it, or in a call that the back end drops when its operands are "
         "uniform.",
         .advice = "correct it if the code is in use; -D, -I and --compile-commands decide guards"},
    [RULE_UNCONFIRMED] =
        {"use-unconfirmed", SEVERITY_WARNING, "A fault rests on facts from another LLVM",
         "It would be an error, but this LLVM is not one of those that were measured, and what "
         "they showed may not hold for it. The message says why.",
         .advice = "compile the call to see; `rocdl-bindgen probe` measures this LLVM's own llc"},
    [RULE_NOT_JUDGED] =
        {"use-not-judged", SEVERITY_NOTE, "A call was not judged for the chip",
         "It is reported only under `--list-unjudged`. The message gives the reason.",
         .advice = "--target names a chip; -D, -I and --compile-commands decide guards; --verify "
                   "asks LLVM"},
    [RULE_UNPARSED] = {"use-unparsed", SEVERITY_WARNING, "`--parse` could not parse a file",
                       "The file was checked at the quick level, which does not follow templates. "
                       "The message has "
                       "Clang's first error.",
                       .advice = "give the file's chip, macros and headers with "
                                 "--compile-commands, or --target, -D and -I"},
    [RULE_SILENCE] =
        {"use-silence", SEVERITY_WARNING, "An ignore comment names no rule",
         "A `rocdl-bindgen: ignore RULE` comment silences only the rules that it names.",
         .advice = "name a rule that `rocdl-bindgen rules` lists"},
    [RULE_REFUSED] =
        {"use-refused", SEVERITY_ERROR, "LLVM's own programs refuse a use, whatever the chip",
         "Only `--verify` reports it. The message is that of `opt`, `mlir-opt` or "
         "`mlir-translate`, "
         "which got the use alone in a small function, with other names for its values. What only "
         "some chips refuse is a `use-target`.",
         .advice = "correct the use as the message says"},
    {0},
};

const RuleGroup use_rules = {"Uses in a project's sources", rules, .about_uses = true};
