// The rule table, which drives `check`, `rules` and docs/rules.md.
#ifndef CHECK_RULE_H
#define CHECK_RULE_H

#include "check/finding.h"
#include "model/builtin.h"
#include "model/config.h"

typedef struct TreeCheck TreeCheck;
typedef struct BoundCall BoundCall;

typedef struct {
  const char *name; // Public, and kept for ever.
  Severity severity;
  const char *summary;     // One line.
  const char *explanation; // A paragraph of Markdown: what it looks for, and what comes of it.
  const char *advice;      // What to do, for findings that have no advice of their own.

  // Of a rule about the tree: a set of TreeInput, and one of the functions that can apply it.
  unsigned needs;
  void (*run)(TreeCheck *check);
  void (*run_on_call)(TreeCheck *check, const BoundCall *bound);
  void (*run_on_builtin)(TreeCheck *check, const Builtin *builtin);
} Rule;

// One section of the table.
typedef struct {
  const char *title;
  const Rule *rules; // Ends with a null name.
  bool about_uses;   // Else it is about the tree.
} RuleGroup;

// Ends with null.
extern const RuleGroup *const rule_groups[];

// Null when there is none. `group` may be null.
const Rule *rule_find(const char *name, const RuleGroup **group);
const Rule *rule_find_or_report(const char *name, Location location, Diagnostics *diagnostics);
Strings rule_names(Arena *arena);

// Reports the settings that name no rule.
bool rule_settings_check(const RuleSettings *settings, Diagnostics *diagnostics);
bool rule_is_off(const RuleSettings *settings, const char *name);
Severity rule_severity(const RuleSettings *settings, const Rule *rule);

// Drops the findings of rules that are off, regrades those that the settings name, gives each its
// advice, and sorts them by place.
void rules_finish_report(const RuleSettings *settings, Report *report);

#endif
