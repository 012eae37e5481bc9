// Applies a Transition to a Site's arguments. This is the same for every language: it says what
// each slot of the new subject gets, and a writer in write/ then puts that in the site's own
// syntax.
//
// From LLVM 22 to 23, `aux` of rocdl.raw.ptr.buffer.load turns from an operand into an attribute.
// For a site that gives it the constant 2, its Move is MOVE_TO_CONSTANT with the value 2. In MLIR
// that is written `2`, and in C++ `builder.getI32IntegerAttr(2)`.
#ifndef MIGRATE_APPLY_H
#define MIGRATE_APPLY_H

#include "migrate/editor.h"

typedef enum {
  MOVE_SUPPLIED, // The slot is new, and a migration, a default or the op's types give its value.
  MOVE_MISSING,  // The slot is new, and nothing does. That is no harm if it may be left out.
  MOVE_KEPT,
  MOVE_TO_CONSTANT, // From an operand.
  MOVE_TO_OPERAND,  // From a constant.
} MoveKind;

typedef struct {
  MoveKind kind;
  size_t index; // Of `slot`.
  const Slot *slot;
  // Where it comes from; -1 and null for a new slot.
  int source;
  const Slot *old;
  const SiteArgument *given;

  KnownValue value;            // The integer that it gets, if that is known.
  const OpEnum *enumeration;   // Of which that is a case; or null.
  const OperandRule *widening; // Null unless it is an integer that gains bits.
  const char *why_missing;
} Move;

typedef VEC(Move) Moves;

// `arguments` has one for each old slot. It refuses the editor's site where no language could write
// the result: a value that may not be dropped, or that is not legal any more.
Moves apply_transition(Editor *editor, const SiteArguments *arguments);

// Whether the slot refuses a value that its source took.
bool value_is_lost(const Slot *old, const Slot *new, int64_t value);

#endif
