#include "check/finding.h"

Finding *report_add(Arena *arena, Report *report, Finding finding) {
  Findings *findings = &report->findings;
  VEC_PUSH_HUGE(arena, findings, finding);
  return &findings->items[findings->count - 1];
}
