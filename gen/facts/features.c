#include "facts/features.h"

#include "facts/measurement.h"

static Chips *chips_under(Arena *arena, Map *map, const char *name) {
  MapEntry *entry = map_entry(arena, map, slice_of(name));
  if (!entry->value)
    entry->value = ARENA_NEW(arena, Chips);
  return entry->value;
}

static Chips *chips_with(Arena *arena, ChipFeatures *table, const char *feature) {
  if (!map_get(&table->chips_by_feature, feature))
    VEC_PUSH(arena, &table->names, feature);
  return chips_under(arena, &table->chips_by_feature, feature);
}

static Map by_name_and_generation(Arena *arena, const Chips *chips) {
  Map map = {0};
  VEC_FOR (chip, chips) {
    Chips *lists[] = {chips_under(arena, &map, (*chip)->name),
                      chips_under(arena, &map, (*chip)->generation),
                      chips_under(arena, &map, "all")};
    for (size_t i = 0; i < COUNT_OF(lists); ++i)
      VEC_PUSH(arena, lists[i], *chip);
  }
  return map;
}

// A built-in file may name a chip that an overlay has removed.
static void add_chips(const Facts *facts, const YamlNode *list, const Map *known, const char *what,
                      Chips *chips) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    const Chips *named = map_get(known, yaml_string(*item, ""));
    if (named)
      VEC_FOR (chip, named)
        VEC_PUSH(facts->arena, chips, *chip);
    else if (!facts_is_built_in(*item) && !yaml_failed(*item))
      yaml_error(*item, "'%s' is no %s", yaml_string(*item, ""), what);
  }
}

static void add_to_table(const Facts *facts, const Chips *chips, const YamlNode *measured,
                         const YamlNodes *entries, ChipFeatures *table) {
  Map known = by_name_and_generation(facts->arena, chips);
  add_chips(facts, measured, &known, "chip or generation", &table->measured);
  known = by_name_and_generation(facts->arena, &table->measured);
  VEC_FOR (entry, entries)
    add_chips(facts, *entry, &known, "measured chip or generation",
              chips_with(facts->arena, table, (*entry)->key->text));
}

ChipFeatures read_measured_table(const Facts *facts, const Chips *chips, const YamlNodes *sections,
                                 size_t llvm) {
  ChipFeatures table = {0};
  YamlNodes entries = measured_entries(facts, sections, llvm, "chips");
  add_to_table(facts, chips, measured_value(sections, llvm, "measured"), &entries, &table);
  return table;
}

// A tree that lists features says all there is to say.
static ChipFeatures stated_table(const Model *model) {
  Arena *arena = model->arena;
  ChipFeatures table = {0};
  VEC_FOR (feature, &model->stated.features)
    chips_with(arena, &table, *feature);
  VEC_FOR (stated, &model->stated.chips) {
    const Chip *chip = chip_find(&model->chips, stated->name);
    if (!chip)
      continue;
    VEC_PUSH(arena, &table.measured, chip);
    VEC_FOR (feature, &stated->features)
      VEC_PUSH(arena, chips_with(arena, &table, *feature), chip);
  }
  return table;
}

static ChipFeatures overlaid(const Facts *facts, const Model *model, ChipFeatures table) {
  YamlNodes sections = facts_overlaid(facts, "features");
  VEC_FOR (section, &sections)
    if (!yaml_failed(*section) && yaml_check_keys(*section, "measured chips")) {
      YamlNodes entries = yaml_entries(yaml_get(*section, "chips"));
      add_to_table(facts, &model->chips, yaml_get(*section, "measured"), &entries, &table);
    }
  return table;
}

void read_features(Facts *facts, Model *model) {
  const Measurement *measurement = &model->measurement;
  FeatureFacts *features = &model->features;
  YamlNodes sections = measured_sections(facts, measurement, "features");
  features->own = features->second = features->measured = overlaid(
      facts, model, read_measured_table(facts, &model->chips, &sections, measurement->nearest));
  if (model->stated.features.count)
    features->own = features->second = overlaid(facts, model, stated_table(model));
  else if (measurement->second != measurement->nearest)
    features->second = overlaid(
        facts, model, read_measured_table(facts, &model->chips, &sections, measurement->second));
  YamlNodes wide = measured_entries(facts, &sections, measurement->nearest, "wide_gates");
  VEC_FOR (entry, &wide)
    map_put(model->arena, &features->wide_gates, (*entry)->key->text, yaml_string(*entry, ""));
  YamlNodes surplus = measured_entries(facts, &sections, measurement->nearest, "surplus");
  VEC_FOR (entry, &surplus) {
    Strings names = yaml_strings(*entry);
    map_put(model->arena, &features->surplus, (*entry)->key->text,
            arena_copy(model->arena, &names, sizeof names));
  }
}
