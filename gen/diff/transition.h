// What becomes of one intrinsic, op or builtin: its successor, and where each slot goes.
#ifndef DIFF_TRANSITION_H
#define DIFF_TRANSITION_H

#include "diff/change.h"
#include "model/migration.h"

typedef struct {
  const Subject *old;
  const Subject *new; // Null when nothing is sure to take its place.
  Migrations migrations;
  // Whether `sources` is known. If so, it has the old slot of each new one, or -1.
  bool is_mapped;
  Ints sources;
  // Why an op may refuse the types that it was given, where no intrinsic had settled them; or null.
  const char *narrowing;
  Changes changes;
} Transition;

// Those that are about the subject or its intrinsic.
Migrations migrations_for(Arena *arena, const Migrations *all, const Subject *subject);

// Sets `sources`, given both subjects and the migrations.
void transition_map_slots(Arena *arena, Transition *transition);

// The new slot that the old one becomes, or -1.
int transition_target(const Transition *transition, int old_slot);
// Whether the slots are as many, and in the same order.
bool transition_keeps_slots(const Transition *transition);
// The same without an op's attributes.
bool transition_keeps_operands(const Transition *transition);
// Whether one text may be of both the old op and the new, and mean other operands in each.
bool transition_is_ambiguous(const Transition *transition);
// What a migration says about the slot, or null.
const OperandRule *transition_rule(const Transition *transition, OperandRuleKind kind,
                                   const Slot *slot);
// The rule whose text has the old slot's in it, or null.
const OperandRule *transition_rule_using(Arena *arena, const Transition *transition,
                                         const Slot *old);
// Whether an op is now written as another one, or as one of another dialect.
bool transition_recasts(const Transition *transition);
// The value for a new slot that has no source: a migration's, else its default.
bool transition_added_value(const Transition *transition, const Slot *slot, int64_t *value);
// The rule for widening an old slot into this new one, or null.
const OperandRule *transition_widening(const Transition *transition, int new_slot);
bool transition_has_change(const Transition *transition, ChangeKind kind);
// Whether an op may be written in another way, besides its name.
bool transition_changes_text(const Transition *transition);
// Whether an op may refuse a type that it took for the value, although LLVM took it too.
bool transition_narrows(const Transition *transition, const OpValue *old, const OpValue *new);
// Whether C++ that suits the old slot, or that calls an op's old builder, may not suit the new.
bool slot_changes_in_cpp(const Slot *old, const Slot *new);
bool builder_changes(const Transition *transition);

#endif
