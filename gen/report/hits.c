#include "report/hits.h"

int hit_compare(const Hit *left, const Hit *right) {
  int order = text_compare(left->reason, right->reason);
  return order ? order : location_compare(left->location, right->location);
}

static int compare_orders(const void *left, const void *right) {
  return ((const ChangeHit *)left)->order < ((const ChangeHit *)right)->order ? -1 : 1;
}

static int compare_hits(const void *left, const void *right) {
  int order = hit_compare(((const ChangeHit *)left)->hit, ((const ChangeHit *)right)->hit);
  return order ? order : compare_orders(left, right);
}

ChangeHits distinct_hits(Arena *arena, const Comparison *comparison, HitState state) {
  ChangeHits hits = {0};
  VEC_FOR (change, &comparison->changes)
    VEC_FOR (hit, &(*change)->hits)
      if (hit->state == state)
        VEC_PUSH(arena, &hits, (ChangeHit){*change, hit, hits.count});
  VEC_SORT(&hits, compare_hits);
  size_t kept = 0;
  VEC_FOR (each, &hits)
    if (!kept || hit_compare(hits.items[kept - 1].hit, each->hit))
      hits.items[kept++] = *each;
  hits.count = kept;
  VEC_SORT(&hits, compare_orders);
  return hits;
}

size_t count_distinct_hits(const Comparison *comparison, HitState state) {
  Arena *arena = arena_create();
  size_t count = distinct_hits(arena, comparison, state).count;
  arena_destroy(arena);
  return count;
}

static int compare_sizes(const void *left, const void *right) {
  const ChangeHits *one = &((const Cause *)left)->hits, *other = &((const Cause *)right)->hits;
  if (one->count != other->count)
    return one->count > other->count ? -1 : 1;
  return compare_orders(one->items, other->items);
}

Causes causes_of_left_hits(Arena *arena, const Comparison *comparison) {
  ChangeHits left = distinct_hits(arena, comparison, HIT_LEFT);
  Causes causes = {0};
  VEC_FOR (each, &left) {
    const Change *previous = each == left.items ? NULL : each[-1].change;
    if (!previous || !changes_share_cause(previous, each->change))
      VEC_PUSH(arena, &causes, (Cause){.hits = {.items = each}});
    Cause *cause = &causes.items[causes.count - 1];
    ++cause->hits.count;
    cause->subject_count += previous != each->change;
  }
  VEC_SORT(&causes, compare_sizes);
  return causes;
}
