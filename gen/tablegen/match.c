// The patterns of !match and !instances: POSIX extended regular expressions, run by PCRE2.
#include "tablegen/record.h"

#include "support/regex.h"

#include <ctype.h>
#include <string.h>

// Here a backslash is an ordinary character, and so is a `]` that comes first.
static const char *translate_brackets(Buffer *out, const char *at) {
  const char *first = at + 1 + (at[1] == '^');
  buffer_append(out, at, (size_t)(first - at));
  for (at = first; *at && (*at != ']' || at == first); ++at) {
    const char *class_end = text_starts_with(at, "[:") ? strchr(at, ']') : NULL;
    if (class_end) {
      buffer_append(out, at, (size_t)(class_end - at));
      at = class_end;
    } else if (strchr("\\[]", *at)) {
      buffer_putc(out, '\\');
    }
    buffer_putc(out, *at);
  }
  return at;
}

// A backslash makes any character but a back reference's digit stand for itself.
static const char *translate_escape(Buffer *out, const char *at) {
  bool is_reference = at[1] >= '1' && at[1] <= '9';
  if (is_reference || !isalnum((unsigned char)at[1]))
    buffer_putc(out, '\\');
  return at + 1;
}

// Null for what PCRE2 would take, but POSIX does not: empty alternatives and stacked repeats.
static const char *translate(Arena *arena, const char *pattern) {
  Buffer out = {.arena = arena};
  // A line end is an ordinary character. Anchoring makes the limit hold for the whole search.
  buffer_printf(&out, "(*LIMIT_MATCH=%d)(*NUL)\\A.*?(?:", MOST_MATCH_STEPS);
  int depth = 0;
  char previous = '|';
  for (const char *at = pattern; *at; ++at) {
    char character = *at;
    if ((strchr("*+?", character) && strchr("|(^*+?", previous)) ||
        (character == '|' && strchr("|(", previous)) || (character == ')' && previous == '|'))
      return NULL;
    depth += (character == '(') - (character == ')');
    if (depth < 0)
      return NULL;
    previous = character;
    if (character == '[')
      at = translate_brackets(&out, at);
    else if (character == '\\')
      at = translate_escape(&out, at);
    if (!*at)
      return NULL;
    buffer_putc(&out, *at);
  }
  buffer_putc(&out, ')');
  return previous == '|' ? NULL : buffer_text(&out);
}

bool td_matches(Tablegen *tablegen, Place place, Value *pattern, Slice subject) {
  // Problems are collected here first, to be reported with the usual notes.
  Diagnostics *problems = &tablegen->regex_problems;
  Regex *regex = map_get(&tablegen->regexes, pattern->text);
  problems->list.count = 0;
  if (!regex) {
    tablegen->memory += 32768 + (16 * (uint64_t)pattern->count);
    td_spend(tablegen, place, (uint64_t)pattern->weight * pattern->weight);
    const char *text = translate(tablegen->arena, pattern->text);
    regex = text ? regex_compile(tablegen->arena, text, REGEX_SEARCH, NO_LOCATION, problems) : NULL;
  }
  td_spend(tablegen, place, (MOST_MATCH_STEPS / 4) + (subject.size * (1 + (subject.size / 16))));
  bool matches = regex && regex_match_from(regex, subject, 0);
  map_put(tablegen->arena, &tablegen->regexes, pattern->text, problems->list.count ? NULL : regex);
  if (!regex || problems->list.count)
    td_fail(tablegen, place, "the regular expression %s %s", td_excerpt(tablegen, pattern),
            regex ? "takes too long" : "is not valid");
  return matches;
}
