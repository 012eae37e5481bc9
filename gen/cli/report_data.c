// The report for programs: JSON, SARIF 2.1.0, and the workflow commands of GitHub Actions.
#include "check/rule.h"
#include "cli/report.h"
#include "support/file.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void put_location(json_t *json, Location location) {
  json_put_text(json, "file", location.file);
  json_put_int(json, "line", location.line);
  if (location.column)
    json_put_int(json, "column", location.column);
}

static json_t *finding_json(const Finding *finding) {
  json_t *json = json_object();
  json_put_text(json, "rule", finding->rule);
  json_put_text(json, "severity", severity_name(finding->severity));
  json_put_text(json, "subject", finding->subject);
  put_location(json, finding->location);
  json_put_text(json, "message", finding->message);
  json_put_text(json, "advice", finding->advice);
  if (finding->related_name) {
    json_t *related = json_put(json, "related", json_object());
    json_put_text(related, "subject", finding->related_name);
    put_location(related, finding->related);
  }
  return json;
}

static json_t *coverage_json(const Coverage *coverage) {
  static const char *const reasons[] = UNJUDGED_NAMES;
  json_t *json = json_object();
  json_put_int(json, "calls", (int64_t)coverage->calls);
  json_put_int(json, "judged", (int64_t)coverage->judged);
  json_t *unjudged = json_put(json, "unjudged", json_object());
  for (int reason = 0; reason < UNJUDGED_COUNT; ++reason)
    if (coverage->unjudged[reason])
      json_put_int(unjudged, reasons[reason], (int64_t)coverage->unjudged[reason]);
  return json;
}

void report_print_json(const Report *report) {
  json_t *json = json_object();
  json_t *findings = json_put(json, "findings", json_array());
  VEC_FOR (finding, &report->findings)
    json_push(findings, finding_json(finding));
  json_t *skipped_rules = json_put(json, "skipped", json_array());
  VEC_FOR (skipped, &report->skipped)
    json_push(skipped_rules,
              json_pack("{ss so}", "rule", skipped->rule, "reason", json_text(skipped->reason)));
  json_t *totals = json_put(json, "totals", json_object());
  VEC_FOR (total, &report->totals)
    json_put(totals, total->name,
             json_pack("{sI sI}", "count", (json_int_t)total->count, "of", (json_int_t)total->of));
  if (report->has_coverage)
    json_put(json, "coverage", coverage_json(&report->coverage));
  json_put_int(json, "accepted", (int64_t)report->accepted);
  cli_print_json(json);
}

// Review tools know a file by its path from the repository's root, where CI jobs start.
static const char *review_path(Arena *arena, const char *path) {
  const char *relative = path_relative(arena, path_absolute(arena, "."), path);
  return text_starts_with(relative, "../") ? path_absolute(arena, path) : relative;
}

static const char *percent_encoded(Arena *arena, const char *text,
                                   bool (*is_special)(unsigned char)) {
  Buffer encoded = {.arena = arena};
  for (; *text; ++text)
    if (is_special((unsigned char)*text))
      buffer_printf(&encoded, "%%%02X", (unsigned char)*text);
    else
      buffer_putc(&encoded, *text);
  return buffer_text(&encoded);
}

static bool is_special_in_uri(unsigned char character) {
  return !isalnum(character) && !strchr("/-._~", character);
}

// Braces would be placeholders, and brackets before a parenthesis a link.
static json_t *sarif_message(Arena *arena, const char *text) {
  text = text_replace(arena, text_replace(arena, text, "{", "{{"), "}", "}}");
  if (strstr(text, "]("))
    text = text_replace(arena, text_replace(arena, text, "[", "\\["), "]", "\\]");
  return json_pack("{so}", "text", json_text(text));
}

static json_t *sarif_location(Arena *arena, Location location) {
  const char *uri = percent_encoded(arena, review_path(arena, location.file), is_special_in_uri);
  json_t *physical =
      json_pack("{s{ss+}}", "artifactLocation", "uri", *uri == '/' ? "file://" : "", uri);
  if (location.line)
    json_put(physical, "region", json_pack("{si}", "startLine", location.line));
  if (location.line && location.column)
    json_put_int(json_object_get(physical, "region"), "startColumn", location.column);
  return json_pack("{so}", "physicalLocation", physical);
}

