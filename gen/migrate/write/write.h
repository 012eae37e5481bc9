// Moves the editor's current site from the old subject to the new one, or refuses it. A site that
// is in the new form already gets no edit. The subject's name is not their business, unless said.
#ifndef MIGRATE_WRITE_WRITE_H
#define MIGRATE_WRITE_WRITE_H

#include "diff/compare.h"
#include "lang/c/builder_call.h"
#include "migrate/editor.h"

// Why a site with `has_fallback` is listed, and never edited.
#define FALLBACK_REASON                                                                            \
  "the name may mean something else here, or the code may be meant for several LLVMs"

#define UNKNOWN_SYNTAX_REASON "it may use what changed, and only MLIR can parse it"

// mlir_op.c: an op in its custom or generic form.
void rewrite_op(Editor *editor);
// Whether an entry that its own op does not declare is an attribute of the other.
bool has_entry_of(const Instance *instance, const Format *other);

// mlir_unread.c: whether an op that could not be parsed has a word of what changed, or every use
// must change.
bool may_use_change(const Editor *editor, const OpText *text);

// mlir_pattern.c: an op in FileCheck lines.
void rewrite_pattern(Editor *editor);

// intrinsic_call.c: a call or a declaration of an intrinsic, whose symbol it also rewrites.
void rewrite_intrinsic_call(Editor *editor);
// builtin_call.c
void rewrite_builtin_call(Editor *editor);

// python.c: an op's function or class, whose name it also rewrites.
void rewrite_binding(Editor *editor);
// For a name that is put together: the first op that it may be and whose binding changes, or null.
const Transition *changed_binding_with_prefix(Editor *editor, const Comparison *comparison);

// enum.c
void rewrite_enum(Editor *editor, const EnumMove *move);

// cpp_builder.c: a call that builds any of these ops. Returns one whose builder changes, and
// if it can, one that the call fits.
typedef VEC(const Transition *) ConstTransitions;
const Transition *rewrite_builder_call(Editor *editor, const ConstTransitions *ops);

// cpp_class.c
// The arguments of a call that builds the op; and refuses another use that the change breaks.
void rewrite_op_class(Editor *editor);
// A call in a template or a macro. Returns the op to list the site under, or null.
const Transition *rewrite_op_parameter(Editor *editor, const Comparison *comparison);
// Whether the site is the `Op` of `builder.create<Op>(...)`.
bool is_builder_create(const Editor *editor);
void rewrite_builder_create(Editor *editor);

#endif
