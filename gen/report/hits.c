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
