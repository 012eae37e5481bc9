// A difference between two LLVMs, and the lines of a project that it hits.
#ifndef DIFF_CHANGE_H
#define DIFF_CHANGE_H

#include "syntax/subject.h"

// In the order of a report.
typedef enum {
  CHANGE_REMOVED,
  CHANGE_RENAMED,
  CHANGE_SIGNATURE,
  CHANGE_SYNTAX,
  CHANGE_AVAILABILITY,
  CHANGE_PROPERTIES,
  CHANGE_ADDED,
} ChangeKind;

typedef enum {
  HIT_NEEDS_NO_EDIT, // It names what changed, but needs no edit.
  HIT_FIXED,         // There are edits for it.
  HIT_LEFT,          // To a person.
} HitState;

typedef struct {
  Location location;
  HitState state;
  const char *reason; // Why it is left.
  const char *text;   // Its line, trimmed.
} Hit;

typedef struct Change {
  ChangeKind kind;
  SubjectKind subject_kind;
  const char *subject; // Its whole name; the old one, if it has two.
  bool breaking;
  // What happened, without the subject's name, so that changes with one cause have one summary.
  const char *summary;
  const char *before, *after; // The signature or format on each side; may be null.
  const char *replacement;    // May be null.
  Strings related;            // Other new names that may have taken over a part of its job.
  const char *advice;         // May be null.
  Location old_location, new_location;
  Strings chips;        // Those that a loss of availability hits, or may.
  Strings instructions; // That a chip's assembler gains or loses.
  bool is_of_class;     // Only the op's C++ class or its builder has changed.
  VEC(Hit) hits;
} Change;

typedef VEC(Change *) Changes;

const char *change_kind_name(ChangeKind kind);
const char *subject_kind_name(SubjectKind kind);

// Breaking ones first, and those with one cause together.
void changes_sort(Changes *changes);
int changes_compare(const Change *left, const Change *right);
bool changes_share_cause(const Change *left, const Change *right);

#endif
