// rocdl-bindgen rules
#include "check/baseline.h"
#include "cli/models/load.h"
#include "support/file.h"

// Breaks the lines at blanks, but not inside `code`.
static json_t *wrapped_lines(const char *text, size_t width) {
  json_t *lines = json_array();
  const char *line = text, *gap = NULL;
  for (bool in_code = false;; ++text) {
    in_code ^= *text == '`';
    if (*text && (*text != ' ' || in_code))
      continue;
    if (gap && (size_t)(text - line) > width) {
      json_push(lines, json_slice((Slice){line, (size_t)(gap - line)}));
      line = gap + 1;
    }
    gap = text;
    if (!*text)
      break;
  }
  json_push(lines, json_text(line));
  return lines;
}

static const char *checked_by(const RuleGroup *group) {
  if (group == &baseline_rules)
    return "baseline";
  return group->about_uses ? "uses" : "tree";
}

static json_t *rule_json(Invocation *invocation, const RuleGroup *group, const Rule *rule) {
  enum { NAME_COLUMN = 28, SEVERITY_COLUMN = 7, TEXT_WIDTH = 98 };
  const RuleSettings *settings = &invocation->config.rules;
  const char *severity =
      rule_is_off(settings, rule->name) ? "off" : severity_name(rule_severity(settings, rule));
  json_t *json = json_object();
  json_put_text(json, "name", rule->name);
  json_put_text(json, "group", group->title);
  json_put_text(json, "checks", checked_by(group));
  json_put_text(json, "severity", severity);
  json_put_text(json, "summary", rule->summary);
  json_put_text(json, "explanation", rule->explanation);
  json_put_text(json, "advice", rule->advice);
  if (!text_equal(cli_value(invocation, "format"), "json")) {
    json_put_text(json, "columns",
                  text_format(invocation->arena, "%-*s %-*s", NAME_COLUMN, rule->name,
                              SEVERITY_COLUMN, severity));
    json_put(json, "explanation_lines", wrapped_lines(rule->explanation, TEXT_WIDTH));
    json_put(json, "advice_lines",
             wrapped_lines(text_format(invocation->arena, "Fix: %s.", rule->advice), TEXT_WIDTH));
  }
  return json;
}

static ExitStatus run(Invocation *invocation) {
  const Strings *wanted = &invocation->operands;
  const char *format = cli_value(invocation, "format");
  rule_settings_check(&invocation->config.rules, invocation->diagnostics);
  VEC_FOR (name, wanted)
    rule_find_or_report(*name, NO_LOCATION, invocation->diagnostics);
  if (invocation->diagnostics->error_count)
    return EXIT_CANNOT_RUN;

  json_t *json = json_object();
  json_t *all = json_put(json, "rules", json_array());
  json_t *groups = json_keep(invocation->arena, json_array());
  for (const RuleGroup *const *group = rule_groups; *group; ++group) {
    json_t *rules = json_keep(invocation->arena, json_array());
    for (const Rule *rule = (*group)->rules; rule->name; ++rule)
      if (!wanted->count || strings_contain(wanted, rule->name))
        json_push(rules, rule_json(invocation, *group, rule));
    json_array_extend(all, rules);
    if (json_array_size(rules))
      json_push(groups, json_pack("{ss sO}", "title", (*group)->title, "rules", rules));
  }
  if (!text_equal(format, "json"))
    json_object_set(json, "groups", groups);
  bool explains = wanted->count && text_equal(format, "text");
  return cli_report(invocation,
                    path_join(invocation->arena, "rules", explains ? "explained" : format), json);
}

const Command command_rules = {
    .name = "rules",
    .summary = "List and explain the rules of check",
    .operands = "[RULE...]",
    .most_operands = ANY_NUMBER,
    .description = "Lists the rules of `check`, with the severities that the config file gives "
                   "them. With names, explains those rules.",
    .example = "rocdl-bindgen rules missing-op",
    .options = (const Option[]){{"format", 0, "FORMAT", "text|json|markdown", "How to print them"},
                                OPTIONS_OF_CONFIG,
                                {0}},
    .run = run,
};
