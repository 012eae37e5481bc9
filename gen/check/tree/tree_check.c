#include "check/tree/tree_check.h"

#include "check/tree/bound_call.h"

Finding *check_report(TreeCheck *check, const char *subject, Location location, const char *format,
                      ...) {
  Buffer message = {.arena = check->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&message, format, arguments);
  va_end(arguments);
  return report_add(check->arena, check->report,
                    (Finding){.rule = check->rule->name,
                              .severity = check->rule->severity,
                              .subject = subject,
                              .location = location,
                              .message = buffer_text(&message)});
}

void finding_relate(Finding *finding, const Intrinsic *intrinsic) {
  finding->related_name = intrinsic->name;
  finding->related = intrinsic->location;
}

const char *parameter_text(Arena *arena, const Intrinsic *intrinsic, size_t position) {
  const Operand *operand = &intrinsic->params.items[position];
  return operand->role ? text_format(arena, "parameter %zu (%s)", position, operand->name)
                       : text_format(arena, "parameter %zu", position);
}

const char *parameters_text(Arena *arena, const Strings *positions) {
  return text_format(arena, "parameter%s %s", positions->count == 1 ? "" : "s",
                     strings_join(arena, positions, ", "));
}

static const char *missing_input(const TreeCheck *check, unsigned needs) {
  if ((needs & NEEDS_ROCDL) && !check->rocdl)
    return "the tree has no ROCDL dialect";
  if ((needs & NEEDS_BUILTINS) && !check->model->has_builtins)
    return "the tree has no Clang builtins";
  if ((needs & NEEDS_PREFIXES) && !check->model->has_prefixes)
    return "a lock file does not keep TargetPrefix";
  if (needs & NEEDS_HEADER)
    return check->built->header.absence;
  return needs & NEEDS_CONVERSIONS ? check->built->conversions.absence : NULL;
}

typedef VEC(BoundCall) BoundCalls;

static BoundCalls bind_calls(TreeCheck *check) {
  BoundCalls calls = {0};
  if (check->rocdl)
    VEC_FOR (op, &check->rocdl->ops)
      VEC_FOR (call, &(*op)->calls)
        VEC_PUSH(check->arena, &calls, bind_call(check, *op, call));
  return calls;
}

static void apply(TreeCheck *check, const Rule *rule, const BoundCalls *calls) {
  check->rule = rule;
  const char *reason = missing_input(check, rule->needs);
  if (reason)
    VEC_PUSH(check->arena, &check->report->skipped, (SkippedRule){rule->name, reason});
  else if (rule->run)
    rule->run(check);
  else if (rule->run_on_call)
    VEC_FOR (call, calls)
      rule->run_on_call(check, call);
  else if (rule->run_on_builtin)
    VEC_FOR (builtin, &check->model->builtins)
      rule->run_on_builtin(check, *builtin);
}

void check_tree(const Model *model, const BuiltFiles *built, const RuleSettings *settings,
                Report *report) {
  TreeCheck check = {.arena = model->arena,
                     .model = model,
                     .rocdl = model_dialect(model, ROCDL_DIALECT),
                     .built = built,
                     .report = report};
  BoundCalls calls = bind_calls(&check);
  for (const RuleGroup *const *group = rule_groups; *group; ++group)
    for (const Rule *rule = (*group)->rules; rule->name; ++rule)
      if (!rule_is_off(settings, rule->name))
        apply(&check, rule, &calls);
}
