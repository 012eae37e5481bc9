// Where a project's own sources name an intrinsic, an op or a builtin. A use records what was
// written, whether or not any LLVM knows the name.
#ifndef SYNTAX_USE_H
#define SYNTAX_USE_H

#include "model/model.h"

// After "amdgpu::", this marks a project that adds names to that namespace of MLIR's.
#define ADDED_NAMES "+"
#define CONVERGENCE_TAG "convergencectrl"
#define CONVERGENCE_PREFIX "llvm.experimental.convergence."

// Byte offsets into the file as it is on disk, BOM and carriage returns included. An absent part
// has an empty span.
typedef struct {
  size_t start, end;
} Span;

typedef VEC(Span) Spans;

typedef enum {
  LANGUAGE_NONE,
  LANGUAGE_C, // With C++, HIP, CUDA and OpenCL.
  LANGUAGE_LLVM_IR,
  LANGUAGE_MIR,
  LANGUAGE_MLIR,
  LANGUAGE_TABLEGEN,
  LANGUAGE_PDLL,
  LANGUAGE_PYTHON, // With Mojo.
  LANGUAGE_JULIA,
  LANGUAGE_RUST,
  LANGUAGE_ZIG,
  LANGUAGE_LIT, // Only its RUN and FileCheck lines are read.
} Language;

// The comments show Use.name.
typedef enum {
  USE_INTRINSIC,      // "llvm.amdgcn.ballot.i32", with its suffix; also "llvm.assume".
  USE_INTRINSIC_ENUM, // "amdgcn_ballot", after Intrinsic:: or int_.
  USE_BUILTIN,        // "__builtin_amdgcn_ballot_w32"
  USE_OP,             // "rocdl.ballot"
  USE_OP_CLASS,       // "BallotOp", after a dialect's namespace. It may be no op: "ROCDLDialect".
  USE_OP_RECORD,      // "ROCDL_BallotOp", in TableGen.
  USE_BINDING,        // "ballot" or "BallotOp", of a dialect's Python module. It may be no op.
  USE_OP_PARAMETER,   // "Op" of `Op::create(...)`, in a template or a macro that is given classes.
  USE_WATCHED,        // What a Watch looks for.
} UseKind;

typedef enum {
  FORM_NAME,           // Only the name was read.
  FORM_CALL,           // In LLVM IR, MIR or C; or an op in its custom form.
  FORM_DECLARATION,    // In LLVM IR, where its operands have types and no values; or an asm label.
  FORM_GENERIC_OP,     // "rocdl.ballot"(%a) : (i1) -> i32
  FORM_CALL_INTRINSIC, // llvm.call_intrinsic, or an llvm.call, of a USE_INTRINSIC.
} UseForm;

typedef enum {
  VALUE_UNKNOWN,
  VALUE_RUN_TIME,
  VALUE_INTEGER,
  VALUE_OTHER_CONSTANT, // A float, a string, an aggregate, null, undef or poison.
} ValueKind;

// What a value is known to be. In MLIR it comes from the statement that defines the SSA name.
typedef struct {
  ValueKind kind;
  int64_t integer; // True is 1.
} KnownValue;

typedef VEC(KnownValue) KnownValues;

typedef struct {
  Span span;
  Type type; // TYPE_UNKNOWN for one that LLVM's intrinsics do not have, such as vector<8xf8E5M2>.
} UseType;

typedef VEC(UseType) UseTypes;

// Whether a value of LLVM IR is a parameter of the function that it is used in.
typedef enum { ORIGIN_UNKNOWN, ORIGIN_OTHER, ORIGIN_PARAMETER, ORIGIN_INREG_PARAMETER } Origin;

typedef struct {
  Span span;       // All of it: `i32 noundef %a`, `%a`, `x + 1`.
  Span value_span; // Without its type and attributes.
  KnownValue value;
  Span definition;  // In MLIR, the statement that defines a constant.
  int defined_bits; // In MLIR, of the integer type that its definition ends with; else 0.
  // In MLIR, set only where the types are written as a function type with one for each operand.
  UseType type;
  const char *string;          // Of a C literal, or of a metadata node that holds just one.
  const char *keyword;         // In Python; may be null.
  const KnownValues *elements; // Of a constant vector in IR, or null. A splat has one.
  // Where it was parsed.
  int vector_bits;
  const char *converted_from; // The type that it has before a conversion that may lose something.
  bool was_float;
  // In LLVM IR.
  const char *convention; // Of a function that the file has.
  Origin origin;
  bool is_inreg, has_range;
} UseOperand;

typedef VEC(UseOperand) UseOperands;

