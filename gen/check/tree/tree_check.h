// Checks an LLVM tree against itself.
#ifndef CHECK_TREE_TREE_CHECK_H
#define CHECK_TREE_TREE_CHECK_H

#include "check/rule.h"
#include "model/built_files.h"
#include "model/model.h"

// Applies every rule that is not off.
void check_tree(const Model *model, const BuiltFiles *built, const RuleSettings *settings,
                Report *report);

// The rest is for the rules themselves.

// What a rule may lack, and is then skipped.
typedef enum {
  NEEDS_ROCDL = 1,
  NEEDS_BUILTINS = 2,
  NEEDS_HEADER = 4,
  NEEDS_CONVERSIONS = 8,
  NEEDS_PREFIXES = 16,
} TreeInput;

struct TreeCheck {
  Arena *arena;
  const Model *model;
  const Dialect *rocdl;
  const BuiltFiles *built;
  const Rule *rule; // The one being applied.
  Report *report;
  // Filled when first needed.
  Map permitted_targets;
  Strings enum_names;
};

extern const RuleGroup op_signature_rules, op_immediate_rules, op_effect_rules, builtin_rules,
    intrinsic_rules, built_rules, coverage_rules;

// Adds a finding of the current rule. It can be filled in further until the next is added.
Finding *check_report(TreeCheck *check, const char *subject, Location location, const char *format,
                      ...) PRINTF_LIKE(4);
void finding_relate(Finding *finding, const Intrinsic *intrinsic);

// "parameter 3 (cbsz)", "parameter 0"
const char *parameter_text(Arena *arena, const Intrinsic *intrinsic, size_t position);
// "parameters 3, 4"
const char *parameters_text(Arena *arena, const Strings *positions);

#endif
