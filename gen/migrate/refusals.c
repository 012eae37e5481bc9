#include "migrate/refusals.h"

static int compare_refusals(const void *left, const void *right) {
  Span one = ((const RefusedPlace *)left)->span, other = ((const RefusedPlace *)right)->span;
  return (one.start != other.start ? one.start < other.start : one.end < other.end) ? -1 : 1;
}

void refusals_sort(Arena *arena, RefusedPlaces *refusals) {
  VEC_SORT(&refusals->list, compare_refusals);
  Spans *spans = &refusals->spans;
  VEC_FOR (refusal, &refusals->list)
    if (!spans->count || spans->items[spans->count - 1].end <= refusal->span.start) {
      refusals->list.items[spans->count] = *refusal;
      VEC_PUSH(arena, spans, refusal->span);
    }
  refusals->list.count = spans->count;
}

const RefusedPlace *refusal_at(const RefusedPlaces *refusals, Span span) {
  size_t index = spans_first_reaching(&refusals->spans, span.start + !span_is_empty(span));
  return index < refusals->list.count && refusals->spans.items[index].start < span.end
             ? &refusals->list.items[index]
             : NULL;
}

void refusals_mark_listed(RefusedPlaces *refusals, Span span) {
  for (size_t i = spans_first_reaching(&refusals->spans, span.start + 1);
       i < refusals->list.count && refusals->spans.items[i].start < span.end; ++i)
    refusals->list.items[i].is_listed = true;
}
