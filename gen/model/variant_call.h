// How a variant is called in each language: a text with holes, and what may fill them.
//
//   ${result} = rocdl.mfma.f32.4x4x1f32 ${a}, ${b}, ${c}, ${cbsz}, ${abid}, ${blgp} : (...) -> ...
//
// A hole has the name of an operand or an immediate. `${result}` is the value that the statements
// define, and `${label}` is that name without its `%`, for naming the constants before it.
#ifndef MODEL_VARIANT_CALL_H
#define MODEL_VARIANT_CALL_H

#include "support/text.h"

typedef enum { CALL_FORM_LLVM, CALL_FORM_ROCDL, CALL_FORM_HIP, CALL_FORM_COUNT } CallForm;

// One that takes a run-time value.
typedef struct {
  int param;
  const char *type; // As the language writes it, with no header.
} CallOperand;

// One that the variant leaves free.
typedef struct {
  int param;
  int64_t default_value;
  Strings spellings; // By value, from 0. Null for a value that it cannot have.
} CallImmediate;

typedef struct VariantCall {
  const char *callee;     // The symbol, the op or the builtin.
  const char *text;       // Whole statements, one a line.
  const char *expression; // Of a builtin: the call alone. Else null.
  const char *result;     // Its type, or null.
  VEC(CallOperand) operands;
  VEC(CallImmediate) immediates;
} VariantCall;

// "llvm", "rocdl" or "hip".
static inline const char *call_form_name(CallForm form) {
  static const char *const names[] = {"llvm", "rocdl", "hip"};
  return names[form];
}

#endif