// An entry of an op's attribute or property dictionary.
typedef struct {
  const char *name;
  Span span;       // `k = 16 : i32`, without a comma.
  Span value_span; // `16`; empty for a unit attribute.
  KnownValue value;
} UseAttribute;

typedef struct {
  const char *prefix;    // "CHECK", "GFX942"
  const char *directive; // "", "SAME", "NEXT", "DAG", "NOT", "LABEL", "COUNT-4"
  Span line;             // The whole line, with its line end.
  Span pattern;          // After the colon, without blanks at either end.
} CheckLine;

// `range(i32 0, 64)` or `range <i32, 0, 64>`: half open, and it may wrap.
typedef struct {
  bool present;
  int bits;
  int64_t lower, upper;
} UseRange;

typedef enum {
  HINT_COMPILED,  // The back end gets the code, for this target.
  HINT_CANDIDATE, // It is meant for this target or for another of the candidates.
  HINT_READ,      // A test gives it to a tool that stops before instruction selection.
  HINT_FAILS,     // A test expects it to fail on this target.
} HintKind;

// A target as a file names it.
typedef struct {
  const char *chip; // Null when only the wave size is given.
  int wave;         // 0 when it is not given.
  HintKind kind;
  const char *subarch; // The triple's, or null. With no other word of the chip, `chip` is this too.
} TargetHint;

typedef VEC(TargetHint) TargetHints;

// Ordered, so that "and" is the least and "or" the greatest.
typedef enum { LIVE_NO, LIVE_MAYBE, LIVE_YES } Liveness;

// What the preprocessor does with some code for one target.
typedef struct {
  Liveness liveness;
  bool is_guarded; // A condition around it asks about the target.
} Guarding;

// Whether C code that survives the preprocessor reaches the back end.
typedef enum {
  REACH_CERTAIN,
  REACH_POSSIBLE,  // In an inline function that may not be called.
  REACH_ON_DEMAND, // In a template, a macro or a lambda, under a condition that may be constant, or
                   // in a function with features of its own.
} Reach;

// How one dialect is spelt in sources.
typedef struct {
  const char *name;          // "rocdl"
  const char *cpp_namespace; // Its last part: "ROCDL". May be null.
  const char *record_prefix; // "ROCDL_". May be null.
  // The names to look for where C++ may leave the namespace out; see ScanOptions.finds_implied.
  Map op_classes, other_names;
} DialectSpelling;

typedef VEC(DialectSpelling) DialectSpellings;

typedef enum {
  WATCH_NAME,    // In C++, in the namespace `qualifier`, which may be null.
  WATCH_MEMBER,  // In C++, of the class `qualifier`.
  WATCH_WORD,    // A pass or a chip, in any text.
  WATCH_OPTION,  // After the pass `qualifier`.
  WATCH_DEFAULT, // The pass `qualifier`, where it is not given this option.
  WATCH_STRING,  // The start of a string in C++ or Python.
} WatchKind;

// A word that a bump looks for, because what it names has changed.
typedef struct {
  WatchKind kind;
  const char *word, *qualifier;
  const char *replacement; // May be null.
  struct Change *change;
  // Of WATCH_DEFAULT: the option, and the new ones that may stand for it.
  VEC(const Declaration *) options;
} Watch;

typedef VEC(Watch) Watches;

// How a place in Python can name MLIR's module `ir`.
typedef struct {
  const char *name;    // Null when it cannot.
  const char *import;  // The statement that this takes first, or null.
  size_t import_start; // Where that goes.
} IrModule;

typedef VEC(struct Use) Uses;

