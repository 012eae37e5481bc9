// The walk over a C file's functions: what c_functions.c and c_body.c share.
#ifndef SCAN_C_WALK_H
#define SCAN_C_WALK_H

#include "scan/source.h"

typedef struct {
  size_t first_use, end_use;
  bool is_overloaded, is_called;
} Function;

typedef struct {
  Source *source;
  const Tokens *tokens;
  size_t next_use;
  int conditional_depth; // Of `#if`.
  bool pragma_sets_target;
  bool follows_calls;   // Else what holds no use is passed over.
  Map macros;           // The function-like ones.
  Map switching_macros; // Those that may drop their arguments.
  Map functions_by_name;
  VEC(Function *) functions;
} Walker;

// c_functions.c
// Returns whether the token belongs to a directive.
bool c_note_directive(Walker *walker, size_t index);
void c_note_call(Walker *walker, size_t index);
// The builtin whose name is this token, or null. The index may only grow.
Use *c_use_at(Walker *walker, size_t index);

// c_body.c
// `parameters` and `brace` are the opening brackets.
void c_walk_body(Walker *walker, size_t parameters, size_t brace, Reach reach);

#endif
