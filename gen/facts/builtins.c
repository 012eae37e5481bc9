#include "facts/builtins.h"

#include "facts/matrix_rules.h"
#include "model/immediate.h"

static void add_patterns(const Facts *facts, const YamlNode *list, Regexes *patterns) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    Regex *pattern = read_name_pattern(facts, *item);
    if (pattern)
      VEC_PUSH(facts->arena, patterns, pattern);
  }
}

static void add_calls(const Facts *facts, const YamlNode *map, BuiltinNaming *naming) {
  Arena *arena = facts->arena;
  YamlNodes calls = yaml_entries(map);
  VEC_FOR (call, &calls) {
    Strings names = yaml_strings(*call);
    VEC_FOR (name, &names)
      *name = text_format(arena, AMDGCN_PREFIX "%s", *name);
    map_put(arena, &naming->calls, (*call)->key->text, arena_copy(arena, &names, sizeof names));
  }
}

static void add_dropped(const Facts *facts, const YamlNode *map, BuiltinNaming *naming) {
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (entry, &entries) {
    DroppedArguments dropped = {.builtins = read_name_pattern(facts, (*entry)->key)};
    YamlNodes positions = yaml_items(*entry);
    VEC_FOR (position, &positions)
      VEC_PUSH(facts->arena, &dropped.positions, (int)yaml_int(*position, 0, INT16_MAX, 0));
    if (dropped.builtins)
      VEC_PUSH(facts->arena, &naming->dropped, dropped);
  }
}

// Patterns, or a map from each to a release.
static void add_stand_ins(const Facts *facts, const YamlNode *node, const Measurement *measurement,
                          BuiltinNaming *naming) {
  if (!node || node->kind != YAML_KIND_MAP) {
    add_patterns(facts, node, &naming->stand_ins);
    return;
  }
  VEC_FOR (entry, &node->children) {
    bool is_always = acceptance_since(measurement, (int)yaml_int(*entry, 0, INT16_MAX, 0)) != TAKEN;
    add_patterns(facts, (*entry)->key, is_always ? &naming->composites : &naming->stand_ins);
  }
}

void read_builtin_naming(Facts *facts, const Measurement *measurement, BuiltinNaming *naming) {
  YamlNodes sections = facts_section(facts, "builtins");
  VEC_FOR (section, &sections) {
    if (!yaml_check_keys(*section, "suffix calls composite stand_ins portable dropped"))
      continue;
    add_patterns(facts, yaml_get(*section, "suffix"), &naming->suffixes);
    add_patterns(facts, yaml_get(*section, "composite"), &naming->composites);
    add_stand_ins(facts, yaml_get(*section, "stand_ins"), measurement, naming);
    add_patterns(facts, yaml_get(*section, "portable"), &naming->portable);
    add_calls(facts, yaml_get(*section, "calls"), naming);
    add_dropped(facts, yaml_get(*section, "dropped"), naming);
  }
}
