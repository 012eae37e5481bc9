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

// A generation stands for its chips among `measured`. The built-in file may name a chip that an
// overlay has removed.
static void add_chips(const Facts *facts, const YamlNode *list, const Chips *all,
                      const Chips *measured, Chips *chips) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    const char *name = yaml_string(*item, NULL);
    size_t count_before = chips->count;
    VEC_FOR (chip, measured)
      if (text_equal((*chip)->generation, name))
        VEC_PUSH(facts->arena, chips, *chip);
    if (!name || chips->count > count_before)
      continue;
    const Chip *chip = chip_find(all, name);
    if (chip) {
      VEC_PUSH(facts->arena, chips, chip);
    } else if (!text_starts_with((*item)->location.file, "<")) {
      Strings known = chip_names(facts->arena, all);
      report_unknown_name(facts, *item, "chip", &known);
    }
  }
}

void read_chip_features(Facts *facts, const Chips *chips, ChipFeatures *features) {
  YamlNodes sections = facts_section(facts, "features");
  VEC_FOR (section, &sections) {
    if (!yaml_check_keys(*section, "measured chips"))
      continue;
    add_chips(facts, yaml_get(*section, "measured"), chips, chips, &features->measured);
    YamlNodes entries = yaml_entries(yaml_get(*section, "chips"));
    VEC_FOR (entry, &entries) {
      MapEntry *slot =
          map_entry(facts->arena, &features->chips_by_feature, slice_of((*entry)->key->text));
      if (!slot->value)
        slot->value = ARENA_NEW(facts->arena, Chips);
      add_chips(facts, *entry, chips, &features->measured, slot->value);
    }
  }
}
