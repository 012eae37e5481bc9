// The findings as SARIF 2.1.0.
#include "check/rule.h"
#include "read/tree.h"
#include "report/findings_line_hash.h"
#include "report/json_stream.h"
#include "report/report.h"
#include "report/wording.h"
#include "support/file.h"
#include "syntax/line_ends.h"
#include "syntax/tokens.h"

#include <ctype.h>
#include <inttypes.h>

// A file that findings point into. Our columns count bytes, and SARIF's count UTF-16 code units.
typedef struct {
  Slice text;
  VEC(uint32_t) line_starts; // Empty when it cannot be read.
  LineHashes hashes;
  // The latest conversion, from which the next on the same line goes on.
  int line, column;
  size_t offset;
} Artifact;

typedef struct {
  Arena *arena;
  Arena *scratch; // For one result.
  const char *llvm;
  Tree *revision; // Opened on demand, for CHECKOUT@REVISION.
  Map artifacts;
  Map occurrences; // From a fingerprint's hash to a count.
} Sarif;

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

static bool read_artifact(Sarif *sarif, const char *path, Slice *text) {
  Arena *arena = sarif->arena;
  if (file_is_regular(path))
    return source_text_read(arena, path, text);
  if (!text_starts_with(path, sarif->llvm) || !tree_revision_separator(arena, sarif->llvm))
    return false;
  if (!sarif->revision) {
    Diagnostics *unreported = ARENA_NEW(arena, Diagnostics);
    unreported->arena = arena;
    sarif->revision = tree_open(arena, sarif->llvm, unreported);
  }
  return sarif->revision && tree_read(sarif->revision, path, text);
}

// Null when the line cannot be read.
static Artifact *artifact_at(Sarif *sarif, Location location) {
  if (!location.file || !location.line)
    return NULL;
  Artifact *artifact = map_get(&sarif->artifacts, location.file);
  if (!artifact) {
    artifact = ARENA_NEW(sarif->arena, Artifact);
    map_put(sarif->arena, &sarif->artifacts, location.file, artifact);
    if (read_artifact(sarif, location.file, &artifact->text)) {
      artifact->hashes = line_hashes(sarif->arena, artifact->text);
      Slice text = artifact->text = slice_without_bom(artifact->text);
      for (size_t at = 0; at < text.size; at = line_at(text, at).end + 1)
        VEC_PUSH(sarif->arena, &artifact->line_starts, (uint32_t)at);
    }
  }
  return (size_t)location.line <= artifact->line_starts.count ? artifact : NULL;
}

// Stops at the end of the line.
static int count_utf16_units(Slice text, Span span) {
  int count = 0;
  for (size_t at = span.start; at < span.end && at < text.size && text.data[at] != '\n'; ++at) {
    unsigned char byte = (unsigned char)text.data[at];
    count += ((byte & 0xC0) != 0x80) + (byte >= 0xF0);
  }
  return count;
}

// Without a width, the region is the word at the location; without a column, the whole line.
static json_t *sarif_region(Sarif *sarif, Location location, int width) {
  json_t *region = json_pack("{si si}", "startLine", location.line, "endLine", location.line);
  Artifact *artifact = location.column ? artifact_at(sarif, location) : NULL;
  if (!artifact)
    return region;
  size_t line_start = artifact->line_starts.items[location.line - 1];
  size_t start = line_start + (size_t)location.column - 1;
  if (start >= artifact->text.size)
    return region;
  if (artifact->line != location.line || artifact->offset > start)
    artifact->line = location.line, artifact->column = 1, artifact->offset = line_start;
  artifact->column += count_utf16_units(artifact->text, (Span){artifact->offset, start});
  artifact->offset = start;
  size_t size = width ? (size_t)width : word_size(artifact->text.data + start);
  int units = count_utf16_units(artifact->text, (Span){start, start + (size ? size : 1)});
  json_put_int(region, "startColumn", artifact->column);
  json_put_int(region, "endColumn", artifact->column + units);
  return region;
}

static json_t *sarif_location(Sarif *sarif, Location location, int width) {
  Arena *arena = sarif->scratch;
  const char *uri = percent_encoded(arena, review_path(arena, location.file), is_special_in_uri);
  json_t *physical =
      json_pack("{s{ss+}}", "artifactLocation", "uri", *uri == '/' ? "file://" : "", uri);
  if (location.line)
    json_put(physical, "region", sarif_region(sarif, location, width));
  return json_pack("{so}", "physicalLocation", physical);
}

// FNV-1a, without blanks. Fingerprints are compared across runs, so this must never change.
static uint64_t hash_line(uint64_t hash, const char *text) {
  enum { LONGEST_LINE = 256 };
  const uint64_t prime = 0x100000001B3U;
  for (size_t size = 0; text && *text && *text != '\n' && size < LONGEST_LINE; ++text)
    if (!isspace((unsigned char)*text))
      hash = (hash ^ (unsigned char)*text) * prime, ++size;
  return (hash ^ '\n') * prime;
}

