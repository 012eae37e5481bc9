#include "read/clang_facts.h"

#include "read/matrix_rules.h"

static void add_patterns(const Facts *facts, const YamlNode *list, Regexes *patterns) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    Regex *pattern = read_name_pattern(facts, *item);
    if (pattern)
      VEC_PUSH(facts->arena, patterns, pattern);
  }
}

void read_builtin_naming(Facts *facts, BuiltinNaming *naming) {
  YamlNodes sections = facts_section(facts, "builtins");
  VEC_FOR (section, &sections) {
    if (!yaml_check_keys(*section, "suffix calls composite"))
      continue;
    add_patterns(facts, yaml_get(*section, "suffix"), &naming->suffixes);
    add_patterns(facts, yaml_get(*section, "composite"), &naming->composites);
    YamlNodes calls = yaml_entries(yaml_get(*section, "calls"));
    VEC_FOR (call, &calls)
      map_put(facts->arena, &naming->calls, (*call)->key->text,
              text_format(facts->arena, AMDGCN_PREFIX "%s", yaml_string(*call, "")));
  }
}

static Chips *chips_under(Arena *arena, Map *map, const char *name) {
  MapEntry *entry = map_entry(arena, map, slice_of(name));
  if (!entry->value)
    entry->value = ARENA_NEW(arena, Chips);
  return entry->value;
}

static Map by_name_and_generation(Arena *arena, const Chips *chips) {
  Map map = {0};
  VEC_FOR (chip, chips) {
    Chips *lists[] = {chips_under(arena, &map, (*chip)->name),
                      chips_under(arena, &map, (*chip)->generation)};
    for (size_t i = 0; i < COUNT_OF(lists); ++i)
      VEC_PUSH(arena, lists[i], *chip);
  }
  return map;
}

// The built-in file may name a chip that an overlay has removed.
static void add_chips(const Facts *facts, const YamlNode *list, const Map *known, const char *what,
                      Chips *chips) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    const Chips *named = map_get(known, yaml_string(*item, ""));
    if (named)
      VEC_FOR (chip, named)
        VEC_PUSH(facts->arena, chips, *chip);
    else if (!text_starts_with((*item)->location.file, "<built-in>"))
      yaml_error(*item, "'%s' is no %s", yaml_string(*item, ""), what);
  }
}

void read_chip_features(Facts *facts, const Chips *chips, ChipFeatures *features) {
  Arena *arena = facts->arena;
  Map all = by_name_and_generation(arena, chips);
  YamlNodes sections = facts_section(facts, "features");
  VEC_FOR (section, &sections) {
    if (!yaml_check_keys(*section, "measured chips"))
      continue;
    add_chips(facts, yaml_get(*section, "measured"), &all, "chip or generation",
              &features->measured);
    Map measured = by_name_and_generation(arena, &features->measured);
    YamlNodes entries = yaml_entries(yaml_get(*section, "chips"));
    VEC_FOR (entry, &entries)
      add_chips(facts, *entry, &measured, "measured chip or generation",
                chips_under(arena, &features->chips_by_feature, (*entry)->key->text));
  }
}
