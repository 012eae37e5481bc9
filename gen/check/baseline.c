#include "check/baseline.h"

#include "support/file.h"
#include "support/file_batch.h"
#include "support/json.h"
#include "support/yaml.h"
#include "syntax/line_ends.h"

#include <ctype.h>
#include <string.h>

enum { BASELINE_VERSION = 1, MOST_CODE = 100 };

const RuleGroup baseline_rules = {
    "Baselines",
    (const Rule[]){{"stale-baseline-entry", SEVERITY_NOTE, "A baseline entry no longer applies",
                    "The baseline accepts a finding that this run did not make, and would hide it "
                    "if it came back. Entries for files that the run did not read, or for rules "
                    "that it did not apply, are not reported.",
                    "delete the entry, or run with --update-baseline", .needs = 0},
                   {0}},
    false};

Baseline baseline_create(Arena *arena, const char *path) {
  return (Baseline){.arena = arena, .directory = path_absolute(arena, path_directory(arena, path))};
}

bool baseline_read(Baseline *baseline, const char *path, Diagnostics *diagnostics) {
  Slice text;
  if (!file_read_or_report(baseline->arena, path, &text, diagnostics))
    return false;
  const YamlNode *root = yaml_parse(baseline->arena, path, text, diagnostics);
  if (!root || !yaml_check_version(root, BASELINE_VERSION))
    return false;
  yaml_check_keys(root, "version accepted");
  YamlNodes items = yaml_items(yaml_get(root, "accepted"));
  VEC_FOR (item, &items)
    if (yaml_check_keys(*item, "rule subject detail file code"))
      VEC_PUSH(baseline->arena, &baseline->entries,
               (BaselineEntry){.rule = yaml_string(yaml_require(*item, "rule"), ""),
                               .subject = yaml_string(yaml_get(*item, "subject"), ""),
                               .detail = yaml_string(yaml_get(*item, "detail"), ""),
                               .file = yaml_string(yaml_get(*item, "file"), ""),
                               .code = yaml_string(yaml_get(*item, "code"), ""),
                               .location = (*item)->location});
  return !yaml_failed(root);
}

static int compare_keys(const BaselineEntry *left, const BaselineEntry *right, bool with_code) {
  int order = strcmp(left->file, right->file);
  order = order ? order : strcmp(left->rule, right->rule);
  order = order ? order : strcmp(left->subject, right->subject);
  order = order ? order : strcmp(left->detail, right->detail);
  return order || !with_code ? order : strcmp(left->code, right->code);
}

static int compare_entries(const void *left_item, const void *right_item) {
  const BaselineEntry *left = left_item, *right = right_item;
  int order = compare_keys(left, right, true);
  return order ? order : left->location.line - right->location.line;
}

static void write_field(Buffer *text, const char *opening, const char *value) {
  if (*value) {
    buffer_puts(text, opening);
    yaml_write_scalar(text, value);
  }
}

// One entry to a line, sorted, so that branches merge.
bool baseline_write(Baseline *baseline, const char *path, Diagnostics *diagnostics) {
  Buffer text = {.arena = baseline->arena};
  buffer_printf(&text,
                "# Findings that `rocdl-bindgen check` accepts. Written by "
                "--update-baseline.\nversion: %d\naccepted:\n",
                BASELINE_VERSION);
  VEC_SORT(&baseline->entries, compare_entries);
  VEC_FOR (entry, &baseline->entries) {
    write_field(&text, "  - {rule: ", entry->rule);
    write_field(&text, ", subject: ", entry->subject);
    write_field(&text, ", detail: ", entry->detail);
    write_field(&text, ", file: ", entry->file);
    write_field(&text, ", code: ", entry->code);
    buffer_puts(&text, "}\n");
  }
  return file_replace(baseline->arena, path, buffer_slice(&text), diagnostics);
}

// YAML holds only UTF-8.
static const char *storable(Arena *arena, const char *text) {
  for (const char *next = text; next && *next; ++next)
    if (!isascii(*next))
      return json_string_value(json_keep(arena, json_text(text)));
  return text ? text : "";
}

