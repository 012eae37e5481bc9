#include "diff/differences.h"

#include "diff/compare.h"

void note_difference(Differences *found, bool breaking, const char *format, ...) {
  Buffer text = {.arena = found->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  strings_add_unique(found->arena, &found->details, buffer_text(&text));
  found->breaking |= breaking;
}

void note_names(Differences *found, bool breaking, const char *verb, const Strings *names) {
  if (names->count)
    note_difference(found, breaking, "%s %s", verb, strings_join(found->arena, names, ", "));
}

// It may take several neighbouring intervals to cover one.
static bool covers_interval(const Intervals *wide, Interval rest) {
  for (size_t round = 0; round < wide->count; ++round)
    VEC_FOR (outer, wide) {
      if (outer->least > rest.least || outer->most < rest.least)
        continue;
      if (outer->most >= rest.most)
        return true;
      rest.least = outer->most + 1;
    }
  return false;
}

// An empty range holds every value.
static bool covers(const Intervals *wide, const Intervals *narrow) {
  bool is_covered = narrow->count > 0;
  VEC_FOR (inner, narrow)
    is_covered &= covers_interval(wide, *inner);
  return is_covered || !wide->count;
}

void note_range(Differences *found, const char *name, const Intervals *old, const Intervals *new) {
  bool is_wider = covers(new, old);
  if (!is_wider || !covers(old, new))
    note_difference(found, !is_wider, "%s takes %s", name,
                    new->count ? intervals_text(found->arena, new) : "any value");
}

void add_differences(const Differences *found, Transition *transition, ChangeKind kind,
                     const char *before, const char *after) {
  if (!found->details.count)
    return;
  Change *change = add_change(found->arena, transition, kind, found->breaking,
                              strings_join(found->arena, &found->details, "; "));
  change->before = before;
  change->after = after;
}
