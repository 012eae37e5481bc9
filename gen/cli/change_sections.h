// What the templates of `diff` see: the changes with one cause together, and first those that need
// a person.
#ifndef CLI_CHANGE_SECTIONS_H
#define CLI_CHANGE_SECTIONS_H

#include "cli/change_report.h"

typedef struct {
  bool by_sites;   // The sources were read.
  bool in_full;    // No list of names is cut short.
  bool only_edits; // Leaves out the sections whose changes need no edit of the sources.
  // The entries of each section, and the lines or names of each entry. What needs a person has
  // limits of its own.
  size_t most_items, most_urgent_items;
} SectionOptions;

json_t *change_sections_json(const Comparison *comparison, SectionOptions options,
                             LongLists *lists);

#endif