// It leaves out the line's number and the message, so that it survives edits around the finding.
// The count after the colon tells apart findings that are otherwise alike.
static const char *fingerprint(Sarif *sarif, const Finding *finding) {
  Arena *arena = sarif->scratch;
  const RuleGroup *group;
  bool is_use = rule_find(finding->rule, &group) && group->about_uses && finding->location.file;
  const Artifact *artifact = is_use ? artifact_at(sarif, finding->location) : NULL;
  const char *parts[] = {finding->rule, finding->subject, finding->detail,
                         is_use ? review_path(arena, finding->location.file) : NULL,
                         artifact ? artifact->text.data +
                                        artifact->line_starts.items[finding->location.line - 1]
                                  : NULL};
  uint64_t hash = 0xCBF29CE484222325U;
  for (size_t i = 0; i < COUNT_OF(parts); ++i)
    hash = hash_line(hash, parts[i]);
  MapEntry *entry = map_entry_copied(sarif->arena, &sarif->occurrences, SLICE_OF_BYTES(hash));
  if (!entry->value)
    entry->value = ARENA_NEW(sarif->arena, size_t);
  return text_format(arena, "%016" PRIx64 ":%zu", hash, ++*(size_t *)entry->value);
}

static json_t *sarif_fingerprints(Sarif *sarif, const Finding *finding) {
  json_t *all = json_pack("{ss}", "rocdlBindgenFinding/v1", fingerprint(sarif, finding));
  const Artifact *artifact = artifact_at(sarif, finding->location);
  if (artifact) {
    LineHash line = artifact->hashes.items[finding->location.line - 1];
    json_put_text(all, "primaryLocationLineHash",
                  text_format(sarif->scratch, "%" PRIx64 ":%zu", line.hash, line.occurrence));
  }
  return all;
}

static json_t *sarif_result(Sarif *sarif, const Finding *finding) {
  Arena *arena = sarif->scratch = arena_recycled(sarif->scratch);
  json_t *result = json_object();
  json_put_text(result, "ruleId", finding->rule);
  json_put_text(result, "level", severity_name(finding->severity));
  json_put(result, "message", sarif_message(arena, finding->message));
  if (finding->location.file)
    json_put(result, "locations",
             json_pack("[o]", sarif_location(sarif, finding->location, finding->width)));
  if (finding->related_name && finding->related.file) {
    json_t *related = sarif_location(sarif, finding->related, 0);
    json_put(related, "message", sarif_message(arena, finding->related_name));
    json_put(result, "relatedLocations", json_pack("[o]", related));
  }
  json_put(result, "partialFingerprints", sarif_fingerprints(sarif, finding));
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

static json_t *sarif_notification(Arena *arena, Severity severity, const char *text) {
  return json_pack("{ss so}", "level", severity_name(severity), "message",
                   sarif_message(arena, text));
}

static json_t *sarif_invocation(Arena *arena, const Report *report,
                                const Diagnostics *diagnostics) {
  json_t *notifications = json_array();
  for (size_t i = 0; report && i < report->skipped.count; ++i) {
    const SkippedRule *skipped = &report->skipped.items[i];
    json_put(json_push(notifications,
                       sarif_notification(arena, SEVERITY_NOTE, skipped_text(arena, skipped))),
             "associatedRule", json_pack("{ss}", "id", skipped->rule));
  }
  VEC_FOR (diagnostic, &diagnostics->list) {
    const char *place = location_text(arena, diagnostic->location);
    json_push(notifications,
              sarif_notification(
                  arena, diagnostic->severity,
                  text_format(arena, "%s%s%s", place, *place ? ": " : "", diagnostic->message)));
  }
  return json_pack("{sb so}", "executionSuccessful", report && !diagnostics->error_count,
                   "toolExecutionNotifications", notifications);
}

static void write_results(JsonStream *stream, Arena *arena, const Report *report,
                          const char *llvm) {
  Sarif sarif = {arena, arena_create(), .llvm = llvm};
  json_stream_open(stream, "results", '[');
  VEC_FOR (finding, &report->findings)
    json_stream_put(stream, NULL, sarif_result(&sarif, finding));
  json_stream_close(stream, ']');
  arena_destroy(sarif.scratch);
}

void write_findings_sarif(FILE *out, Arena *arena, const Report *report, const char *llvm,
                          const Diagnostics *diagnostics) {
  JsonStream stream = {.out = out};
  json_stream_open(&stream, NULL, '{');
  json_stream_put(&stream, "$schema", json_text("https://json.schemastore.org/sarif-2.1.0.json"));
  json_stream_put(&stream, "version", json_text("2.1.0"));
  json_stream_open(&stream, "runs", '[');
  json_stream_open(&stream, NULL, '{');
  json_stream_put(&stream, "tool",
                  json_pack("{s{ss ss so}}", "driver", "name", "rocdl-bindgen", "version",
                            ROCDL_BINDGEN_VERSION, "rules", sarif_rules(arena)));
  json_stream_put(&stream, "invocations",
                  json_pack("[o]", sarif_invocation(arena, report, diagnostics)));
  json_stream_put(&stream, "columnKind", json_text("utf16CodeUnits"));
  // An empty list would say that the run found nothing.
  if (report)
    write_results(&stream, arena, report, llvm);
  json_stream_close(&stream, '}');
  json_stream_close(&stream, ']');
  json_stream_close(&stream, '}');
}
