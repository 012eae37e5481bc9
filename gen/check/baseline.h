// Findings that a project accepts. An entry names no line, so that it survives edits around it.
#ifndef CHECK_BASELINE_H
#define CHECK_BASELINE_H

#include "check/rule.h"

typedef struct {
  const char *rule, *subject, *detail;
  // Of a use: its file, from the baseline's folder, and the words of its line. The words only
  // choose among uses that are otherwise alike, so the line may change.
  const char *file, *code;
  Location location;
  bool matched;
} BaselineEntry;

typedef struct {
  Arena *arena;
  const char *directory; // Absolute.
  VEC(BaselineEntry) entries;
} Baseline;

// What a run looked at. Entries about anything else are neither stale nor replaced.
typedef struct {
  const Strings *paths; // Empty for a check of the tree.
  const RuleSettings *settings;
  const Report *report;
} BaselineScope;

extern const RuleGroup baseline_rules;

// An empty one, for a file at this path.
Baseline baseline_create(Arena *arena, const char *path);
bool baseline_read(Baseline *baseline, const char *path, Diagnostics *diagnostics);
bool baseline_write(Baseline *baseline, const char *path, Diagnostics *diagnostics);

// Replaces the entries in the scope with its findings.
void baseline_update(Baseline *baseline, const BaselineScope *scope);
// Takes the findings that have an entry out of the report; an entry stands for one.
void baseline_apply(Baseline *baseline, Report *report);
// After that, adds a finding for each entry in the scope that stood for none.
void baseline_report_stale(const Baseline *baseline, const BaselineScope *scope, Report *report);

#endif
