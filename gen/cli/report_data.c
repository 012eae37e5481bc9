// The report for programs: JSON, and the workflow commands of GitHub Actions.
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

static json_t *finding_json(void *findings, size_t index) {
  const Finding *finding = (const Finding *)findings + index;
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

void report_print_json(Arena *arena, const Report *report) {
  json_t *json = json_object();
  LongLists lists = {0};
  json_put_long(
      arena, &lists, json, "findings",
      (LongList){report->findings.count, finding_json, .context = report->findings.items});
  json_t *skipped_rules = json_put(json, "skipped", json_array());
  VEC_FOR (skipped, &report->skipped)
    json_push(skipped_rules,
              json_pack("{ss so}", "rule", skipped->rule, "reason", json_text(skipped->reason)));
  json_t *totals = json_put(json, "totals", json_object());
  VEC_FOR (total, &report->totals)
    json_put(totals, total->name,
             json_pack("{sI sI}", "count", (json_int_t)total->count, "of", (json_int_t)total->of));
  if (report->has_coverage) {
    json_put(json, "coverage", coverage_json(&report->coverage));
    json_put_int(json, "files_read", (int64_t)report->files.read_count);
    json_t *unread = json_put(json, "files_not_read", json_array());
    VEC_FOR (file, &report->files.unread)
      json_push(unread,
                json_pack("{so ss}", "file", json_text(file->path), "reason", file->reason));
  }
  json_put_int(json, "accepted", (int64_t)report->accepted);
  cli_print_long_json(json, lists);
}

const char *review_path(Arena *arena, const char *path) {
  const char *relative = path_relative(arena, path_absolute(arena, "."), path);
  return text_starts_with(relative, "../") ? path_absolute(arena, path) : relative;
}

const char *percent_encoded(Arena *arena, const char *text, bool (*is_special)(unsigned char)) {
  Buffer encoded = {.arena = arena};
  for (; *text; ++text)
    if (is_special((unsigned char)*text))
      buffer_printf(&encoded, "%%%02X", (unsigned char)*text);
    else
      buffer_putc(&encoded, *text);
  return buffer_text(&encoded);
}

const char *skipped_text(Arena *arena, const SkippedRule *skipped) {
  return text_format(arena, "skipped %s: %s", skipped->rule, skipped->reason);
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
  Arena *scratch = arena_create();
  VEC_FOR (finding, &report->findings)
    print_annotation(scratch = arena_recycled(scratch), finding);
  arena_destroy(scratch);
  VEC_FOR (skipped, &report->skipped)
    fprintf(stderr, "%s\n", cli_printable(arena, skipped_text(arena, skipped)));
}
