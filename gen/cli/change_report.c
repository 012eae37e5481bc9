#include "cli/change_report.h"

#include <string.h>

enum { NAMES_SHOWN = 3, LINE_WIDTH = 96 };

static void put_location(json_t *object, const char *key, Location location) {
  json_t *place = json_put(object, key, location.file ? json_object() : json_null());
  if (!location.file)
    return;
  json_put_text(place, "file", location.file);
  json_put_int(place, "line", location.line);
}

static json_t *site_json(const Site *site, bool fixes) {
  json_t *use = json_object();
  json_put_text(use, "file", site->location.file);
  json_put_int(use, "line", site->location.line);
  json_put_int(use, "column", site->location.column);
  json_put_text(use, "text", site->text);
  json_put_bool(use, "fixed", fixes && site->state == SITE_FIXED);
  json_put_bool(use, "fixable", site->state == SITE_FIXED);
  json_put_text(use, "reason", site->reason);
  return use;
}

json_t *changes_json(const Comparison *comparison, bool fixes) {
  json_t *report = json_object();
  json_put_text(report, "old", comparison->old->origin);
  json_put_text(report, "new", comparison->new->origin);
  json_t *changes = json_put(report, "changes", json_array());
  VEC_FOR (item, &comparison->changes) {
    const Change *change = *item;
    json_t *entry = json_push(changes, json_object());
    json_put_text(entry, "kind", change_kind_name(change->kind));
    json_put_text(entry, "subject", change->subject);
    json_put_text(entry, "subject_kind", subject_kind_name(change->subject_kind));
    json_put_bool(entry, "breaking", change->breaking);
    json_put_text(entry, "summary", change->summary);
    json_put_text(entry, "before", change->before);
    json_put_text(entry, "after", change->after);
    json_put_text(entry, "replacement", change->replacement);
    json_put(entry, "related", json_texts(&change->related));
    json_put_text(entry, "advice", change->advice);
    put_location(entry, "old_location", change->old_location);
    put_location(entry, "new_location", change->new_location);
    json_t *uses = json_put(entry, "uses", json_array());
    // To a bump, a line that needs no edit is no site.
    VEC_FOR (site, &change->sites)
      if (!fixes || site->state != SITE_SOUND)
        json_push(uses, site_json(site, fixes));
  }
  return report;
}

