// Pieces of text that several reports, and the command line's own messages, have in common.
#ifndef REPORT_WORDING_H
#define REPORT_WORDING_H

#include "check/finding.h"

// Text from the inputs, with the characters that would steer a terminal made visible.
const char *printable_text(Arena *arena, const char *text);
const char *severity_text(Arena *arena, Severity severity, bool has_colour);
// "1 change", "2 changes".
const char *counted_text(Arena *arena, size_t count, const char *noun);
const char *skipped_text(Arena *arena, const SkippedRule *skipped);
// Review tools know a file by its path from the repository's root, where CI jobs start.
const char *review_path(Arena *arena, const char *path);
const char *percent_encoded(Arena *arena, const char *text, bool (*is_special)(unsigned char));

#endif
