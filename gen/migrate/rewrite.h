// Moves the editor's current site from the old subject to the new one, or refuses it. A site that
// is in the new form already gets no edit. The subject's name is not their business, unless said.
#ifndef MIGRATE_REWRITE_H
#define MIGRATE_REWRITE_H

#include "diff/compare.h"
#include "migrate/editor.h"
#include "syntax/cpp_call.h"
#include "syntax/parse.h"

// Why a use with `is_adaptive` is listed, and never edited.
#define ADAPTIVE_REASON "this code may mean something else, or serve several LLVMs"

// rewrite_op.c: an op in its custom or generic form.
void rewrite_op(Editor *editor);
// Whether an entry that its own op does not declare is an attribute of the other.
bool has_entry_of(const Instance *instance, const Format *other);

// rewrite_pattern.c: an op in FileCheck lines.
void rewrite_pattern(Editor *editor, Arena *arena, const OpText *text);

// rewrite_call.c: a call or a declaration of an intrinsic, whose symbol it also rewrites.
void rewrite_intrinsic_call(Editor *editor);
void rewrite_builtin_call(Editor *editor);

// rewrite_python.c: a use of an op's function or class, whose name it also rewrites.
void rewrite_binding(Editor *editor);
// For a name that is put together: the first op that it may be and whose binding changes, or null.
const Transition *changed_binding_with_prefix(Editor *editor, const Comparison *comparison);

// rewrite_enum.c
void rewrite_enum(Editor *editor, const EnumMove *move);

// rewrite_builder.c: a call that builds any of these ops. Returns one whose builder changes, and
// if it can, one that the call fits.
typedef VEC(const Transition *) ConstTransitions;
const Transition *rewrite_builder_call(Editor *editor, const ConstTransitions *ops);

// rewrite_cpp.c
// The arguments of a call that builds the op; and refuses another use that the change breaks.
void rewrite_op_class(Editor *editor);
// A call in a template or a macro. Returns the op to list the site under, or null.
const Transition *rewrite_op_parameter(Editor *editor, const Comparison *comparison);
// Whether the site is the `Op` of `builder.create<Op>(...)`.
bool is_builder_create(const Editor *editor);
void rewrite_builder_create(Editor *editor);

#endif
