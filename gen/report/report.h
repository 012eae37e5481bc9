// Writes what `check`, `diff` and `bump` found to a stream, an item at a time. No report is held in
// memory as text or as JSON.
//
//   findings_*.c   a Report of `check`, as text, JSON, SARIF or GitHub's commands
//   changes_*.c    a Comparison of `diff` or `bump`, as text, JSON or Markdown
//   sections.h     which changes and lines a person sees, and in what order
//   json_stream.h  a JSON document that is written as it is made
//
// For example, a Finding of the rule `use-unknown-name` at a.ll:1:15 becomes one of these:
//
//   a.ll:1:15: error: there is no intrinsic llvm.amdgcn.x [use-unknown-name]
//   ::error file=a.ll,line=1,col=15,title=use-unknown-name::there is no intrinsic llvm.amdgcn.x
//   {"rule": "use-unknown-name", "severity": "error", "file": "a.ll", "line": 1, ...}
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "check/finding.h"
#include "diff/compare.h"

#include <stdio.h>

typedef struct {
  bool groups; // Like findings are written as one.
  bool has_colour;
} TextStyle;

void write_findings_text(FILE *out, Arena *arena, const Report *report, TextStyle style);
// The last lines of that.
void write_findings_totals(FILE *out, const Report *report);
void write_findings_json(FILE *out, const Report *report);
// The skipped rules and the totals go to `log`.
void write_findings_github(FILE *out, FILE *log, const Report *report);
// `report` and `llvm` are null for a run that failed before it had any.
void write_findings_sarif(FILE *out, Arena *arena, const Report *report, const char *llvm,
                          const Diagnostics *diagnostics);

typedef struct {
  bool has_sources; // They were read, so the changes have their hits.
  bool lists_all;   // Nothing is left out or cut short.
} DiffOptions;

// What a bump did to files.
typedef struct {
  bool is_written; // Else its edits are only in a patch.
  Strings edited, refreshed;
} BumpResult;

void write_changes_text(FILE *out, const Comparison *comparison, DiffOptions options);
// Unless it lists all, it fits the body of a pull request.
void write_changes_markdown(FILE *out, const Comparison *comparison, DiffOptions options);
// `bump` is null for `diff`.
void write_changes_json(FILE *out, const Comparison *comparison, const BumpResult *bump);
// The lines that are left to a person, and the totals.
void write_bump_summary(FILE *out, const Comparison *comparison, const BumpResult *bump);

#endif
