#include "cli/change_report.h"

static void put_location(json_t *object, const char *key, Location location) {
  json_t *place = json_put(object, key, location.file ? json_object() : json_null());
  if (!location.file)
    return;
  json_put_text(place, "file", location.file);
  json_put_int(place, "line", location.line);
}

json_t *site_json(const Hit *site, bool fixes) {
  json_t *use = json_object();
  json_put_text(use, "file", site->location.file);
  json_put_int(use, "line", site->location.line);
  json_put_int(use, "column", site->location.column);
  json_put_text(use, "text", site->text);
  json_put_bool(use, "fixed", fixes && site->state == HIT_FIXED);
  json_put_bool(use, "fixable", site->state == HIT_FIXED);
  json_put_text(use, "reason", site->reason);
  return use;
}

typedef struct {
  HitList sites;
  bool fixes;
} ListedUses;

static json_t *use_json(void *context, size_t index) {
  const ListedUses *uses = context;
  return site_json(uses->sites.items[index], uses->fixes);
}

static LongList uses_of(Arena *arena, const Change *change, bool fixes) {
  ListedUses *uses = ARENA_NEW(arena, ListedUses);
  uses->fixes = fixes;
  // To a bump, a line that needs no edit is no site.
  VEC_FOR (site, &change->hits)
    if (!fixes || site->state != HIT_NEEDS_NO_EDIT)
      VEC_PUSH_HUGE(arena, &uses->sites, site);
  return (LongList){uses->sites.count, use_json, .context = uses};
}

json_t *changes_json(const Comparison *comparison, bool fixes, LongLists *lists) {
  Arena *arena = comparison->arena;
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
    json_put(entry, "instructions", json_texts(&change->instructions));
    json_put_text(entry, "advice", change->advice);
    put_location(entry, "old_location", change->old_location);
    put_location(entry, "new_location", change->new_location);
    json_put_long(arena, lists, entry, "uses", uses_of(arena, change, fixes));
  }
  return report;
}

typedef struct {
  const Change *change;
  const Hit *site;
  size_t order;
} ChangeHit;

typedef VEC(ChangeHit) ChangeHits;

int site_compare(const Hit *left, const Hit *right) {
  int order = text_compare(left->reason, right->reason);
  return order ? order : location_compare(left->location, right->location);
}

static int compare_orders(const void *left, const void *right) {
  return ((const ChangeHit *)left)->order < ((const ChangeHit *)right)->order ? -1 : 1;
}

static int compare_hits(const void *left, const void *right) {
  int order = site_compare(((const ChangeHit *)left)->site, ((const ChangeHit *)right)->site);
  return order ? order : compare_orders(left, right);
}

static ChangeHits first_hits(Arena *arena, const Comparison *comparison, HitState state) {
  ChangeHits hits = {0};
  VEC_FOR (change, &comparison->changes)
    VEC_FOR (site, &(*change)->hits)
      if (site->state == state)
        VEC_PUSH_HUGE(arena, &hits, (ChangeHit){*change, site, hits.count});
  VEC_SORT(&hits, compare_hits);
  size_t kept = 0;
  VEC_FOR (hit, &hits)
    if (!kept || site_compare(hits.items[kept - 1].site, hit->site))
      hits.items[kept++] = *hit;
  hits.count = kept;
  return hits;
}

static json_t *hit_json(void *hits, size_t index) {
  const ChangeHit *hit = (const ChangeHit *)hits + index;
  Arena *arena = arena_create();
  json_t *entry = json_object();
  json_put_text(entry, "place", location_text(arena, hit->site->location));
  json_put_text(entry, "subject", hit->change->subject);
  json_put_text(entry, "reason", hit->site->reason);
  json_put_text(entry, "advice", hit->change->advice);
  arena_destroy(arena);
  return entry;
}

LongList distinct_sites(const Comparison *comparison, HitState state) {
  ChangeHits hits = first_hits(comparison->arena, comparison, state);
  VEC_SORT(&hits, compare_orders);
  return (LongList){hits.count, hit_json, .context = hits.items};
}

size_t count_distinct_sites(const Comparison *comparison, HitState state) {
  Arena *arena = arena_create();
  size_t count = first_hits(arena, comparison, state).count;
  arena_destroy(arena);
  return count;
}
