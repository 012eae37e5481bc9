#include "support/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MATCH_STEP_LIMIT = 2000000, MATCH_HEAP_LIMIT_KIB = 64 * 1024 };
// Compiling to machine code costs about as much as it saves in this many matches.
enum { MATCHES_BEFORE_JIT = 200 };

struct Regex {
  pcre2_code *code;
  pcre2_match_data *match;
  pcre2_match_context *limits;
  const char *subject;
  size_t match_count;
  int group_count;
  bool ran_away;
  Location location;
  Diagnostics *diagnostics;
};

static void release(void *object) {
  Regex *regex = object;
  pcre2_match_context_free(regex->limits);
  pcre2_match_data_free(regex->match);
  pcre2_code_free(regex->code);
}

static const char *describe(Arena *arena, int code) {
  PCRE2_UCHAR message[256];
  pcre2_get_error_message(code, message, sizeof message);
  return text_format(arena, "%s", (const char *)message);
}

Regex *regex_compile(Arena *arena, const char *pattern, unsigned flags, Location location,
                     Diagnostics *diagnostics) {
  int error;
  PCRE2_SIZE offset;
  uint32_t options =
      PCRE2_DUPNAMES | (flags & REGEX_WHOLE ? PCRE2_ANCHORED | PCRE2_ENDANCHORED : 0);
  pcre2_code *code =
      pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, options, &error, &offset, NULL);
  if (!code) {
    diag_error(diagnostics, location, "bad regular expression '%s': %s, at character %zu", pattern,
               describe(arena, error), offset);
    return NULL;
  }
  Regex *regex = ARENA_NEW(arena, Regex);
  *regex = (Regex){.code = code,
                   .match = pcre2_match_data_create_from_pattern(code, NULL),
                   .limits = pcre2_match_context_create(NULL),
                   .location = location,
                   .diagnostics = diagnostics};
  pcre2_set_match_limit(regex->limits, MATCH_STEP_LIMIT);
  pcre2_set_heap_limit(regex->limits, MATCH_HEAP_LIMIT_KIB);
  arena_adopt(arena, regex, release);
  return regex;
}

static int run(Regex *regex, Slice subject, size_t offset) {
  PCRE2_SPTR text = (PCRE2_SPTR)subject.data;
  if (++regex->match_count == MATCHES_BEFORE_JIT)
    pcre2_jit_compile(regex->code, PCRE2_JIT_COMPLETE);
  int result = pcre2_match(regex->code, text, subject.size, offset, 0, regex->match, regex->limits);
  // The machine code has a small stack, and must not change what can be matched.
  return result == PCRE2_ERROR_JIT_STACKLIMIT
             ? pcre2_match(regex->code, text, subject.size, offset, PCRE2_NO_JIT, regex->match,
                           regex->limits)
             : result;
}

bool regex_match_from(Regex *regex, Slice subject, size_t offset) {
  regex->group_count = 0;
  if (regex->ran_away)
    return false;
  regex->subject = subject.data;
  int result = run(regex, subject, offset);
  regex->group_count = result;
  if (result < PCRE2_ERROR_NOMATCH) {
    regex->ran_away = true;
    size_t shown = subject.size - offset < 80 ? subject.size - offset : 80;
    diag_error(regex->diagnostics, regex->location, "regular expression gave up on '%.*s': %s",
               (int)shown, subject.data + offset, describe(regex->diagnostics->arena, result));
  }
  return result > 0;
}

bool regex_match(Regex *regex, const char *subject) {
  return regex_match_from(regex, slice_of(subject), 0);
}

Slice regex_group(const Regex *regex, int number) {
  if (!regex->subject || number >= regex->group_count)
    return (Slice){0};
  const PCRE2_SIZE *span = pcre2_get_ovector_pointer(regex->match) + ((size_t)number * 2);
  return span[0] == PCRE2_UNSET ? (Slice){0} : (Slice){regex->subject + span[0], span[1] - span[0]};
}

// An entry of PCRE2's name table is a big-endian group number and then the name.
static int entry_number(PCRE2_SPTR entry) {
  return entry[0] << 8 | entry[1];
}

Slice regex_named_slice(const Regex *regex, const char *name) {
  PCRE2_SPTR first;
  PCRE2_SPTR last;
  int entry_size = pcre2_substring_nametable_scan(regex->code, (PCRE2_SPTR)name, &first, &last);
  Slice group = {0};
  if (entry_size > 0)
    for (PCRE2_SPTR entry = first; entry <= last && !group.data; entry += entry_size)
      group = regex_group(regex, entry_number(entry));
  return group;
}

const char *regex_named(Arena *arena, const Regex *regex, const char *name) {
  Slice group = regex_named_slice(regex, name);
  return group.data ? text_copy(arena, group.data, group.size) : NULL;
}

Strings regex_group_names(Arena *arena, const Regex *regex) {
  uint32_t count;
  uint32_t entry_size;
  const char *table;
  pcre2_pattern_info(regex->code, PCRE2_INFO_NAMECOUNT, &count);
  pcre2_pattern_info(regex->code, PCRE2_INFO_NAMEENTRYSIZE, &entry_size);
  pcre2_pattern_info(regex->code, PCRE2_INFO_NAMETABLE, (void *)&table);
  Strings names = {0};
  for (size_t i = 0; i < count; ++i)
    strings_add_unique(arena, &names, table + (i * entry_size) + 2);
  return names;
}
