// What the text and the Markdown of `diff` both list: sections, with first the one that needs a
// person, and in each an entry for the changes with one cause.
#ifndef REPORT_SECTIONS_H
#define REPORT_SECTIONS_H

#include "report/report.h"

typedef enum {
  SECTION_LEFT,
  SECTION_FIXED,
  SECTION_NEEDS_NO_EDIT,
  SECTION_BREAKING, // This and the next have the changes that hit no line.
  SECTION_OTHER,
  SECTION_COUNT,
} SectionKind;

typedef struct {
  const Change *first;
  const char *subject; // Of a lone change; of several, their count: "3 ops".
  size_t change_count;
  Strings names, examples; // Several changes have one of these: all their names, or the first few.
  bool shows_forms;        // All have the `before` and `after` of the first, and those differ.
  VEC(const Hit *) hits;   // By reason, then by place.
} Entry;

typedef struct {
  const char *title;
  bool is_urgent; // It is what a person must act on.
  size_t change_count;
  VEC(Entry) entries;
} Section;

static inline size_t at_most(size_t count, size_t most) {
  return count < most ? count : most;
}

Section section_of(const Comparison *comparison, SectionKind kind, DiffOptions options);
// Whether an earlier entry lists the same hits, when each lists only its first `most`.
bool entry_repeats_hits(const Section *section, const Entry *entry, size_t most);
// The reason of the entry's hit, unless the hit before has it too; else null.
const char *entry_new_reason(const Entry *entry, size_t hit);
// Takes as many names off the front as fit on a terminal's line, and at least one.
Strings take_row(Strings *names);

// "2 breaking changes and 1 other hit the sources".
const char *change_counts_text(const Comparison *comparison, DiffOptions options);
const char *uncompared_text(const Comparison *comparison);

#endif
