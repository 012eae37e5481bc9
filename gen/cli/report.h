// Prints the report of `check` to stdout, in each of its formats.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "check/finding.h"
#include "cli/cli.h"

// report_text.c
void report_print_text(Arena *arena, const Report *report, bool grouped);

// report_data.c
void report_print_json(Arena *arena, const Report *report);
void report_print_github(Arena *arena, const Report *report);
// Review tools know a file by its path from the repository's root, where CI jobs start.
const char *review_path(Arena *arena, const char *path);
const char *percent_encoded(Arena *arena, const char *text, bool (*is_special)(unsigned char));
const char *skipped_text(Arena *arena, const SkippedRule *skipped);

// report_sarif.c
// `report` and `llvm` are null for a run that failed before it had any.
void report_print_sarif(Arena *arena, const Report *report, const char *llvm,
                        const Diagnostics *diagnostics);

#endif
