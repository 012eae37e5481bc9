// A C++ call that builds an op: `Op::create(builder, loc, ...)`, `builder.create<Op>(loc, ...)` or
// `rewriter.replaceOpWithNewOp<Op>(old, ...)`.
#ifndef LANG_C_BUILDER_CALL_H
#define LANG_C_BUILDER_CALL_H

#include "lang/c/expression.h"

typedef enum {
  CALL_NONE,
  CALL_STATIC,  // Op::create, whose first argument is the builder.
  CALL_METHOD,  // create<Op> or createOrFold<Op>
  CALL_REPLACE, // replaceOpWithNewOp<Op>
  CALL_BUILD,   // Op::build, which takes the builder and a state.
} CppCallForm;

typedef struct {
  CppCallForm form;
  size_t open;        // Its parenthesis.
  TokenRange builder; // Empty when it cannot be told from what stands before it.
  bool is_pointer;
  VEC(CppExpression) arguments;
  bool is_complete; // No macro or pack hides a comma.
} CppCall;

// One way to take a call's arguments for those of one of an op's builders.
typedef struct {
  size_t first_type, first_argument; // Among the call's arguments.
  bool has_location;                 // Just before `first_type`.
  bool is_plain;                     // It gives plain values, and not attributes.
  bool is_collective;                // All operands are one list, and all attributes another.
  const Strings *custom;             // The hand-written builder, or null.
} CppReading;

typedef VEC(CppReading) CppReadings;

// `name` is the class with its qualifiers.
CppCallForm cpp_call_form(const Tokens *tokens, TokenRange name);
CppCall cpp_call_at(const CppCode *code, TokenRange name);
// All that the arguments' number and types allow.
CppReadings cpp_call_readings(const CppCode *code, const CppCall *call, const Op *op);

#endif
