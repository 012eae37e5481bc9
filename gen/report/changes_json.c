// The changes and the lines that they hit, for programs.
#include "report/json_stream.h"
#include "report/report.h"

static json_t *location_json(Location location) {
  return location.file
             ? json_pack("{so si}", "file", json_text(location.file), "line", location.line)
             : json_null();
}

static json_t *change_json(const Change *change) {
  json_t *json = json_object();
  json_put_text(json, "kind", change_kind_name(change->kind));
  json_put_text(json, "subject", change->subject);
  json_put_text(json, "subject_kind", subject_kind_name(change->subject_kind));
  json_put_bool(json, "breaking", change->breaking);
  json_put_text(json, "summary", change->summary);
  json_put_text(json, "before", change->before);
  json_put_text(json, "after", change->after);
  json_put_text(json, "replacement", change->replacement);
  json_put(json, "related", json_texts(&change->related));
  json_put(json, "instructions", json_texts(&change->instructions));
  json_put_text(json, "advice", change->advice);
  json_put(json, "old_location", location_json(change->old_location));
  json_put(json, "new_location", location_json(change->new_location));
  return json;
}

static json_t *hit_json(const Hit *hit, bool is_bump) {
  json_t *json = location_json(hit->location);
  json_put_int(json, "column", hit->location.column);
  json_put_text(json, "text", hit->text);
  json_put_bool(json, "fixed", is_bump && hit->state == HIT_FIXED);
  json_put_bool(json, "fixable", hit->state == HIT_FIXED);
  json_put_text(json, "reason", hit->reason);
  return json;
}

static void write_change(JsonStream *stream, const Change *change, bool is_bump) {
  json_stream_open(stream, NULL, '{');
  json_stream_put_members(stream, change_json(change));
  json_stream_open(stream, "uses", '[');
  VEC_FOR (hit, &change->hits)
    if (!is_bump || hit->state != HIT_NEEDS_NO_EDIT)
      json_stream_put(stream, NULL, hit_json(hit, is_bump));
  json_stream_close(stream, ']');
  json_stream_close(stream, '}');
}

void write_changes_json(FILE *out, const Comparison *comparison, const BumpResult *bump) {
  JsonStream stream = {.out = out};
  json_stream_open(&stream, NULL, '{');
  json_stream_put(&stream, "old", json_text(comparison->old->origin));
  json_stream_put(&stream, "new", json_text(comparison->new->origin));
  json_stream_open(&stream, "changes", '[');
  VEC_FOR (change, &comparison->changes)
    write_change(&stream, *change, bump != NULL);
  json_stream_close(&stream, ']');
  json_stream_put(&stream, "uncompared",
                  json_pack("{sI so}", "lines", (json_int_t)comparison->uncompared_lines,
                            "dialects", json_texts(&comparison->uncompared_dialects)));
  if (bump) {
    Confirmation confirmation = comparison->confirmation;
    json_stream_put(&stream, "confirmed",
                    json_pack("{sI sI so}", "uses", (json_int_t)confirmation.uses, "accepted",
                              (json_int_t)confirmation.accepted, "obstacle",
                              json_text(confirmation.obstacle)));
    json_stream_put(&stream, "files", json_texts(&bump->edited));
    json_stream_put(&stream, "refreshed", json_texts(&bump->refreshed));
  }
  json_stream_close(&stream, '}');
}
