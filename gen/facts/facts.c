#include "facts/facts.h"

#include "support/file.h"
#include "support/map.h"
#include "support/thread.h"

struct ReadAhead {
  Thread thread;
  const char *name;
  Strings folders;
  // The thread writes to nothing but these.
  Facts facts;
  Diagnostics diagnostics;
  YamlNodes sections;
};

// An overlay may also give two of the measured sections, and add to the mnemonics.
static const char *overlay_keys(const Facts *facts) {
  Buffer keys = {.arena = facts->arena};
  buffer_puts(&keys, "version availability features mnemonics");
  VEC_FOR (file, &facts->built_in)
    if (path_base(file->name) == file->name)
      buffer_printf(&keys, " %.*s", (int)(path_extension(file->name) - file->name), file->name);
  return buffer_text(&keys);
}

static const YamlNode *parse_file(const Facts *facts, const Resource *file, const char *keys) {
  const YamlNode *root = yaml_parse(facts->arena, file->path, file->text, facts->diagnostics);
  bool valid = root && yaml_check_version(root, FACTS_VERSION) && yaml_check_keys(root, keys);
  return valid ? root : NULL;
}

Facts *facts_open(Arena *arena, const Strings *overlay_directories, Diagnostics *diagnostics) {
  Facts *facts = ARENA_NEW(arena, Facts);
  *facts = (Facts){.arena = arena,
                   .diagnostics = diagnostics,
                   .built_in = resources_built_in(arena, "intrinsics")};
  Resources files = {0};
  if (!resources_add_directories(arena, &files, overlay_directories, ".yaml .yml", &facts->inputs,
                                 diagnostics))
    return NULL;
  VEC_FOR (file, &files) {
    const YamlNode *root = parse_file(facts, file, overlay_keys(facts));
    if (root)
      VEC_PUSH(arena, &facts->overlays, root);
  }
  return facts->overlays.count == files.count ? facts : NULL;
}

static const YamlNode *built_in_section(const Facts *facts, const char *folder, const char *name) {
  Arena *arena = facts->arena;
  const Resource *file =
      resources_find(&facts->built_in, text_format(arena, "%s%s.yaml", folder, name));
  return file ? yaml_get(parse_file(facts, file, text_format(arena, "version %s", name)), name)
              : NULL;
}

const YamlNode *facts_measured(const Facts *facts, const char *folder, const char *name) {
  ReadAhead *ahead = facts->ahead;
  if (ahead && text_equal(name, ahead->name)) {
    thread_finish(&ahead->thread);
    // A file with a fault is parsed again, to report that.
    for (size_t i = 0; i < ahead->sections.count && !ahead->diagnostics.list.count; ++i)
      if (text_equal(folder, ahead->folders.items[i]))
        return yaml_report_to(ahead->sections.items[i], facts->diagnostics);
  }
  return built_in_section(
      facts, text_format(facts->arena, "measured/%s%s", folder, *folder ? "/" : ""), name);
}

static void *read_ahead(void *data) {
  ReadAhead *ahead = data;
  VEC_FOR (folder, &ahead->folders)
    VEC_PUSH(ahead->facts.arena, &ahead->sections,
             facts_measured(&ahead->facts, *folder, ahead->name));
  return NULL;
}

void facts_read_ahead(Facts *facts, const Strings *folders, const char *name) {
  ReadAhead *ahead = facts->ahead = ARENA_NEW(facts->arena, ReadAhead);
  Arena *own = thread_arena(facts->arena, arena_create());
  *ahead = (ReadAhead){.name = name,
                       .folders = *folders,
                       .facts = {own, &ahead->diagnostics, .built_in = facts->built_in},
                       .diagnostics.arena = own};
  thread_start(&ahead->thread, read_ahead, ahead);
}

void facts_close(const Facts *facts) {
  if (facts->ahead)
    thread_finish(&facts->ahead->thread);
}

static void add_overlaid(const Facts *facts, const char *name, YamlNodes *sections) {
  VEC_FOR (root, &facts->overlays)
    if (yaml_get(*root, name))
      VEC_PUSH(facts->arena, sections, yaml_get(*root, name));
}

YamlNodes facts_overlaid(const Facts *facts, const char *name) {
  YamlNodes sections = {0};
  add_overlaid(facts, name, &sections);
  return sections;
}

YamlNodes facts_section(Facts *facts, const char *name) {
  YamlNodes sections = {0};
  const YamlNode *own = built_in_section(facts, "", name);
  if (own)
    VEC_PUSH(facts->arena, &sections, own);
  add_overlaid(facts, name, &sections);
  return sections;
}

bool facts_is_built_in(const YamlNode *node) {
  return text_starts_with(node->location.file, "<built-in>");
}

YamlNodes facts_merge(const Facts *facts, const YamlNodes *maps) {
  Arena *arena = facts->arena;
  Map latest = {0};
  Strings keys = {0};
  VEC_FOR (map, maps) {
    YamlNodes entries = yaml_entries(*map);
    VEC_FOR (entry, &entries) {
      const char *key = (*entry)->key->text;
      if (!map_get(&latest, key))
        VEC_PUSH(arena, &keys, key);
      map_put(arena, &latest, key, *entry);
    }
  }
  YamlNodes merged = {0};
  VEC_FOR (key, &keys) {
    const YamlNode *entry = map_get(&latest, *key);
    if (entry->kind != YAML_KIND_NULL)
      VEC_PUSH(arena, &merged, entry);
  }
  return merged;
}

YamlNodes facts_entries(Facts *facts, const char *name) {
  YamlNodes sections = facts_section(facts, name);
  return facts_merge(facts, &sections);
}

YamlNodes facts_merge_users_first(const Facts *facts, const YamlNodes *maps) {
  YamlNodes entries = facts_merge(facts, maps), ordered = {0};
  for (int built_in = 0; built_in < 2; ++built_in)
    VEC_FOR (entry, &entries)
      if (facts_is_built_in(*entry) == built_in)
        VEC_PUSH(facts->arena, &ordered, *entry);
  return ordered;
}

YamlNodes facts_under(const Facts *facts, const YamlNodes *maps, const char *key) {
  YamlNodes nodes = {0};
  VEC_FOR (map, maps)
    if (yaml_get(*map, key))
      VEC_PUSH(facts->arena, &nodes, yaml_get(*map, key));
  return nodes;
}

YamlNodes facts_entries_under(const Facts *facts, const YamlNodes *maps, const char *key) {
  YamlNodes nodes = facts_under(facts, maps, key);
  return facts_merge(facts, &nodes);
}
