#include "check/tree_check.h"

Finding *check_report(TreeCheck *check, const char *subject, Location location, const char *format,
                      ...) {
  Buffer message = {.arena = check->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&message, format, arguments);
  va_end(arguments);
  Findings *findings = &check->report->findings;
  VEC_PUSH(check->arena, findings,
           (Finding){.rule = check->rule->name,
                     .severity = check->rule->severity,
                     .subject = subject,
                     .location = location,
                     .message = buffer_text(&message)});
  return &findings->items[findings->count - 1];
}

static const char *missing_input(const TreeCheck *check, unsigned needs) {
  if ((needs & NEEDS_ROCDL) && !check->rocdl)
    return "the tree has no ROCDL dialect";
  if ((needs & NEEDS_BUILTINS) && !check->model->has_builtins)
    return "the tree has no BuiltinsAMDGPU file of Clang";
  return NULL;
}

void check_tree(const Model *model, const RuleSettings *settings, Report *report) {
  TreeCheck check = {.arena = model->arena,
                     .model = model,
                     .rocdl = model_dialect(model, ROCDL_DIALECT),
                     .report = report};
  for (const RuleGroup *const *group = rule_groups; *group; ++group)
    for (const Rule *rule = (*group)->rules; rule->name; ++rule) {
      if (!rule->run || rule_is_off(settings, rule->name))
        continue;
      check.rule = rule;
      const char *reason = missing_input(&check, rule->needs);
      if (reason)
        VEC_PUSH(check.arena, &report->skipped, (SkippedRule){rule->name, reason});
      else
        rule->run(&check);
    }
}
