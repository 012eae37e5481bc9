// The details of one change, as they are found.
#ifndef DIFF_DIFFERENCES_H
#define DIFF_DIFFERENCES_H

#include "diff/transition.h"

typedef struct {
  Arena *arena;
  const Transition *transition;
  Strings details;
  bool breaking;
  const char *narrowing; // See Transition.
} Differences;

void note_difference(Differences *found, bool breaking, const char *format, ...) PRINTF_LIKE(3);
// These note nothing for no names, or for ranges that hold the same values.
void note_names(Differences *found, bool breaking, const char *verb, const Strings *names);
void note_range(Differences *found, const char *name, const Intervals *old, const Intervals *new);

// Makes one change of them, if there are any.
void add_differences(const Differences *found, Transition *transition, ChangeKind kind,
                     const char *before, const char *after);

#endif
