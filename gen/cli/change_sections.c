#include "cli/change_sections.h"

#include <string.h>

enum { NAMES_SHOWN = 3, LINE_WIDTH = 96 };

typedef enum {
  SECTION_LEFT,
  SECTION_FIXED,
  SECTION_HARMLESS,
  SECTION_BREAKING, // This and the next have the changes that hit no line.
  SECTION_OTHER,
  SECTION_COUNT,
} SectionKind;

typedef struct {
  Arena *arena;
  SectionKind kind;
  bool in_full;
  size_t most_items;
  LongLists *lists;
  VEC(HitList) shown; // By the entries so far.
} Section;

static const char *counted(Arena *arena, size_t count, const char *noun) {
  return text_format(arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

// Rows that fit a terminal's line.
static json_t *name_rows(const Changes *group, size_t most) {
  json_t *rows = json_array(), *row = NULL;
  size_t width = LINE_WIDTH;
  VEC_FOR (change, group) {
    if ((size_t)(change - group->items) == most)
      break;
    size_t size = strlen((*change)->subject) + 1;
    if (width + size > LINE_WIDTH) {
      row = json_put(json_push(rows, json_object()), "names", json_array());
      width = 0;
    }
    json_push(row, json_text((*change)->subject));
    width += size;
  }
  return rows;
}

static int compare_sites(const void *left, const void *right) {
  return site_compare(*(const Hit *const *)left, *(const Hit *const *)right);
}

static SectionKind section_of_site(const Hit *site) {
  return site->state == HIT_LEFT    ? SECTION_LEFT
         : site->state == HIT_FIXED ? SECTION_FIXED
                                    : SECTION_HARMLESS;
}

static bool is_in_section(const Change *change, SectionKind kind) {
  if (!change->hits.count)
    return kind == (change->breaking ? SECTION_BREAKING : SECTION_OTHER);
  VEC_FOR (site, &change->hits)
    if (section_of_site(site) == kind)
      return true;
  return false;
}

static void put_excess(json_t *object, const char *key, size_t count, size_t most) {
  json_put(object, key, count > most ? json_integer((json_int_t)(count - most)) : json_null());
}

static json_t *listed_site_json(void *context, size_t index) {
  const Hit **sites = (const Hit **)context, *site = sites[index];
  json_t *json = site_json(site, false);
  json_put_text(json, "new_reason",
                index && text_equal(sites[index - 1]->reason, site->reason) ? NULL : site->reason);
  return json;
}

// An op's signature and its syntax often change together.
static bool is_shown_already(const Section *section, const HitList *sites) {
  VEC_FOR (earlier, &section->shown) {
    size_t same = 0;
    while (earlier->count == sites->count && same < sites->count &&
           !site_compare(earlier->items[same], sites->items[same]))
      ++same;
    if (same && same == sites->count)
      return true;
  }
  return false;
}

static void put_sites(Section *section, json_t *entry, const Changes *group) {
  HitList sites = {0};
  VEC_FOR (change, group)
    VEC_FOR (site, &(*change)->hits)
      if (section_of_site(site) == section->kind)
        VEC_PUSH_HUGE(section->arena, &sites, site);
  VEC_SORT(&sites, compare_sites);
  size_t count = sites.count;
  sites.count = count < section->most_items ? count : section->most_items;
  bool repeats = is_shown_already(section, &sites);
  json_put_bool(entry, "repeats_sites", repeats);
  put_excess(entry, "more_sites", repeats ? 0 : count, section->most_items);
  json_put_long(
      section->arena, section->lists, entry, "sites",
      (LongList){repeats ? 0 : sites.count, listed_site_json, .context = (void *)sites.items});
  VEC_PUSH(section->arena, &section->shown, sites);
}

static json_t *group_json(Section *section, const Changes *group) {
  const Change *first = group->items[0];
  bool is_alone = group->count == 1;
  bool is_cut = !section->in_full && !first->breaking && first->kind != CHANGE_ADDED;
  bool shows_forms = first->kind != CHANGE_ADDED && (first->breaking || is_alone);
  VEC_FOR (change, group)
    shows_forms &= text_equal((*change)->before, first->before) &&
                   text_equal((*change)->after, first->after) &&
                   !text_equal(first->before, first->after);
  json_t *entry = json_object();
  json_put_text(entry, "kind", change_kind_name(first->kind));
  json_put_text(entry, "subject", is_alone ? first->subject : NULL);
  json_put_text(
      entry, "count",
      is_alone ? NULL
               : counted(section->arena, group->count, subject_kind_name(first->subject_kind)));
  json_put_text(entry, "summary", first->summary);
  json_put_text(entry, "advice", first->advice);
  json_put_text(entry, "before", shows_forms && first->after ? first->before : NULL);
  json_put_text(entry, "after", shows_forms ? first->after : NULL);
  json_t *examples = json_put(entry, "examples", json_array());
  for (size_t i = 0; is_cut && !is_alone && i < group->count && i < NAMES_SHOWN; ++i)
    json_push(examples, json_text(group->items[i]->subject));
  json_put_bool(entry, "is_cut", is_cut && !is_alone);
  json_put_bool(entry, "has_more", is_cut && group->count > NAMES_SHOWN);
  json_put(entry, "rows",
           is_cut || is_alone ? json_array() : name_rows(group, section->most_items));
  put_excess(entry, "more_names", is_cut || is_alone ? 0 : group->count, section->most_items);
  put_sites(section, entry, group);
  return entry;
}

// Null when it has no change.
static json_t *section_json(Section *section, const Changes *all) {
  static const char *const kinds[] = {"is_left", "is_fixed", "is_harmless", "is_breaking",
                                      "is_other"};
  VEC(Changes) groups = {0};
  size_t count = 0;
  VEC_FOR (change, all) {
    if (!is_in_section(*change, section->kind))
      continue;
    if (!count++ || !changes_share_cause(groups.items[groups.count - 1].items[0], *change))
      VEC_PUSH(section->arena, &groups, (Changes){0});
    VEC_PUSH(section->arena, &groups.items[groups.count - 1], *change);
  }
  if (!count)
    return NULL;
  json_t *json = json_object(), *list = json_put(json, "groups", json_array());
  for (size_t i = 0; i < groups.count && i < section->most_items; ++i)
    json_push(list, group_json(section, &groups.items[i]));
  put_excess(json, "more_groups", groups.count, section->most_items);
  json_put_text(json, "change_count", counted(section->arena, count, "change"));
  for (size_t kind = 0; kind < COUNT_OF(kinds); ++kind)
    json_put_bool(json, kinds[kind], kind == section->kind);
  return json;
}

static void put_counts(json_t *report, const Comparison *comparison, bool by_sites) {
  Arena *arena = comparison->arena;
  size_t counts[2] = {0}, idle = 0;
  VEC_FOR (change, &comparison->changes)
    ++*(by_sites && !(*change)->hits.count ? &idle : &counts[(*change)->breaking]);
  json_put_text(report, "breaking_count", counted(arena, counts[true], "breaking change"));
  json_put_text(report, "other_count", counted(arena, counts[false], "other"));
  json_put_text(report, "idle_count", idle ? counted(arena, idle, "change") : NULL);
  json_put_int(report, "left_count", (int64_t)count_distinct_sites(comparison, HIT_LEFT));
  json_put_int(report, "fixed_count", (int64_t)count_distinct_sites(comparison, HIT_FIXED));
}

json_t *change_sections_json(const Comparison *comparison, SectionOptions options,
                             LongLists *lists) {
  json_t *report = json_object();
  json_put_text(report, "old", comparison->old->origin);
  json_put_text(report, "new", comparison->new->origin);
  json_put_bool(report, "by_sites", options.by_sites);
  json_put_bool(report, "in_full", options.in_full);
  json_put_bool(report, "is_empty", !comparison->changes.count);
  put_counts(report, comparison, options.by_sites);
  json_t *sections = json_put(report, "sections", json_array());
  SectionKind end = options.only_edits ? SECTION_HARMLESS : SECTION_COUNT;
  for (SectionKind kind = SECTION_LEFT; kind < end; ++kind) {
    bool is_urgent = kind == (options.by_sites ? SECTION_LEFT : SECTION_BREAKING);
    Section section = {comparison->arena, kind, options.in_full,
                       is_urgent ? options.most_urgent_items : options.most_items, .lists = lists};
    json_t *json = section_json(&section, &comparison->changes);
    if (!json)
      continue;
    json_put_bool(json, "is_urgent", is_urgent);
    json_push(sections, json);
  }
  return report;
}
