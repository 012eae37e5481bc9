// What the new LLVM's programs refused in one file, at its places before any edit.
#ifndef MIGRATE_REFUSALS_H
#define MIGRATE_REFUSALS_H

#include "syntax/span.h"
#include "syntax/subject.h"

// The subject of a refusal whose line has no op that is compared.
#define OTHER_TEXT "other MLIR"

typedef struct {
  Span span; // A use's name, or a line.
  const char *subject;
  SubjectKind subject_kind;
  const char *program, *words;
  bool is_listed; // A site that is left to a person takes in its place.
} RefusedPlace;

typedef struct {
  VEC(RefusedPlace) list;
  Spans spans;
} RefusedPlaces;

// Call it once, before the other two. Of those that overlap, the first is kept.
void refusals_sort(Arena *arena, RefusedPlaces *refusals);
// The first that overlaps the span, or null.
const RefusedPlace *refusal_at(const RefusedPlaces *refusals, Span span);
void refusals_mark_listed(RefusedPlaces *refusals, Span span);

#endif
