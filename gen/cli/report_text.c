// The report for people.
#include "cli/report.h"
#include "support/map.h"

#include <stdio.h>
#include <unistd.h>

enum { MOST_NAMED = 4 };

// A finding, and those that are printed with it.
typedef struct {
  const Finding *first;
  size_t other_count;
  VEC(const Finding *) named; // The first few of the others.
} Group;

typedef VEC(Group *) Groups;

static const char *group_key(Arena *arena, const Finding *finding) {
  const char *message = finding->message;
  if (finding->related_name && *finding->related_name)
    message = text_replace(arena, message, finding->related_name, "");
  if (finding->subject && *finding->subject)
    message = text_replace(arena, message, finding->subject, "");
  return text_format(arena, "%s\n%d\n%s\n%s", finding->rule, finding->severity, finding->group,
                     message);
}

static Groups group_findings(Arena *arena, const Findings *findings) {
  Arena *scratch = arena_create();
  Groups groups = {0};
  Map by_key = {0};
  VEC_FOR (finding, findings) {
    scratch = arena_recycled(scratch);
    MapEntry *entry = finding->group
                          ? map_entry_copied(arena, &by_key, slice_of(group_key(scratch, finding)))
                          : &(MapEntry){0};
    Group *group = entry->value;
    if (!group) {
      entry->value = arena_copy(arena, &(Group){.first = finding}, sizeof(Group));
      VEC_PUSH(arena, &groups, entry->value);
    } else if (++group->other_count <= MOST_NAMED) {
      VEC_PUSH(arena, &group->named, finding);
    }
  }
  arena_destroy(scratch);
  return groups;
}

// A line break from the inputs must not pass for the start of another finding.
static const char *on_one_line(Arena *arena, const char *text) {
  return text_replace(arena, cli_printable(arena, text), "\n", "\\n");
}

static const char *place_text(Arena *arena, Location location) {
  return location.file ? on_one_line(arena, location_text(arena, location)) : "rocdl-bindgen";
}

static void print_group(Arena *arena, const Group *group, bool colour) {
  const Finding *finding = group->first;
  printf("%s: %s: %s [%s]\n", place_text(arena, finding->location),
         cli_severity_text(arena, finding->severity, colour), on_one_line(arena, finding->message),
         finding->rule);
  if (finding->related_name && finding->related.file)
    printf("  %s: %s\n", place_text(arena, finding->related),
           on_one_line(arena, finding->related_name));
  Strings named = {0};
  VEC_FOR (other, &group->named)
    VEC_PUSH(arena, &named,
             text_equal((*other)->subject, finding->subject) && (*other)->location.file
                 ? location_text(arena, (*other)->location)
                 : (*other)->subject);
  if (named.count)
    printf("  and %zu more of %s: %s%s\n", group->other_count, on_one_line(arena, finding->group),
           on_one_line(arena, strings_join(arena, &named, ", ")),
           named.count < group->other_count ? ", ... (--no-group lists all)" : "");
  if (finding->advice)
    printf("  fix: %s\n", on_one_line(arena, finding->advice));
}

static void print_skipped(Arena *arena, const Report *report) {
  Strings reasons = {0};
  VEC_FOR (skipped, &report->skipped)
    strings_add_unique(arena, &reasons, skipped->reason);
  VEC_FOR (reason, &reasons) {
    Strings rules = {0};
    VEC_FOR (skipped, &report->skipped)
      if (text_equal(skipped->reason, *reason))
        VEC_PUSH(arena, &rules, skipped->rule);
    printf("skipped %s: %s\n", strings_join(arena, &rules, ", "), on_one_line(arena, *reason));
  }
}

static void print_coverage(const Coverage *coverage) {
  static const char *const reasons[] = UNJUDGED_NAMES;
  printf("%zu of %zu call%s judged for the chip", coverage->judged, coverage->calls,
         coverage->calls == 1 ? "" : "s");
  const char *separator = "; not judged: ";
  for (int reason = 0; reason < UNJUDGED_COUNT; ++reason)
    if (coverage->unjudged[reason]) {
      printf("%s%zu (%s)", separator, coverage->unjudged[reason], reasons[reason]);
      separator = ", ";
    }
  putchar('\n');
}

static void print_counts(const Report *report) {
  size_t counts[SEVERITY_ERROR + 1] = {0};
  VEC_FOR (finding, &report->findings)
    ++counts[finding->severity];
  for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; --severity)
    printf("%zu %s%s%s", counts[severity], severity_name(severity),
           counts[severity] == 1 ? "" : "s", severity ? ", " : "");
  if (report->accepted)
    printf("; %zu known left out", report->accepted);
  const FileTally *files = &report->files;
  if (report->has_coverage)
    printf("; %zu file%s read", files->read_count, files->read_count == 1 ? "" : "s");
  if (files->unread.count)
    printf(", %zu not read", files->unread.count);
  putchar('\n');
}

void report_print_text(Arena *arena, const Report *report, bool grouped) {
  bool colour = cli_wants_colour(STDOUT_FILENO);
  Arena *scratch = arena_create();
  if (grouped) {
    Groups groups = group_findings(arena, &report->findings);
    VEC_FOR (group, &groups)
      print_group(scratch = arena_recycled(scratch), *group, colour);
  } else {
    VEC_FOR (finding, &report->findings)
      print_group(scratch = arena_recycled(scratch), &(Group){.first = finding}, colour);
  }
  arena_destroy(scratch);
  print_skipped(arena, report);
  VEC_FOR (total, &report->totals)
    printf("%zu of %zu %s\n", total->count, total->of, total->description);
  if (report->coverage.calls)
    print_coverage(&report->coverage);
  print_counts(report);
}
