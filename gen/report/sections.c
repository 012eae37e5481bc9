#include "report/sections.h"

#include "report/hits.h"
#include "report/wording.h"

enum { MOST_EXAMPLES = 3, LINE_WIDTH = 96 };

static int compare_hits(const void *left, const void *right) {
  return hit_compare(*(const Hit *const *)left, *(const Hit *const *)right);
}

static SectionKind section_of_hit(const Hit *hit) {
  return hit->state == HIT_LEFT    ? SECTION_LEFT
         : hit->state == HIT_FIXED ? SECTION_FIXED
                                   : SECTION_NEEDS_NO_EDIT;
}

static bool is_in_section(const Change *change, SectionKind kind) {
  if (!change->hits.count)
    return kind == (change->breaking ? SECTION_BREAKING : SECTION_OTHER);
  VEC_FOR (hit, &change->hits)
    if (section_of_hit(hit) == kind)
      return true;
  return false;
}

static Entry entry_of(Arena *arena, const Changes *changes, SectionKind kind, bool lists_all) {
  const Change *first = changes->items[0];
  bool is_alone = changes->count == 1, is_added = first->kind == CHANGE_ADDED;
  bool names_all = lists_all || first->breaking || is_added;
  Entry entry = {
      first,
      is_alone ? first->subject
               : counted_text(arena, changes->count, subject_kind_name(first->subject_kind)),
      changes->count,
      .shows_forms = !is_added && (first->breaking || is_alone) && first->before &&
                     *first->before && first->after && !text_equal(first->before, first->after)};
  VEC_FOR (item, changes) {
    const Change *change = *item;
    entry.shows_forms &=
        text_equal(change->before, first->before) && text_equal(change->after, first->after);
    if (!is_alone && (names_all || entry.examples.count < MOST_EXAMPLES))
      VEC_PUSH(arena, names_all ? &entry.names : &entry.examples, change->subject);
    VEC_FOR (hit, &change->hits)
      if (section_of_hit(hit) == kind)
        VEC_PUSH(arena, &entry.hits, hit);
  }
  VEC_SORT(&entry.hits, compare_hits);
  return entry;
}

static int compare_sizes(const void *left, const void *right) {
  const Entry *one = left, *other = right;
  if (one->hits.count != other->hits.count)
    return one->hits.count > other->hits.count ? -1 : 1;
  return changes_compare(one->first, other->first);
}

Section section_of(const Comparison *comparison, SectionKind kind, DiffOptions options) {
  static const char *const titles[] = {"Needs a person", "Fixed by bump", "Needs no edit",
                                       "Breaking", "Not breaking"};
  Arena *arena = comparison->arena;
  bool hits_nothing = options.has_sources && kind >= SECTION_BREAKING;
  Section section = {
      .title = text_format(arena, "%s%s", titles[kind], hits_nothing ? ", and hits nothing" : ""),
      .is_urgent = kind == (options.has_sources ? SECTION_LEFT : SECTION_BREAKING)};
  VEC(Changes) by_cause = {0};
  VEC_FOR (change, &comparison->changes) {
    if (!is_in_section(*change, kind))
      continue;
    if (!section.change_count++ ||
        !changes_share_cause(by_cause.items[by_cause.count - 1].items[0], *change))
      VEC_PUSH(arena, &by_cause, (Changes){0});
    VEC_PUSH(arena, &by_cause.items[by_cause.count - 1], *change);
  }
  VEC_FOR (changes, &by_cause)
    VEC_PUSH(arena, &section.entries, entry_of(arena, changes, kind, options.lists_all));
  if (kind == SECTION_LEFT)
    VEC_SORT(&section.entries, compare_sizes);
  return section;
}

// An op's signature and its syntax often change together.
bool entry_repeats_hits(const Section *section, const Entry *entry, size_t most) {
  size_t count = at_most(entry->hits.count, most);
  for (const Entry *earlier = section->entries.items; count && earlier < entry; ++earlier) {
    size_t same = 0;
    while (at_most(earlier->hits.count, most) == count && same < count &&
           !hit_compare(earlier->hits.items[same], entry->hits.items[same]))
      ++same;
    if (same == count)
      return true;
  }
  return false;
}

const char *entry_new_reason(const Entry *entry, size_t hit) {
  const char *reason = entry->hits.items[hit]->reason;
  return hit && text_equal(entry->hits.items[hit - 1]->reason, reason) ? NULL : reason;
}

Strings take_row(Strings *names) {
  Strings row = {.items = names->items};
  size_t width = 0;
  while (row.count < names->count &&
         ((width += strlen(row.items[row.count]) + 1) <= LINE_WIDTH || !row.count))
    ++row.count;
  *names = (Strings){.items = names->items + row.count, .count = names->count - row.count};
  return row;
}

const char *change_counts_text(const Comparison *comparison, DiffOptions options) {
  Arena *arena = comparison->arena;
  size_t counts[2] = {0};
  VEC_FOR (change, &comparison->changes)
    counts[(*change)->breaking] += !options.has_sources || (*change)->hits.count;
  return text_format(arena, "%s and %s%s", counted_text(arena, counts[true], "breaking change"),
                     counted_text(arena, counts[false], "other"),
                     options.has_sources ? " hit the sources" : "");
}

const char *uncompared_text(const Comparison *comparison) {
  Arena *arena = comparison->arena;
  return text_format(arena,
                     "lines that use changed ops of dialects that were not compared: %zu (%s); "
                     "add --dialects all",
                     comparison->uncompared_lines,
                     strings_join(arena, &comparison->uncompared_dialects, ", "));
}
