// The walk over a C file's functions: what functions.c and body.c share.
#ifndef LANG_C_WALK_H
#define LANG_C_WALK_H

#include "lang/c/c.h"

typedef struct Function {
  TokenRange body;
  bool is_overloaded, is_called;
  bool is_kept; // It outlasts the optimizer: it is no device function, or a kernel calls it.
  VEC(struct Function *) callees;
} Function;

typedef struct {
  Arena *arena;
  const Tokens *tokens;
  const Map *labels;
  BuiltinCalls calls;
  size_t next_call;      // The first use that is not before the walk.
  int conditional_depth; // Of `#if`.
  bool pragma_sets_target, in_kernel;
  Function *current;
  bool follows_calls;   // Else what has no use is passed over.
  Map macros;           // The function-like ones.
  Map switching_macros; // Those that may drop their arguments.
  Map functions_by_name;
  VEC(Function *) functions;
} Walker;

// functions.c
// Returns whether the token belongs to a directive.
bool c_note_directive(Walker *walker, size_t index);
void c_note_call(Walker *walker, size_t index);
// Whether it starts a call of a builtin, a call through a label, or an asm statement.
bool c_is_use(const Walker *walker, size_t index);

// body.c
// `parameters` and `brace` are the opening brackets.
void c_walk_body(Walker *walker, size_t parameters, size_t brace, Reach reach);

#endif
