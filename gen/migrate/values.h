// The values that an edit needs, in LLVM IR, MLIR and C: constants, and integers made wider.
// Where it takes a statement, that goes before the current site's.
#ifndef MIGRATE_VALUES_H
#define MIGRATE_VALUES_H

#include "migrate/editor.h"

// "int __attribute__((ext_vector_type(8)))"; null for a type that is no vector.
const char *c_vector_type(Arena *arena, const BuiltinType *type);

// These return the text of the value, or null after refusing the site.
const char *make_constant(Editor *editor, const Slot *slot, int64_t value);
// `operand` is the source of the new slot, which has a transition_widening().
const char *make_wider(Editor *editor, int new_slot, const UseOperand *operand);

// The constant that a FileCheck variable was captured from. It is unknown unless the file's code
// has the site's op too, since a pass that made the constant may now make none.
KnownValue captured_constant(Editor *editor, Span value);

// Refuses the site unless a migration lets the old slot go with this value.
bool check_dropped(Editor *editor, const Slot *slot, const UseOperand *operand);
// Notes that an edit removes this mention of a value.
void record_removed_mention(Editor *editor, const UseOperand *operand);
// Removes the MLIR constants whose every mention was removed. Call it after the last site.
void remove_unused_constants(Editor *editor);

#endif
