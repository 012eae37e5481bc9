#include "diff/change.h"

#include <string.h>

const char *change_kind_name(ChangeKind kind) {
  static const char *const names[] = {"removed",      "renamed",    "signature", "syntax",
                                      "availability", "properties", "added"};
  return names[kind];
}

const char *subject_kind_name(SubjectKind kind) {
  static const char *const names[] = {"intrinsic", "op",       "builtin", "chip", "function",
                                      "type",      "variable", "enum",    "pass", "option"};
  return names[kind];
}

static int compare_causes(const Change *left, const Change *right) {
  if (left->breaking != right->breaking)
    return left->breaking ? -1 : 1;
  if (left->kind != right->kind)
    return (int)left->kind - (int)right->kind;
  if (left->subject_kind != right->subject_kind)
    return (int)left->subject_kind - (int)right->subject_kind;
  int order = strcmp(left->summary, right->summary);
  return order ? order : text_compare(left->advice, right->advice);
}

int changes_compare(const Change *left, const Change *right) {
  int order = compare_causes(left, right);
  return order ? order : strcmp(left->subject, right->subject);
}

static int compare_changes(const void *left, const void *right) {
  return changes_compare(*(Change *const *)left, *(Change *const *)right);
}

void changes_sort(Changes *changes) {
  VEC_SORT(changes, compare_changes);
}

bool changes_share_cause(const Change *left, const Change *right) {
  return compare_causes(left, right) == 0;
}
