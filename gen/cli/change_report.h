// Changes and their sites as JSON, for scripts and for the templates of `diff` and `bump`.
#ifndef CLI_CHANGE_REPORT_H
#define CLI_CHANGE_REPORT_H

#include "bump/compare.h"
#include "support/json.h"

// The public form: one entry for each change. `fixes` says that the edits were asked for.
json_t *changes_json(const Comparison *comparison, bool fixes);

typedef struct {
  bool by_sites; // Changes that hit nothing are folded away.
  bool in_full;  // No list of names is cut short.
} GroupOptions;

// For a person: the changes with one cause together.
json_t *change_groups_json(const Comparison *comparison, GroupOptions options);

#endif
