// Checks an LLVM tree against itself.
#ifndef CHECK_TREE_CHECK_H
#define CHECK_TREE_CHECK_H

#include "check/rule.h"
#include "model/model.h"

// What a rule may lack, and is then skipped.
typedef enum {
  NEEDS_ROCDL = 1,
  NEEDS_BUILTINS = 2,
} TreeInput;

// Applies every rule that is not off.
void check_tree(const Model *model, const RuleSettings *settings, Report *report);

// The rest is for the rules themselves.

struct TreeCheck {
  Arena *arena;
  const Model *model;
  const Dialect *rocdl;
  const Rule *rule; // The one being applied.
  Report *report;
};

extern const RuleGroup coverage_rules;

// Adds a finding of the current rule. It can be filled in further until the next is added.
Finding *check_report(TreeCheck *check, const char *subject, Location location, const char *format,
                      ...) PRINTF_LIKE(4);

#endif
