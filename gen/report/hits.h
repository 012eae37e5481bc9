// Counts the places that changes hit. Each counts once, however many changes hit it.
#ifndef REPORT_HITS_H
#define REPORT_HITS_H

#include "diff/compare.h"

typedef struct {
  const Change *change;
  const Hit *hit;
  size_t order;
} ChangeHit;

typedef VEC(ChangeHit) ChangeHits;

// By reason, then by place.
int hit_compare(const Hit *left, const Hit *right);

// The first hit in this state at each place, in the order of the changes.
ChangeHits distinct_hits(Arena *arena, const Comparison *comparison, HitState state);
size_t count_distinct_hits(const Comparison *comparison, HitState state);

// The sites that changes with one cause leave to a person.
typedef struct {
  ChangeHits hits;
  size_t subject_count;
} Cause;

typedef VEC(Cause) Causes;

// Largest first.
Causes causes_of_left_hits(Arena *arena, const Comparison *comparison);

#endif
