// The findings for programs.
#include "report/json_stream.h"
#include "report/report.h"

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

// All that follows the findings.
static json_t *summary_json(const Report *report) {
  json_t *json = json_object();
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
  return json;
}

void write_findings_json(FILE *out, const Report *report) {
  JsonStream stream = {.out = out};
  json_stream_open(&stream, NULL, '{');
  json_stream_open(&stream, "findings", '[');
  VEC_FOR (finding, &report->findings)
    json_stream_put(&stream, NULL, finding_json(finding));
  json_stream_close(&stream, ']');
  json_stream_put_members(&stream, summary_json(report));
  json_stream_close(&stream, '}');
}