static const char *stored_path(const Baseline *baseline, const char *path) {
  Arena *arena = baseline->arena;
  return storable(arena, path_relative(arena, baseline->directory, path));
}

// Findings are sorted by place, so each file is read once, from top to bottom.
typedef struct {
  Arena *arena; // Holds the current file.
  const char *path, *stored_path, *rest;
  int line;
} SourceCursor;

static const char *code_at(Arena *arena, const Baseline *baseline, SourceCursor *cursor,
                           Location location) {
  if (!cursor->rest || !text_equal(cursor->path, location.file)) {
    arena_destroy(cursor->arena);
    *cursor =
        (SourceCursor){arena_create(), location.file, stored_path(baseline, location.file), "", 1};
    Slice text;
    if (file_is_regular(location.file) && source_text_read(cursor->arena, location.file, &text))
      cursor->rest = text.data;
  }
  for (; cursor->line < location.line && *cursor->rest; ++cursor->line) {
    cursor->rest = text_find_or_end(cursor->rest, '\n');
    cursor->rest += *cursor->rest == '\n';
  }
  char code[MOST_CODE];
  size_t size = 0;
  for (const char *next = cursor->rest; *next && *next != '\n' && size < MOST_CODE; ++next)
    if (isgraph((unsigned char)*next))
      code[size++] = *next;
    else if (size && code[size - 1] != ' ')
      code[size++] = ' ';
  return text_copy(arena, code, size - (size && code[size - 1] == ' '));
}

static BaselineEntry entry_of(Arena *arena, const Baseline *baseline, SourceCursor *cursor,
                              const Finding *finding) {
  BaselineEntry entry = {.rule = finding->rule,
                         .subject = storable(arena, finding->subject),
                         .detail = storable(arena, finding->detail),
                         .file = "",
                         .code = ""};
  const RuleGroup *group;
  if (rule_find(finding->rule, &group) && group->about_uses && finding->location.file) {
    entry.code = code_at(arena, baseline, cursor, finding->location);
    entry.file = cursor->stored_path;
  }
  return entry;
}

static bool is_under(const char *file, const char *path) {
  size_t size = strlen(path);
  if (text_equal(path, "."))
    return !text_starts_with(file, "../");
  // A folder above the baseline's holds all that climbs no higher.
  if (text_equal(path_base(path), ".."))
    return strncmp(file, path, size) != 0 || !text_starts_with(file + size, "/../");
  return strncmp(file, path, size) == 0 && (!file[size] || file[size] == '/');
}

static Strings stored_paths(const Baseline *baseline, const Strings *paths) {
  Strings stored = {0};
  VEC_FOR (path, paths)
    VEC_PUSH(baseline->arena, &stored, stored_path(baseline, *path));
  return stored;
}

// A finding about one target has target_text() for its detail.
static bool is_of_other_target(Arena *arena, const BaselineEntry *entry, const Examined *examined) {
  VEC_FOR (target, &examined->targets)
    if (text_equal(entry->detail, target_text(arena, *target)))
      return false;
  return text_starts_with(entry->detail, "gfx");
}

// Whether the entry's use may still be there, and be at fault under other options.
static bool may_be_overlooked(const Baseline *baseline, const BaselineEntry *entry,
                              const Report *report) {
  Arena *arena = arena_create();
  const char *path = path_absolute(arena, path_join(arena, baseline->directory, entry->file));
  const Examined *examined =
      report->examined ? map_get(report->examined, report_examined_key(arena, path, entry->subject))
                       : NULL;
  bool may_be = examined && (examined->is_partial || is_of_other_target(arena, entry, examined));
  VEC_FOR (file, &report->files.unread)
    may_be = may_be || text_equal(path_absolute(arena, file->path), path);
  arena_destroy(arena);
  return may_be;
}

