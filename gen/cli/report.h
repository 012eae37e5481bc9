// Prints the report of `check` to stdout, in each of its formats.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "check/finding.h"
#include "cli/cli.h"

// report_text.c
void report_print_text(Arena *arena, const Report *report, bool grouped);

// report_data.c
void report_print_json(const Report *report);
void report_print_sarif(Arena *arena, const Report *report);
void report_print_github(Arena *arena, const Report *report);

#endif
