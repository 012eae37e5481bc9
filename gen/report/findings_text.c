// The findings for people.
#include "report/report.h"
#include "report/wording.h"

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
  return text_replace(arena, printable_text(arena, text), "\n", "\\n");
}

static const char *place_text(Arena *arena, Location location) {
  return location.file ? on_one_line(arena, location_text(arena, location)) : "rocdl-bindgen";
}

static void write_group(FILE *out, Arena *arena, const Group *group, bool has_colour) {
  const Finding *finding = group->first;
  fprintf(out, "%s: %s: %s [%s]\n", place_text(arena, finding->location),
          severity_text(arena, finding->severity, has_colour), on_one_line(arena, finding->message),
          finding->rule);
  if (finding->related_name && finding->related.file)
    fprintf(out, "  %s: %s\n", place_text(arena, finding->related),
            on_one_line(arena, finding->related_name));
  Strings named = {0};
  VEC_FOR (other, &group->named)
    VEC_PUSH(arena, &named,
             text_equal((*other)->subject, finding->subject) && (*other)->location.file
                 ? location_text(arena, (*other)->location)
                 : (*other)->subject);
  if (named.count)
    fprintf(out, "  and %zu more of %s: %s%s\n", group->other_count,
            on_one_line(arena, finding->group),
            on_one_line(arena, strings_join(arena, &named, ", ")),
            named.count < group->other_count ? ", ... (--no-group lists all)" : "");
  if (finding->advice)
    fprintf(out, "  fix: %s\n", on_one_line(arena, finding->advice));
}

static void write_skipped(FILE *out, Arena *arena, const Report *report) {
  Strings reasons = {0};
  VEC_FOR (skipped, &report->skipped)
    strings_add_unique(arena, &reasons, skipped->reason);
  VEC_FOR (reason, &reasons) {
    Strings rules = {0};
    VEC_FOR (skipped, &report->skipped)
      if (text_equal(skipped->reason, *reason))
        VEC_PUSH(arena, &rules, skipped->rule);
    fprintf(out, "skipped %s: %s\n", strings_join(arena, &rules, ", "),
            on_one_line(arena, *reason));
  }
}

static void write_coverage(FILE *out, const Coverage *coverage) {
  static const char *const reasons[] = UNJUDGED_NAMES;
  fprintf(out, "calls checked for chip support: %zu of %zu", coverage->judged, coverage->calls);
  const char *separator = "; not checked: ";
  for (int reason = 0; reason < UNJUDGED_COUNT; ++reason)
    if (coverage->unjudged[reason]) {
      fprintf(out, "%s%zu (%s)", separator, coverage->unjudged[reason], reasons[reason]);
      separator = ", ";
    }
  size_t for_llvm = coverage->unjudged[UNJUDGED_NO_VERDICT] + coverage->unjudged[UNJUDGED_CODE];
  if (for_llvm && !coverage->is_verified)
    fprintf(out, "; --verify can ask LLVM about %zu of those", for_llvm);
  fputc('\n', out);
}

static void write_counts(FILE *out, const Report *report) {
  size_t counts[SEVERITY_ERROR + 1] = {0};
  VEC_FOR (finding, &report->findings)
    ++counts[finding->severity];
  for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; --severity)
    fprintf(out, "%zu %s%s%s", counts[severity], severity_name(severity),
            counts[severity] == 1 ? "" : "s", severity ? ", " : "");
  if (report->accepted)
    fprintf(out, "; %zu known finding%s not shown", report->accepted,
            report->accepted == 1 ? "" : "s");
  const FileTally *files = &report->files;
  if (report->has_coverage)
    fprintf(out, "; %zu file%s read", files->read_count, files->read_count == 1 ? "" : "s");
  if (files->unread.count)
    fprintf(out, ", %zu not read", files->unread.count);
  fputc('\n', out);
}

void write_findings_totals(FILE *out, const Report *report) {
  VEC_FOR (total, &report->totals)
    fprintf(out, "%zu of %zu %s\n", total->count, total->of, total->description);
  if (report->coverage.calls)
    write_coverage(out, &report->coverage);
  write_counts(out, report);
}

void write_findings_text(FILE *out, Arena *arena, const Report *report, TextStyle style) {
  Arena *scratch = arena_create();
  if (style.groups) {
    Groups groups = group_findings(arena, &report->findings);
    VEC_FOR (group, &groups)
      write_group(out, scratch = arena_recycled(scratch), *group, style.has_colour);
  } else {
    VEC_FOR (finding, &report->findings)
      write_group(out, scratch = arena_recycled(scratch), &(Group){.first = finding},
                  style.has_colour);
  }
  arena_destroy(scratch);
  write_skipped(out, arena, report);
  write_findings_totals(out, report);
}
