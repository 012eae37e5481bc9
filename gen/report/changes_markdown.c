// What `diff` says in the body of a pull request.
#include "report/hits.h"
#include "report/page.h"
#include "report/sections.h"
#include "report/wording.h"
#include "template/filters.h"

// GitHub takes 65,536 characters for a pull request's body. The rest is left for the author's
// words.
enum { LONGEST_BODY = 60000, SHORTEST_ITEM = 8, FIRST_LIMIT = 256 };

typedef struct {
  const Comparison *comparison;
  DiffOptions options;
  Section sections[SECTION_COUNT];
  // Of the entries of a section, and of the lines or names of an entry.
  size_t most_items, most_urgent_items;
} Body;

static const char *filtered(const Page *page, Filter filter, const char *text) {
  Buffer buffer = {.arena = page->scratch};
  filter(&buffer, slice_of(text));
  return buffer_text(&buffer);
}

static const char *code(const Page *page, const char *text) {
  return filtered(page, filter_code, text);
}

static const char *prose(const Page *page, const char *text) {
  return filtered(page, filter_markdown, text);
}

static void write_names(Page *page, const Strings *names, const char *separator) {
  VEC_FOR (name, names)
    page_write(page, "%s%s", name == names->items ? "" : separator, code(page, *name));
}

static void write_hits(Page *page, const Entry *entry, size_t most) {
  for (size_t i = 0; i < at_most(entry->hits.count, most); ++i) {
    const Hit *hit = entry->hits.items[i];
    if (entry_new_reason(entry, i))
      page_write(page, "  - Left, since %s:\n", prose(page, hit->reason));
    page_write(page, "  %s- %s line %d: %s\n", hit->reason ? "  " : "",
               code(page, hit->location.file), hit->location.line, code(page, hit->text));
  }
  if (entry->hits.count > most)
    page_write(page, "  - And %zu more lines\n", entry->hits.count - most);
}

static void write_entry(Page *page, const Section *section, const Entry *entry, size_t most) {
  const Change *first = entry->first;
  page_write(page, "- **%s** %s: %s", change_kind_name(first->kind),
             entry->change_count == 1 ? code(page, entry->subject) : entry->subject,
             prose(page, first->summary));
  if (entry->examples.count) {
    page_write(page, " (");
    write_names(page, &entry->examples, ", ");
    page_write(page, "%s)", entry->examples.count < entry->change_count ? ", ..." : "");
  }
  Strings names = {.items = entry->names.items, .count = at_most(entry->names.count, most)};
  while (names.count) {
    Strings row = take_row(&names);
    page_write(page, "\n  %c ", row.items == entry->names.items ? '-' : ' ');
    write_names(page, &row, " ");
  }
  page_write(page, "\n");
  if (entry->names.count > most)
    page_write(page, "  - And %zu more names\n", entry->names.count - most);
  if (entry->shows_forms)
    page_write(page, "  - Before: %s\n  - After: %s\n", code(page, first->before),
               code(page, first->after));
  if (first->advice)
    page_write(page, "  - Advice: %s\n", prose(page, first->advice));
  if (entry_repeats_hits(section, entry, most))
    page_write(page, "  - At the same lines as above\n");
  else
    write_hits(page, entry, most);
}

static void write_section(Page *page, const Section *section, size_t most) {
  if (section->is_urgent)
    page_write(page, "#### %s\n\n", section->title);
  else
    page_write(page, "<details>\n<summary>%s: %s</summary>\n\n", section->title,
               counted_text(page->scratch, section->change_count, "change"));
  for (size_t i = 0; i < at_most(section->entries.count, most); ++i)
    write_entry(page, section, &section->entries.items[i], most);
  if (section->entries.count > most)
    page_write(page, "- And %zu more entries, which `--all` lists\n",
               section->entries.count - most);
  page_write(page, "\n%s", section->is_urgent ? "" : "</details>\n\n");
}

// Returns its size. With a null `out` it is only measured.
static size_t write_body(FILE *out, const Body *body) {
  const Comparison *comparison = body->comparison;
  Page page = page_open(out);
  page_write(&page, "### AMDGPU changes from %s to %s\n\n", code(&page, comparison->old->origin),
             code(&page, comparison->new->origin));
  if (!comparison->changes.count) {
    page_write(&page, "None.\n");
    return page_close(&page);
  }
  if (body->options.has_sources)
    page_write(
        &page, "Sites that need a person: **%zu**. Sites that `rocdl-bindgen bump` fixes: %zu.\n",
        count_distinct_hits(comparison, HIT_LEFT), count_distinct_hits(comparison, HIT_FIXED));
  page_write(&page, "%s.\n\n", change_counts_text(comparison, body->options));
  if (comparison->uncompared_lines)
    page_write(&page, "Also, %s.\n\n", prose(&page, uncompared_text(comparison)));
  for (const Section *section = body->sections; section < body->sections + SECTION_COUNT; ++section)
    if (section->change_count)
      write_section(&page, section,
                    section->is_urgent ? body->most_urgent_items : body->most_items);
  return page_close(&page);
}

// The lists get shorter until it fits, and last those that need a person.
static void shorten(Body *body) {
  body->most_items = body->most_urgent_items = LONGEST_BODY / SHORTEST_ITEM;
  while (body->most_urgent_items && write_body(NULL, body) > LONGEST_BODY) {
    size_t *limit = body->most_items ? &body->most_items : &body->most_urgent_items;
    *limit = *limit > FIRST_LIMIT ? FIRST_LIMIT : *limit * 2 / 3;
  }
}

void write_changes_markdown(FILE *out, const Comparison *comparison, DiffOptions options) {
  Body body = {comparison, options, .most_items = SIZE_MAX, .most_urgent_items = SIZE_MAX};
  SectionKind end = options.has_sources && !options.lists_all ? SECTION_BREAKING : SECTION_COUNT;
  for (SectionKind kind = SECTION_LEFT; kind < end; ++kind)
    body.sections[kind] = section_of(comparison, kind, options);
  if (!options.lists_all)
    shorten(&body);
  write_body(out, &body);
}
