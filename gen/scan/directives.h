// The preprocessor directives of a C file, and the conditions in them.
#ifndef SCAN_DIRECTIVES_H
#define SCAN_DIRECTIVES_H

#include "syntax/use.h"

typedef struct {
  size_t offset;    // Of its `#`.
  const char *name; // "if", "define"
  const char *text; // The rest, on one line and without comments.
} Directive;

typedef VEC(Directive) Directives;

Directives directives_read(Arena *arena, Slice text);

typedef struct {
  Liveness defined;
  // What follows its name in the #define, parameters included; null when that is not known.
  const char *definition;
  bool follows_target; // It was set under a condition on the target.
} Macro;

// What a condition may ask.
typedef struct {
  void *context;
  Macro (*macro)(void *context, const char *name);
  Liveness (*has_builtin)(void *context, const char *name);
} ConditionScope;

// LIVE_MAYBE when it depends on what is not known, or cannot be read.
Liveness condition_evaluate(const ConditionScope *scope, const char *text);

#endif
