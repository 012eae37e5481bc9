// Conditions in C, as `#if` reads them: names are macros, and any value may be unknown.
#ifndef SYNTAX_CONDITION_H
#define SYNTAX_CONDITION_H

#include "support/text.h"

// Ordered, so that "and" is the least and "or" the greatest.
typedef enum { LIVE_NO, LIVE_MAYBE, LIVE_YES } Liveness;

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
  Liveness (*has_builtin)(void *context, const char *name); // May be null.
} ConditionScope;

// LIVE_MAYBE when it depends on what is not known, or cannot be read.
Liveness condition_evaluate(const ConditionScope *scope, const char *text);

#endif
