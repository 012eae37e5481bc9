#include "check/baseline.h"
#include "check/tree/tree_check.h"
#include "check/uses/use_check.h"
#include "support/suggest.h"

#include <string.h>

const RuleGroup *const rule_groups[] = {
    &op_signature_rules, &op_immediate_rules, &op_effect_rules, &builtin_rules,  &intrinsic_rules,
    &built_rules,        &coverage_rules,     &use_rules,       &baseline_rules, NULL};

const Rule *rule_find(const char *name, const RuleGroup **group) {
  for (const RuleGroup *const *each = rule_groups; *each; ++each)
    for (const Rule *rule = (*each)->rules; rule->name; ++rule)
      if (text_equal(rule->name, name)) {
        if (group)
          *group = *each;
        return rule;
      }
  return NULL;
}

Strings rule_names(Arena *arena) {
  Strings names = {0};
  for (const RuleGroup *const *group = rule_groups; *group; ++group)
    for (const Rule *rule = (*group)->rules; rule->name; ++rule)
      VEC_PUSH(arena, &names, rule->name);
  return names;
}

const Rule *rule_find_or_report(const char *name, Location location, Diagnostics *diagnostics) {
  const Rule *rule = rule_find(name, NULL);
  if (!rule) {
    Strings names = rule_names(diagnostics->arena);
    diag_error(diagnostics, location, "no rule '%s'%s", name,
               suggest_hint(diagnostics->arena, name, &names));
  }
  return rule;
}

bool rule_settings_check(const RuleSettings *settings, Diagnostics *diagnostics) {
  bool known = true;
  VEC_FOR (setting, settings)
    known = rule_find_or_report(setting->rule, setting->location, diagnostics) && known;
  return known;
}

static const RuleSetting *find_setting(const RuleSettings *settings, const char *name) {
  VEC_FOR (setting, settings)
    if (text_equal(setting->rule, name))
      return setting;
  return NULL;
}

bool rule_is_off(const RuleSettings *settings, const char *name) {
  const RuleSetting *setting = find_setting(settings, name);
  return setting && setting->off;
}

Severity rule_severity(const RuleSettings *settings, const Rule *rule) {
  const RuleSetting *setting = find_setting(settings, rule->name);
  return setting ? setting->severity : rule->severity;
}

static int compare_findings(const void *left_item, const void *right_item) {
  const Finding *left = left_item, *right = right_item;
  int order = location_compare(left->location, right->location);
  order = order ? order : text_compare(left->subject, right->subject);
  order = order ? order : strcmp(left->rule, right->rule);
  return order ? order : strcmp(left->message, right->message);
}

void rules_finish_report(const RuleSettings *settings, Report *report) {
  size_t kept = 0;
  VEC_FOR (finding, &report->findings) {
    const RuleSetting *setting = find_setting(settings, finding->rule);
    if (setting && setting->off)
      continue;
    if (setting)
      finding->severity = setting->severity;
    if (!finding->advice)
      finding->advice = rule_find(finding->rule, NULL)->advice;
    report->findings.items[kept++] = *finding;
  }
  report->findings.count = kept;
  VEC_SORT(&report->findings, compare_findings);
}