static json_t *sarif_result(Arena *arena, const Finding *finding) {
  json_t *result = json_object();
  json_put_text(result, "ruleId", finding->rule);
  json_put_text(result, "level", severity_name(finding->severity));
  json_put(result, "message", sarif_message(arena, finding->message));
  if (finding->location.file)
    json_put(result, "locations", json_pack("[o]", sarif_location(arena, finding->location)));
  if (finding->related_name && finding->related.file) {
    json_t *related = sarif_location(arena, finding->related);
    json_put(related, "message", sarif_message(arena, finding->related_name));
    json_put(result, "relatedLocations", json_pack("[o]", related));
  }
  json_put(result, "properties",
           json_pack("{so so}", "subject", json_text(finding->subject), "advice",
                     json_text(finding->advice)));
  return result;
}

static json_t *sarif_rules(Arena *arena) {
  json_t *rules = json_array();
  for (const RuleGroup *const *group = rule_groups; *group; ++group)
    for (const Rule *rule = (*group)->rules; rule->name; ++rule)
      json_push(rules, json_pack("{ss so so so s{ss}}", "id", rule->name, "shortDescription",
                                 sarif_message(arena, rule->summary), "fullDescription",
                                 sarif_message(arena, rule->explanation), "help",
                                 sarif_message(arena, rule->advice), "defaultConfiguration",
                                 "level", severity_name(rule->severity)));
  return rules;
}

static const char *skipped_text(Arena *arena, const SkippedRule *skipped) {
  return text_format(arena, "skipped %s: %s", skipped->rule, skipped->reason);
}

void report_print_sarif(Arena *arena, const Report *report) {
  json_t *results = json_array(), *notifications = json_array();
  VEC_FOR (finding, &report->findings)
    json_push(results, sarif_result(arena, finding));
  VEC_FOR (skipped, &report->skipped)
    json_push(notifications, json_pack("{ss so s{ss}}", "level", "note", "message",
                                       sarif_message(arena, skipped_text(arena, skipped)),
                                       "associatedRule", "id", skipped->rule));
  json_t *driver = json_pack("{ss ss so}", "name", "rocdl-bindgen", "version",
                             ROCDL_BINDGEN_VERSION, "rules", sarif_rules(arena));
  json_t *run = json_pack("{s{so} s[{sb so}] so}", "tool", "driver", driver, "invocations",
                          "executionSuccessful", true, "toolExecutionNotifications", notifications,
                          "results", results);
  cli_print_json(json_pack("{ss ss s[o]}", "$schema",
                           "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0",
                           "runs", run));
}

static bool is_special_in_command(unsigned char character) {
  return character == '%' || iscntrl(character);
}

static bool is_special_in_property(unsigned char character) {
  return character == ':' || character == ',' || is_special_in_command(character);
}

static void print_annotation(Arena *arena, const Finding *finding) {
  Location location = finding->location;
  printf("::%s ", finding->severity == SEVERITY_NOTE ? "notice" : severity_name(finding->severity));
  if (location.file)
    printf("file=%s,",
           percent_encoded(arena, review_path(arena, location.file), is_special_in_property));
  if (location.line)
    printf("line=%d,", location.line);
  if (location.column)
    printf("col=%d,", location.column);
  Buffer text = {.arena = arena};
  buffer_puts(&text, finding->message);
  if (finding->related_name && finding->related.file)
    buffer_printf(&text, "\n%s:%d: %s", review_path(arena, finding->related.file),
                  finding->related.line, finding->related_name);
  if (finding->advice)
    buffer_printf(&text, "\nfix: %s", finding->advice);
  printf("title=%s::%s\n", finding->rule,
         percent_encoded(arena, buffer_text(&text), is_special_in_command));
}

void report_print_github(Arena *arena, const Report *report) {
  VEC_FOR (finding, &report->findings)
    print_annotation(arena, finding);
  VEC_FOR (skipped, &report->skipped)
    fprintf(stderr, "%s\n", cli_printable(arena, skipped_text(arena, skipped)));
}
