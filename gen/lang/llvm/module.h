// The scan of an LLVM IR or MIR file: what find.c and function.c share.
#ifndef LANG_LLVM_MODULE_H
#define LANG_LLVM_MODULE_H

#include "lang/llvm/call.h"

typedef struct {
  Span text;          // From `define` to the closing brace.
  bool is_controlled; // See IrStatement.
} Function;

typedef struct {
  const char *chip;
  int wave;
  bool adds_instructions, convergent;
} Attributes;

typedef struct {
  uint32_t start, reach; // See read_through().
} Statement;

// The file is never tokenized whole: most of its lines are FileCheck's, or have no site.
typedef struct {
  Scan *scan;
  Slice text;
  Tokens tokens; // Of the latest statement.
  VEC(Statement) statements;
  VEC(Function) functions; // Those that have any of them.
  Map groups;              // "#0" to its Attributes.
  Map definitions;         // "!0" or "@f" to the start of the line that defines it.
  Map called;              // The symbols of the intrinsics that it calls.
  Map hints;               // Functions for one target share them.
  const char *subarch;
} Module;

// What a function says of all the calls in it.
typedef struct {
  TargetHints hints;
  Reach reach;
  bool is_controlled;
  const char *convention, *uncontrolled_callee;
  Map parameters; // From a name to its Origin.
} Caller;

// find.c
Span line_from(Slice text, size_t start);
// Makes it the latest statement, and returns the end of its last line.
size_t read_statement(Module *module, size_t start);
// Adds what the latest statement says, itself or through its groups.
void read_attributes(const Module *module, Attributes *attributes);

// function.c. Both change the latest statement, and allocate in its arena.
Caller read_caller(Module *module, const Function *function);
void complete_call(Module *module, const Caller *caller, Site *site, IrStatement *statement);
// The targets of a function with these attributes.
TargetHints hints_of(Module *module, const Attributes *attributes);

#endif
