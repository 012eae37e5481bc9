// The kinds of value that an operand takes. See docs/operands.md.
//
// A kind says what is legal: named values, in the whole operand or in bit fields, each on some
// chips. From that comes a flat list of faults, which is all that `check`, the C tables and the
// dialect look at. DPP's `row_bcast:15`, legal on gfx8 and gfx9, gives the fault "0x142 on any
// other chip".
#ifndef MODEL_IMMEDIATE_H
#define MODEL_IMMEDIATE_H

#include "model/chip.h"
#include "model/intrinsic.h"
#include "model/measurement.h"
#include "model/target_hint.h"

// Ordered. A fact from another LLVM than the one that is read makes it only perhaps refused.
typedef enum { TAKEN, PERHAPS_REFUSED, REFUSED } Acceptance;

// What LLVM does with something illegal.
typedef struct {
  Acceptance by_llc, by_clang;
  Acceptance by_verifier; // llc runs it too, so it is never more than `by_llc`.
  bool is_stated;         // Else it is as for the enclosing field or kind.
} Refusal;

// For what the measured LLVMs refuse from this major version on; 0 for none.
Acceptance acceptance_since(const Measurement *measurement, int major);

typedef struct {
  Interval values;
  const char *name; // May be null.
  bool is_numbered; // The name is followed by a number, which counts from `first`.
  int64_t first;
  Chips chips;
  Refusal refusal; // On the other chips.
} KindValue;

enum { WHOLE_OPERAND = 0 };

typedef struct {
  const char *name; // May be null.
  int low, width;   // The width may be WHOLE_OPERAND.
  Chips chips;
  VEC(KindValue) values; // Empty when any will do.
  Refusal refusal;
} KindField;

// The bits, read as a number, lie in `values`.
typedef struct {
  int low, width;
  Interval values;
  Chips chips;
  Refusal refusal;
  const char *reason;     // "is row_bcast:15, which gfx10 and later lack"
  const KindField *field; // Null for bits that are in no field.
} KindFault;

typedef struct OperandKind {
  const char *name, *summary;
  VEC(KindField) fields;
  int number; // Its place in Model.kinds.
  bool is_signed;
  Refusal refusal;
  Chips lenient;            // Those on which llc refuses nothing.
  Intervals address_spaces; // Of a pointer; empty when any will do.
  Strings strings;          // Of metadata, which must be a node with one of these.
  VEC(KindFault) faults;
} OperandKind;

typedef VEC(OperandKind *) OperandKinds;

const OperandKind *kind_named(const OperandKinds *kinds, const char *name);

// The low bits of the value, extended with their sign or with zeros.
int64_t integer_narrow(int64_t value, int bits, bool is_signed);
// The part of the value that the fault is about.
int64_t kind_fault_bits(const KindFault *fault, int64_t value);
// The value as the kind reads an operand with so many bits.
int64_t kind_value(const OperandKind *kind, int64_t written, int bits);
// The worst fault that a value has on the chip, or null. With no chip, the mildest of any chip's.
const KindFault *kind_fault(const OperandKind *kind, int64_t value, const Chips *chips,
                            const Chip *chip, bool in_clang);
Acceptance refusal_in(Refusal refusal, bool in_clang);
// The first tool that is sure to refuse it; else the back end.
Tool refusing_tool(Refusal refusal, bool in_clang);
// Nothing is sure of a chip that was never measured.
Acceptance kind_acceptance(const KindFault *fault, const Chip *chip, bool in_clang);
// `preferred` if every chip takes it, else the first value that every chip takes.
int64_t kind_example(const OperandKind *kind, int64_t preferred);
// From the least to the largest that a kind without bit fields takes; empty for another kind.
Intervals kind_range(Arena *arena, const OperandKind *kind);

#endif