static bool is_in_scope(const Baseline *baseline, const BaselineEntry *entry,
                        const BaselineScope *scope, const Strings *paths) {
  VEC_FOR (skipped, &scope->report->skipped)
    if (text_equal(skipped->rule, entry->rule))
      return false;
  if (rule_is_off(scope->settings, entry->rule) ||
      strings_contain(&scope->report->idle_rules, entry->rule))
    return false;
  VEC_FOR (path, paths)
    if (*entry->file && is_under(entry->file, *path))
      return !may_be_overlooked(baseline, entry, scope->report);
  return !*entry->file && !paths->count;
}

typedef VEC(BaselineEntry *) SortedEntries;

// Takes the last unmatched one of its kind, so the matched ones sort after the others.
static bool match_entry(const SortedEntries *entries, const BaselineEntry *wanted, bool with_code) {
  size_t low = 0, high = entries->count;
  while (low < high) {
    size_t middle = low + ((high - low) / 2);
    int order = compare_keys(entries->items[middle], wanted, with_code);
    if (order < 0 || (order == 0 && !entries->items[middle]->matched))
      low = middle + 1;
    else
      high = middle;
  }
  if (!low || compare_keys(entries->items[low - 1], wanted, with_code) != 0)
    return false;
  entries->items[low - 1]->matched = true;
  return true;
}

static void match_entries(Baseline *baseline, Report *report, bool with_code) {
  SortedEntries unmatched = {0};
  VEC_FOR (entry, &baseline->entries)
    if (!entry->matched)
      VEC_PUSH(baseline->arena, &unmatched, entry);
  if (!unmatched.count)
    return;
  SourceCursor cursor = {0};
  Arena *scratch = arena_create();
  size_t kept = 0;
  VEC_FOR (finding, &report->findings) {
    scratch = arena_recycled(scratch);
    BaselineEntry wanted = entry_of(scratch, baseline, &cursor, finding);
    if (!match_entry(&unmatched, &wanted, with_code))
      report->findings.items[kept++] = *finding;
  }
  arena_destroy(scratch);
  arena_destroy(cursor.arena);
  report->accepted += report->findings.count - kept;
  report->findings.count = kept;
}

void baseline_apply(Baseline *baseline, Report *report) {
  VEC_SORT(&baseline->entries, compare_entries);
  match_entries(baseline, report, true);
  match_entries(baseline, report, false);
}

void baseline_update(Baseline *baseline, const BaselineScope *scope) {
  // An entry that a finding matches is replaced by that, even outside the scope.
  Arena *scratch = arena_create();
  Findings all = scope->report->findings;
  Report copy = {0};
  if (all.count && baseline->entries.count)
    copy.findings = (Findings){arena_copy(scratch, all.items, all.count * sizeof(Finding)),
                               all.count, all.count};
  baseline_apply(baseline, &copy);
  arena_destroy(scratch);

  Strings paths = stored_paths(baseline, scope->paths);
  size_t kept = 0;
  VEC_FOR (entry, &baseline->entries)
    if (!entry->matched && !is_in_scope(baseline, entry, scope, &paths))
      baseline->entries.items[kept++] = *entry;
  baseline->entries.count = kept;
  SourceCursor cursor = {0};
  VEC_FOR (finding, &all)
    VEC_PUSH(baseline->arena, &baseline->entries,
             entry_of(baseline->arena, baseline, &cursor, finding));
  arena_destroy(cursor.arena);
}

void baseline_report_stale(const Baseline *baseline, const BaselineScope *scope, Report *report) {
  const Rule *rule = baseline_rules.rules;
  Strings paths = stored_paths(baseline, scope->paths);
  VEC_FOR (entry, &baseline->entries)
    if (!entry->matched && is_in_scope(baseline, entry, scope, &paths))
      report_add(
          baseline->arena, report,
          (Finding){.rule = rule->name,
                    .severity = rule->severity,
                    .subject = entry->subject,
                    .location = entry->location,
                    .message = text_format(
                        baseline->arena, "the baseline entry for %s on %s%s%s no longer applies",
                        entry->rule, entry->subject, *entry->file ? " in " : "", entry->file),
                    .group = entry->rule});
}