typedef struct Use {
  UseKind kind;
  UseForm form;
  const char *name;
  const DialectSpelling *dialect; // Of an op, class or record.
  int line, column;               // Of the name.
  Span name_span;                 // Without quotes, `@`, `int_` or a namespace.
  // The whole call or op, without the results' names: from `call`, `declare`, the op's name or the
  // first qualifier of a C++ name, to its last token. In a FileCheck line, to the end of the
  // last of `check_lines`.
  Span span;
  // In LLVM IR and MLIR, before the results' names and LLVM's `tail`.
  size_t statement_start;
  bool has_statement; // Whether that is known.

  Span arguments; // Between the parentheses of a call, a declaration or a generic op.
  // A call's arguments; an op's SSA values, wherever its syntax puts them, but not its bundles'.
  // In a FileCheck line a pattern such as {{.*}} is one operand, although it may match several.
  UseOperands operands;
  VEC(UseAttribute) attributes;
  Span signature; // An op's types, from the colon on; the parameters of an LLVM call's function
                  // type.
  UseTypes types; // Those before `->` or `to`, or all when there is neither.
  // Those after it; in LLVM IR, the result or the members of a struct.
  UseTypes result_types;
  bool has_result_types;  // Whether `result_types` was read, even if it is empty.
  bool has_function_type; // An op's signature is `(types) -> types`, and no pattern hides any.
  Bundles bundles;
  UseRange range;
  // Whether the operands and types are all there: nothing was cut short or hidden by a pattern.
  bool complete;

  // The FileCheck line that it is on, then the SAME lines that continue it. Else empty.
  VEC(CheckLine) check_lines;
  VEC(CheckLine) other_same_lines; // Those of other prefixes, which continue it in some runs.
  bool in_string;
  bool is_whole_string;
  const char *member; // What follows its name and a dot or `::`; may be null.
  const Watch *watch;
  // In C++.
  // The classes that a parameter is given; a name may hold `*`. With `partial` there may be more.
  const Uses *instances;
  // In C++ and Python: what is given this class or function, and may call it unseen.
  const char *passed_to;
  // In Python.
  IrModule ir;
  bool is_alias;    // Another name is written for it.
  bool is_adaptive; // `try` or `hasattr` copes with its absence, or it may mean something else.

  bool is_link_name; // Of a function in another language, as in an asm label.
  bool partial;      // More may follow the name: a pattern, or another piece of a string.
  bool tentative;  // It is a use only if the name is known, as "amdgpu.device" in a string is not.
  bool qualified;  // Of a class: written with `mlir::`.
  bool is_implied; // In C++, its namespace is left out or has another name, so it may be no use.
  bool negated;    // In a NOT line, or in a test that expects a failure.

  TargetHints targets; // From the nearest place that names any: function, module, file, RUN line.
  Reach reach;
  bool is_parsed;         // libclang reached it, for its one target. It has no spans.
  bool is_repeat;         // An earlier such use has the same place.
  const char *chain;      // The calls or instantiations that lead to it; may be null.
  const char *refusal;    // Clang's own error about it, or null.
  const char *convention; // Of its function in LLVM IR; else null.
  bool is_followed;       // In LLVM IR, by another instruction than `unreachable`.
  // Whether its function has a call with a convergencectrl bundle, or makes a token.
  bool in_controlled_function;
  // On the first use in such a function: an ordinary convergent function that it calls with none.
  const char *uncontrolled_callee;
} Use;

// A `rocdl-bindgen: ignore RULE` comment.
typedef struct {
  int line; // The line that it silences.
  const char *rule;
  int comment_line;
} Silence;

typedef struct {
  Arena *arena; // Is destroyed after the visit.
  const char *path;
  Language language;
  Slice text;                  // With an LF for each lone CR.
  Slice bytes;                 // As it is on disk.
  const struct Tokens *tokens; // Those of its code; null for LLVM IR, MIR and lit files.
  Uses uses;                   // In the order of their names.
  VEC(Silence) silences;
  // What this file defines under a name of LLVM's: a dialect ("amdgpu"), a class in a namespace of
  // its own ("amdgpu::CopyOp"), all the classes of one ("amdgpu::"), a stand-in for a builtin, or
  // the stem of the records that a `defm` makes.
  Strings own_names;
  Map called; // The names that its code calls. In MLIR, only up to the latest batch.
  // Null when `uses` has them all. Else that has the first batch.
  Uses (*next_batch)(void *scan);
  void (*restart)(void *scan);
  void *scan;
} SourceFile;

// Frees the latest batch of uses and gives the next, which is empty at the end.
Uses source_file_next_uses(const SourceFile *file);
// Goes back to the first batch. It may free all that is in the file's arena.
void source_file_restart(const SourceFile *file);

bool span_is_empty(Span span);
Slice span_slice(Slice text, Span span);
char *span_text(Arena *arena, Slice text, Span span);
bool span_is(Slice text, Span span, const char *word);

// For a dialect with this C++ namespace, such as "::mlir::ROCDL".
DialectSpelling dialect_spelling(Arena *arena, const char *name, const char *cpp_namespace);

// The op that a use of a name, a class or a record stands for; null when the model lacks it.
const Op *use_op(const Model *model, const Use *use);
// The same for a symbol or an enumerator.
const Intrinsic *use_intrinsic(const Model *model, const Use *use);
// The C++ class that a use of a class or a record names.
const char *use_class_name(const Use *use);

bool hint_is_from_triple(const TargetHint *hint);

const Bundle *use_bundle(const Use *use, const char *tag);
const UseAttribute *use_attribute(const Use *use, const char *name);

#endif
