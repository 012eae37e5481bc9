// PCRE2 patterns, with a bound on the work that one match may take.
#ifndef SUPPORT_REGEX_H
#define SUPPORT_REGEX_H

#include "support/diagnostics.h"

// Holds its latest match, and lives as long as the arena.
typedef struct Regex Regex;

typedef enum {
  REGEX_SEARCH = 0,
  REGEX_WHOLE = 1, // Must match the whole subject.
} RegexFlags;

// Errors, now and when a match runs away, are reported at `location`, where the pattern was
// written.
Regex *regex_compile(Arena *arena, const char *pattern, unsigned flags, Location location,
                     Diagnostics *diagnostics);

// A match that runs away adds one error, and the pattern matches nothing from then on.
bool regex_match(Regex *regex, const char *subject);
bool regex_match_from(Regex *regex, Slice subject, size_t offset);

// Parts of the latest match; `data` is null for a group that took no part. Group 0 is the whole.
Slice regex_group(const Regex *regex, int number);
Slice regex_named_slice(const Regex *regex, const char *name);
// A copy of the named group, or null.
const char *regex_named(Arena *arena, const Regex *regex, const char *name);
Strings regex_group_names(Arena *arena, const Regex *regex);

#endif