static const char *counted(Arena *arena, size_t count, const char *noun) {
  return text_format(arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

// Rows that fit a terminal's line.
static json_t *name_rows(const Changes *group) {
  json_t *rows = json_array(), *row = NULL;
  size_t width = LINE_WIDTH;
  VEC_FOR (change, group) {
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
  Location one = ((const Site *)left)->location, other = ((const Site *)right)->location;
  int order = strcmp(one.file, other.file);
  return order ? order : one.line != other.line ? one.line - other.line : one.column - other.column;
}

static json_t *sites_json(Arena *arena, const Changes *group) {
  VEC(Site) sites = {0};
  VEC_FOR (change, group)
    VEC_FOR (site, &(*change)->sites)
      VEC_PUSH(arena, &sites, *site);
  VEC_SORT(&sites, compare_sites);
  json_t *list = json_array();
  VEC_FOR (site, &sites)
    json_push(list, site_json(site, false));
  return list;
}

static json_t *group_json(Arena *arena, const Changes *group, bool in_full) {
  const Change *first = group->items[0];
  bool is_alone = group->count == 1;
  bool is_cut = !in_full && !first->breaking && first->kind != CHANGE_ADDED;
  bool shows_forms = first->kind != CHANGE_ADDED && (first->breaking || is_alone);
  VEC_FOR (change, group)
    shows_forms &= text_equal((*change)->before, first->before) &&
                   text_equal((*change)->after, first->after) &&
                   !text_equal(first->before, first->after);
  json_t *entry = json_object();
  json_put_text(entry, "kind", change_kind_name(first->kind));
  json_put_text(entry, "subject", is_alone ? first->subject : NULL);
  json_put_text(entry, "count",
                is_alone ? NULL
                         : counted(arena, group->count, subject_kind_name(first->subject_kind)));
  json_put_text(entry, "summary", first->summary);
  json_put_text(entry, "advice", first->advice);
  json_put_text(entry, "before", shows_forms && first->after ? first->before : NULL);
  json_put_text(entry, "after", shows_forms ? first->after : NULL);
  json_t *examples = json_put(entry, "examples", json_array());
  for (size_t i = 0; is_cut && !is_alone && i < group->count && i < NAMES_SHOWN; ++i)
    json_push(examples, json_text(group->items[i]->subject));
  json_put_bool(entry, "is_cut", is_cut && !is_alone);
  json_put_bool(entry, "has_more", is_cut && group->count > NAMES_SHOWN);
  json_put(entry, "rows", is_cut || is_alone ? json_array() : name_rows(group));
  json_put(entry, "sites", sites_json(arena, group));
  return entry;
}

// An op's signature and its syntax often change together.
static void fold_repeated_sites(json_t *groups) {
  for (size_t i = 0; i < json_array_size(groups); ++i) {
    json_t *group = json_array_get(groups, i), *sites = json_object_get(group, "sites");
    bool is_repeated = false;
    for (size_t earlier = 0; earlier < i && json_array_size(sites) > 0; ++earlier)
      is_repeated |= json_equal(sites, json_object_get(json_array_get(groups, earlier), "sites"));
    json_put_bool(group, "repeats_sites", is_repeated);
    if (is_repeated)
      json_array_clear(sites);
  }
}

// Adds a section for the changes that pass, and returns how many they are.
static size_t add_section(Arena *arena, json_t *sections, const Changes *all, bool breaking,
                          bool has_sites, bool in_full) {
  json_t *groups = json_array();
  Changes group = {0};
  size_t count = 0;
  VEC_FOR (change, all) {
    if ((*change)->breaking != breaking || ((*change)->sites.count > 0) != has_sites)
      continue;
    if (group.count && !changes_share_cause(group.items[0], *change)) {
      json_push(groups, group_json(arena, &group, in_full));
      group.count = 0;
    }
    VEC_PUSH(arena, &group, *change);
    ++count;
  }
  if (!count) {
    json_decref(groups);
    return 0;
  }
  json_push(groups, group_json(arena, &group, in_full));
  fold_repeated_sites(groups);
  json_t *section = json_push(sections, json_object());
  json_put_bool(section, "breaking", breaking);
  json_put(section, "groups", groups);
  return count;
}

json_t *change_groups_json(const Comparison *comparison, GroupOptions options) {
  Arena *arena = comparison->arena;
  const Changes *all = &comparison->changes;
  json_t *report = json_object();
  json_put_text(report, "old", comparison->old->origin);
  json_put_text(report, "new", comparison->new->origin);
  json_t *shown = json_put(report, "sections", json_array());
  json_t *folded = json_put(report, "folded_sections", json_array());
  size_t breaking = add_section(arena, shown, all, true, options.by_sites, options.in_full);
  size_t others = add_section(arena, shown, all, false, options.by_sites, options.in_full);
  if (options.by_sites) {
    add_section(arena, folded, all, true, false, options.in_full);
    add_section(arena, folded, all, false, false, options.in_full);
  }
  size_t folded_count = all->count - breaking - others;
  json_put_bool(report, "by_sites", options.by_sites);
  json_put_bool(report, "in_full", options.in_full);
  json_put_bool(report, "is_empty", !all->count);
  json_put_text(report, "breaking_count", counted(arena, breaking, "breaking change"));
  json_put_text(report, "other_count", counted(arena, others, "other"));
  json_put_text(report, "folded_count",
                folded_count ? counted(arena, folded_count, "change") : NULL);
  return report;
}
