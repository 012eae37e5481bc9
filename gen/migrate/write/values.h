// The values that an edit needs, in LLVM IR, MLIR and C: constants, and integers made wider.
// Where it takes a statement, that goes before the current site's.
#ifndef MIGRATE_WRITE_VALUES_H
#define MIGRATE_WRITE_VALUES_H

#include "migrate/apply.h"

// "int __attribute__((ext_vector_type(8)))"; null for a type that is no vector.
const char *c_vector_type(Arena *arena, const BuiltinType *type);

// These return the text of the value, or null after refusing the site.
const char *make_constant(Editor *editor, const Move *move);
const char *make_wider(Editor *editor, const Move *move);

// The constant that a FileCheck variable was captured from. It is unknown unless the file's code
// has the site's op too, since a pass that made the constant may now make none.
KnownValue captured_constant(Editor *editor, Span value);

// The definitions of FileCheck variables, before the current site, that capture a constant which a
// pass made for an operand that is an attribute now. Each is returned once.
Spans stale_captures(Editor *editor);

// Removes the MLIR constants whose every mention was removed. Call it after the last site.
void remove_unused_constants(Editor *editor);

#endif
