// The parts of a Site that only some languages have.
#ifndef SITE_DETAILS_H
#define SITE_DETAILS_H

#include "model/python_binding.h"
#include "site/site.h"
#include "support/libclang_calls.h"
#include "syntax/parse.h"

#define CONVERGENCE_TAG "convergencectrl"
#define CONVERGENCE_PREFIX "llvm.experimental.convergence."

// FileCheck

typedef struct {
  const char *prefix;    // "CHECK", "GFX942"
  const char *directive; // "", "SAME", "NEXT", "DAG", "NOT", "LABEL", "COUNT-4"
  Span line;             // The whole line, with its line end.
  Span pattern;          // After the colon, without blanks at either end.
} CheckLine;

typedef VEC(CheckLine) CheckLines;

typedef struct CheckPattern {
  CheckLines lines;            // The one that has the name, then the SAME lines that continue it.
  CheckLines other_same_lines; // Those of other prefixes, which continue it in some runs.
} CheckPattern;

// LLVM IR and MLIR

// `range(i32 0, 64)` or `range <i32, 0, 64>`: half open, and it may wrap.
typedef struct {
  bool present;
  int bits;
  int64_t lower, upper;
} ValueRange;

// Whether a value of LLVM IR is a parameter of the function that it is used in.
typedef enum { ORIGIN_UNKNOWN, ORIGIN_OTHER, ORIGIN_PARAMETER, ORIGIN_INREG_PARAMETER } Origin;

typedef struct {
  Origin origin;
  bool is_inreg, has_range;
  const char *convention; // Where it is a function that the file has.
} IrArgument;

typedef struct IrStatement {
  size_t start; // Before the results' names and LLVM's `tail`.
  bool has_start;
  // In LLVM IR its parameters. In MLIR, from the colon on, if no wildcard hides a parameter.
  Span function_type;
  Strings entries; // The names in its dictionaries, in MLIR.
  Bundles bundles;
  ValueRange range;
  bool in_controlled_function; // That has a call with a convergencectrl bundle, or makes a token.

  // The rest is of LLVM IR alone.
  IrArgument *arguments;
  const char *convention; // Of its function; may be null.
  bool is_followed;       // By another instruction than `unreachable`.
  // On a controlled function's first site: a convergent function that it calls without a token.
  const char *uncontrolled_callee;
  // Of a declaration: whether the file calls it, or does not. Neither is set in a FileCheck line.
  bool is_called, is_unused;
} IrStatement;

// What an SSA name of MLIR stands for.
typedef struct Definition {
  KnownValue value;
  Span statement; // Of an integer constant.
  const KnownValues *elements;
  int bits; // Of the integer type that the statement ends with; else 0.
} Definition;

// An op, as its subject's format reads it.
typedef struct OpReading {
  const Format *format;
  OpText text;
  Parse parse;    // Empty for the FileCheck lines of a bump, which has more to choose readings by.
  bool is_faulty; // It does not parse, although all of the format is understood.
  // How many operands a faulty op shows, or -1.
  int operand_count;
} OpReading;

// C++

typedef struct {
  const char *name; // May hold `*`.
  const DialectSpelling *dialect;
  bool is_qualified, is_implied;
} ClassName;

typedef VEC(ClassName) ClassNames;

typedef struct CppName {
  bool is_qualified;     // It is written with `mlir::`.
  bool is_implied;       // Its namespace is left out or has another name, so it may be no use.
  const char *passed_to; // What is given this class, and may build it unseen.
  // Of a SITE_OP_PARAMETER: the classes that it is given. With `is_partial` there may be more.
  ClassNames instances;
} CppName;

// A call or an asm statement that libclang reached, for one target.
typedef struct ParsedCall {
  const ClangArgument *arguments;
  const char *chain;   // The calls or instantiations that lead to it; may be null.
  const char *refusal; // Clang's own error about it, or null.
  bool is_repeat;      // An earlier one has the same place.
} ParsedCall;

// Inline assembly

typedef struct AsmInstruction {
  // As the assembler gets it: one instruction, with no label or comment, its escapes resolved and
  // its blanks single. Placeholders and macros are left as they are written.
  const char *text;
  bool has_placeholders; // `%0`, `%[name]` or `%=`; in IR `$0` or `${0:x}`.
  bool has_hidden_part;  // A macro of C or of the assembler, or an #if, has a say in the text.
  bool is_ptx;
  bool is_in_amd_file; // The file itself shows that it is for AMD's chips.
  bool is_unassembled; // It is in a test whose RUN lines only print it.
  int statement_line;  // That of `asm`.
} AsmInstruction;

// Python

typedef struct {
  const char *keyword; // May be null.
  SiteArgument argument;
} PythonArgument;

typedef VEC(PythonArgument) PythonArguments;

// The arguments of a call, beside the parameters of a binding.
typedef struct {
  const char *problem; // Why Python would refuse the call; null when it would not, as far as known.
  const PythonArgument **arguments; // For each parameter; null for one that is not given.
} PythonCall;

// How a place can name MLIR's module `ir`.
typedef struct {
  const char *name;    // Null when it cannot.
  const char *import;  // The statement that this takes first, or null.
  size_t import_start; // Where that goes.
} IrModule;

typedef struct PythonName {
  PythonBinding binding;
  bool is_alias; // Another name is written for it.
  // `try` or `hasattr` copes with its absence, or it may mean something else.
  bool has_fallback;
  const char *passed_to; // What is given this binding, and may call it unseen.
  // Of a call.
  PythonArguments written;
  PythonCall call;
  IrModule ir;
} PythonName;

#endif
