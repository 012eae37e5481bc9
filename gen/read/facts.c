#include "read/facts.h"

#include "support/file.h"
#include "support/map.h"

static const char *known_keys(const Facts *facts) {
  Buffer keys = {.arena = facts->arena};
  buffer_puts(&keys, "version");
  VEC_FOR (file, &facts->built_in)
    buffer_printf(&keys, " %.*s", (int)(path_extension(file->name) - file->name), file->name);
  return buffer_text(&keys);
}

static const YamlNode *parse_file(const Facts *facts, const Resource *file) {
  const YamlNode *root = yaml_parse(facts->arena, file->path, file->text, facts->diagnostics);
  bool valid =
      root && yaml_check_version(root, FACTS_VERSION) && yaml_check_keys(root, known_keys(facts));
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
    const YamlNode *root = parse_file(facts, file);
    if (root)
      VEC_PUSH(arena, &facts->overlays, root);
  }
  return facts->overlays.count == files.count ? facts : NULL;
}

static void add_section(const Facts *facts, const YamlNode *root, const char *name,
                        YamlNodes *sections) {
  const YamlNode *section = yaml_get(root, name);
  if (section)
    VEC_PUSH(facts->arena, sections, section);
}

YamlNodes facts_section(Facts *facts, const char *name) {
  YamlNodes sections = {0};
  const Resource *file =
      resources_find(&facts->built_in, text_format(facts->arena, "%s.yaml", name));
  if (file)
    add_section(facts, parse_file(facts, file), name, &sections);
  VEC_FOR (root, &facts->overlays)
    add_section(facts, *root, name, &sections);
  return sections;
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
