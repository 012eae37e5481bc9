#include "check/finding.h"

Finding *report_add(Arena *arena, Report *report, Finding finding) {
  Findings *findings = &report->findings;
  VEC_PUSH(arena, findings, finding);
  return &findings->items[findings->count - 1];
}

const char *report_examined_key(Arena *arena, const char *absolute_path, const char *subject) {
  return text_format(arena, "%s\n%s", subject, absolute_path);
}
