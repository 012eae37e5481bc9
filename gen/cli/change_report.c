#include "cli/change_report.h"

static void put_location(json_t *object, const char *key, Location location) {
  json_t *place = json_put(object, key, location.file ? json_object() : json_null());
  if (!location.file)
    return;
  json_put_text(place, "file", location.file);
  json_put_int(place, "line", location.line);
}

json_t *site_json(const Site *site, bool fixes) {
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

// Adds an entry for each to the list, unless that is null.
static size_t visit_distinct_sites(const Comparison *comparison, SiteState state, json_t *list) {
  Arena *arena = arena_create();
  Map seen = {0};
  VEC_FOR (change, &comparison->changes)
    VEC_FOR (site, &(*change)->sites) {
      if (site->state != state)
        continue;
      // Equal paths and reasons are equal pointers.
      uintptr_t key[] = {(uintptr_t)site->location.file, (uintptr_t)site->reason,
                         site->location.line, site->location.column};
      size_t count = seen.count;
      map_entry_copied(arena, &seen, SLICE_OF_BYTES(key));
      if (!list || seen.count == count)
        continue;
      json_t *entry = json_push(list, json_object());
      json_put_text(entry, "place", location_text(arena, site->location));
      json_put_text(entry, "subject", (*change)->subject);
      json_put_text(entry, "reason", site->reason);
      json_put_text(entry, "advice", (*change)->advice);
    }
  arena_destroy(arena);
  return seen.count;
}

json_t *distinct_sites_json(const Comparison *comparison, SiteState state) {
  json_t *sites = json_array();
  visit_distinct_sites(comparison, state, sites);
  return sites;
}

size_t count_distinct_sites(const Comparison *comparison, SiteState state) {
  return visit_distinct_sites(comparison, state, NULL);
}
