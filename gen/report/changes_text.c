// What `diff` and `bump` tell a person at a terminal.
#include "report/hits.h"
#include "report/page.h"
#include "report/sections.h"
#include "report/wording.h"

static void write_entry(Page *page, const Section *section, const Entry *entry) {
  const Change *first = entry->first;
  page_write(page, "  %s: %s: %s", change_kind_name(first->kind), entry->subject, first->summary);
  if (entry->examples.count)
    page_write(page, " (%s%s)", strings_join(page->scratch, &entry->examples, ", "),
               entry->examples.count < entry->change_count ? ", ..." : "");
  page_write(page, "\n");
  for (Strings names = entry->names; names.count;) {
    Strings row = take_row(&names);
    page_write(page, "    %s\n", strings_join(page->scratch, &row, " "));
  }
  if (entry->shows_forms)
    page_write(page, "    - %s\n    + %s\n", first->before, first->after);
  if (first->advice)
    page_write(page, "    advice: %s\n", first->advice);
  if (entry_repeats_hits(section, entry, SIZE_MAX)) {
    page_write(page, "    at the same lines as above\n");
    return;
  }
  for (size_t i = 0; i < entry->hits.count; ++i) {
    const Hit *hit = entry->hits.items[i];
    if (entry_new_reason(entry, i))
      page_write(page, "    left, since %s:\n", hit->reason);
    page_write(page, "    %s:%d: %s\n", hit->location.file, hit->location.line, hit->text);
  }
}

static void write_uncompared(Page *page, const Comparison *comparison) {
  if (comparison->uncompared_lines)
    page_write(page, "%s\n", uncompared_text(comparison));
}

static void write_totals(Page *page, const Comparison *comparison, DiffOptions options) {
  if (options.has_sources)
    page_write(page, "sites that need a person: %zu, sites that bump fixes: %zu\n",
               count_distinct_hits(comparison, HIT_LEFT),
               count_distinct_hits(comparison, HIT_FIXED));
  page_write(page, "%s", change_counts_text(comparison, options));
  size_t without_hits = 0;
  VEC_FOR (change, &comparison->changes)
    without_hits += !(*change)->hits.count;
  if (options.has_sources && without_hits)
    page_write(page, "; %s hit nothing%s", counted_text(page->scratch, without_hits, "change"),
               options.lists_all ? "" : " (see --all)");
  page_write(page, "\n");
}

void write_changes_text(FILE *out, const Comparison *comparison, DiffOptions options) {
  Page page = page_open(out);
  bool only_edits = options.has_sources && !options.lists_all;
  SectionKind end = only_edits ? SECTION_NEEDS_NO_EDIT : SECTION_COUNT;
  for (SectionKind kind = SECTION_LEFT; kind < end; ++kind) {
    Section section = section_of(comparison, kind, options);
    if (!section.change_count)
      continue;
    page_write(&page, "%s:\n", section.title);
    VEC_FOR (entry, &section.entries)
      write_entry(&page, &section, entry);
    page_write(&page, "\n");
  }
  if (comparison->changes.count)
    write_totals(&page, comparison, options);
  write_uncompared(&page, comparison);
  page_close(&page);
}

static void write_cause(Page *page, const Cause *cause) {
  const Change *first = cause->hits.items->change;
  const char *advice = first->advice;
  page_write(page, "%s of %s: %s\n", counted_text(page->scratch, cause->hits.count, "site"),
             cause->subject_count == 1 ? first->subject
                                       : counted_text(page->scratch, cause->subject_count,
                                                      subject_kind_name(first->subject_kind)),
             first->summary);
  VEC_FOR (each, &cause->hits)
    page_write(page, "%s: left: %s: %s%s%s\n", location_text(page->scratch, each->hit->location),
               each->change->subject, each->hit->reason, advice ? "; " : "", advice ? advice : "");
}

static void write_confirmation(Page *page, Confirmation confirmation) {
  if (confirmation.uses && (confirmation.accepted || !confirmation.obstacle))
    page_write(page, "ops and calls that the new LLVM confirmed: %zu of %zu%s%s\n",
               confirmation.accepted, confirmation.uses, confirmation.obstacle ? "; " : "",
               confirmation.obstacle ? confirmation.obstacle : "");
  else if (confirmation.obstacle)
    page_write(page, "nothing was confirmed, since %s\n", confirmation.obstacle);
  else
    page_write(page, "nothing was confirmed, since only the code of IR and MLIR files can be\n");
}

void write_bump_summary(FILE *out, const Comparison *comparison, const BumpResult *bump) {
  Page page = page_open(out);
  Causes causes = causes_of_left_hits(comparison->arena, comparison);
  VEC_FOR (cause, &causes)
    write_cause(&page, cause);
  write_uncompared(&page, comparison);
  write_confirmation(&page, comparison->confirmation);
  VEC_FOR (path, &bump->refreshed)
    page_write(&page, "refreshed %s\n", *path);
  page_write(&page, "sites %s: %zu, files: %zu, sites left to a person: %zu\n",
             bump->is_written ? "fixed" : "in the patch",
             count_distinct_hits(comparison, HIT_FIXED), bump->edited.count,
             count_distinct_hits(comparison, HIT_LEFT));
  page_close(&page);
}
