// A Site is one use of an intrinsic, an op or a builtin in a project's sources. It is the same in
// every language: the subject that is named, the arguments in the order of the subject's slots, and
// the chips that the code is meant for. These two give the same subject and arguments:
//
//   rocdl.s.setprio 3           in MLIR
//   rocdl.s_setprio(priority=3) in Python
//
// The subject is the op rocdl.s.setprio, and the one argument is the integer 3. `check` judges
// Sites, and `bump` moves them to another LLVM.
#ifndef SITE_SITE_H
#define SITE_SITE_H

#include "source/file.h"
#include "syntax/instance.h"
#include "syntax/subject.h"
#include "verdict/targets.h"

// The comments show Site.name.
typedef enum {
  SITE_INTRINSIC,      // "llvm.amdgcn.ballot.i32", with its suffix; also "llvm.assume".
  SITE_INTRINSIC_ENUM, // "amdgcn_ballot", after Intrinsic:: or int_.
  SITE_BUILTIN,        // "__builtin_amdgcn_ballot_w32"
  SITE_OP,             // "rocdl.ballot"
  SITE_OP_CLASS,       // "BallotOp", after a dialect's namespace. It may be no op: "ROCDLDialect".
  SITE_OP_RECORD,      // "ROCDL_BallotOp", in TableGen.
  SITE_BINDING,        // "ballot" or "BallotOp", of a dialect's Python module. It may be no op.
  SITE_OP_PARAMETER,   // "Op" of `Op::create(...)`, in a template or a macro that is given classes.
  SITE_WATCHED,        // What a Watch looks for.
  SITE_INSTRUCTION,    // "v_add_f32_e64", in inline assembly. It is partial where a macro hides it.
  SITE_MACRO,          // "__AMDGCN_WAVEFRONT_SIZE", which Clang no longer predefines.
} SiteKind;

typedef enum {
  FORM_NAME,           // Only the name was read.
  FORM_CALL,           // In LLVM IR, MIR or C; or an op in its custom form.
  FORM_DECLARATION,    // In LLVM IR, where its operands have types and no values; or an asm label.
  FORM_GENERIC_OP,     // "rocdl.ballot"(%a) : (i1) -> i32
  FORM_CALL_INTRINSIC, // llvm.call_intrinsic, or an llvm.call, of a SITE_INTRINSIC.
  FORM_LABEL_CALL,     // In C, of a function whose asm label is the name.
  FORM_CONDITION,      // Of a SITE_MACRO, in an #if.
} SiteForm;

// Where its name stands. Each of the last three is a case of the one before.
typedef enum {
  QUOTING_NONE,
  QUOTING_IN_STRING,
  QUOTING_WHOLE_STRING,
  QUOTING_LINK_NAME, // That of a function in another language, as in an asm label.
} Quoting;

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
  // The names to look for where C++ may leave the namespace out, which only `bump` does.
  Map op_classes, other_names;
} DialectSpelling;

typedef VEC(DialectSpelling) DialectSpellings;

typedef struct {
  Span span;
  Type type; // TYPE_UNKNOWN for one that LLVM's intrinsics do not have, such as vector<8xf8E5M2>.
} WrittenType;

typedef VEC(WrittenType) WrittenTypes;

typedef struct {
  Presence presence; // Hidden where only its type is written, as in a declaration.
  Span span;         // All of it: `i32 noundef %a`, `%a`, `x + 1`.
  Span value_span;   // Without its type, attributes and keyword.
  WrittenType type;
  KnownValue value;
  const OpEnum *enumeration;           // Whose keywords it is written with, or null.
  const char *string;                  // Of a C literal, or of a metadata node that holds just one.
  const KnownValues *elements;         // Of a constant vector in IR, or null. A splat has one.
  const struct Definition *definition; // In MLIR, of its SSA name; may be null.
} SiteArgument;

typedef VEC(SiteArgument) SiteArguments;

typedef struct Site {
  const SourceFile *file;
  SiteKind kind;
  SiteForm form;
  const Subject *subject; // Null when the LLVM has no such name.

  const char *name;
  const DialectSpelling *dialect; // Of an op, class, record or binding.
  const char *member;             // What follows its name and a dot or `::`; may be null.
  int line, column;               // Of the name.
  Span name_span;                 // Without quotes, `@`, `int_` or a namespace.
  // The whole call or op, without the results' names: from `call`, `declare`, the op's name or the
  // first qualifier of a C++ name, to its last token. In FileCheck lines, to the end of the last.
  Span span;
  Quoting quoting;
  bool is_partial; // More may follow the name: a pattern, or another piece of a string.
  bool
      is_tentative; // It is a use only if the name is known, as "amdgpu.device" in a string is not.
  bool is_negated;  // In a NOT line, or in a test that expects a failure.

  // One for each slot of the subject. A call that gives another number has them as written.
  SiteArguments arguments;
  Span argument_list;          // Between the parentheses of a call or a declaration.
  const WrittenTypes *results; // Null when they are not written.
  bool is_complete;            // Nothing was cut short, or hidden by a pattern or a macro.

  TargetHints hints; // From the nearest place that names any: function, module, file, RUN line.
  ChosenTargets targets;
  Tool last_tool; // The furthest that any run gets, whether or not it names a chip.
  Reach reach;
  // Only the back end would refuse it, and it is in a device function that no kernel plainly calls.
  bool may_be_dropped;

  // What only some languages have; see details.h. These three are empty in the others,
  const struct IrStatement *statement;
  const struct CppName *cpp;
  const struct PythonName *python;
  // and these are null.
  const struct CheckPattern *pattern;
  const struct OpReading *op;
  const struct ParsedCall *parsed;
  const struct Watch *watch;
  const struct AsmInstruction *instruction;
} Site;

// Takes the sites of each file that has any. They come in no particular order, and each lasts only
// for its call, as does `scratch`. The first and the last function may be null.
typedef struct {
  void *context;
  void (*begin_file)(void *context, const SourceFile *file);
  void (*visit)(void *context, Arena *scratch, const Site *site);
  void (*end_file)(void *context, const SourceFile *file);
} SiteVisitor;

// For a dialect with this C++ namespace, such as "::mlir::ROCDL".
DialectSpelling dialect_spelling(Arena *arena, const char *name, const char *cpp_namespace);

// What the site's name stands for in the catalog's LLVM, or null. A binding's is the op's.
const Subject *site_subject_in(Arena *arena, Catalog *catalog, const Site *site);
// The C++ class that a class or a record names.
const char *site_class_name(const Site *site);

// The value of an argument that is an integer constant, or the slot's default if it is left out.
bool argument_integer(const SiteArgument *argument, const Slot *slot, int64_t *integer);
// That many, of which nothing is known.
SiteArguments hidden_arguments(Arena *arena, size_t count);
Types types_of_arguments(Arena *arena, const SiteArguments *arguments);

// With the name in that span of the file, and nothing else known.
Site site_named(Arena *arena, const SourceFile *file, SiteKind kind, Span name);

#endif
