// Moves the editor's current site from the old subject to the new one, or refuses it. A site that
// is in the new form already gets no edit. The subject's name is not their business, unless said.
#ifndef BUMP_REWRITE_H
#define BUMP_REWRITE_H

#include "bump/editor.h"
#include "syntax/parse.h"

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

// rewrite_cpp.c
// Refuses a use of an op's class that the change breaks: C++ arguments are never rewritten.
void judge_op_class(Editor *editor);
// Whether the site is the `Op` of `builder.create<Op>(...)`.
bool is_builder_create(const Editor *editor);
void rewrite_builder_create(Editor *editor);

#endif
