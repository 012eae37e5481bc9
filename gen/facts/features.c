#include "facts/features.h"

#include "facts/measurement.h"

static Map by_name_and_generation(Arena *arena, const Chips *chips, const TargetSet *among) {
  ChipFeatures groups = {0};
  VEC_FOR (chip, chips) {
    const char *names[] = {(*chip)->name, (*chip)->generation, "all"};
    for (size_t i = 0; i < COUNT_OF(names) && (!among || target_set_has_chip(among, *chip)); ++i)
      target_set_add_chip(chip_features_entry(arena, &groups, names[i]), *chip);
  }
  return groups.chips_by_feature;
}

// A built-in file may name a chip that an overlay has removed.
static void add_chips(const YamlNode *list, const Map *known, const char *what, TargetSet *chips) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    const TargetSet *named = map_get(known, yaml_string(*item, ""));
    if (named)
      *chips = target_set_or(*chips, *named);
    else if (!facts_is_built_in(*item) && !yaml_failed(*item))
      yaml_error(*item, "'%s' is no %s", yaml_string(*item, ""), what);
  }
}

static void add_to_table(const Facts *facts, const Chips *chips, const YamlNode *measured,
                         const YamlNodes *entries, ChipFeatures *table) {
  Map known = by_name_and_generation(facts->arena, chips, NULL);
  add_chips(measured, &known, "chip or generation", &table->listed);
  known = by_name_and_generation(facts->arena, chips, &table->listed);
  VEC_FOR (entry, entries)
    add_chips(*entry, &known, "measured chip or generation",
              chip_features_entry(facts->arena, table, (*entry)->key->text));
}

ChipFeatures read_measured_table(const Facts *facts, const Chips *chips, const YamlNodes *sections,
                                 size_t llvm) {
  ChipFeatures table = {0};
  YamlNodes entries = measured_entries(facts, sections, llvm, "chips");
  add_to_table(facts, chips, measured_value(sections, llvm, "measured"), &entries, &table);
  return table;
}

// A tree that lists features says all there is to say. Empty for one that does not.
static ChipFeatures stated_table(const Model *model) {
  Arena *arena = model->arena;
  const BackEnd *back_end = model->back_ends.own;
  if (back_end && back_end->serves_clang)
    return back_end_features(arena, back_end, &model->chips);
  ChipFeatures table = {0};
  VEC_FOR (feature, &model->stated.features)
    chip_features_entry(arena, &table, *feature);
  VEC_FOR (stated, &model->stated.chips) {
    const Chip *chip = model->stated.features.count ? chip_find(&model->chips, stated->name) : NULL;
    if (!chip)
      continue;
    target_set_add_chip(&table.listed, chip);
    VEC_FOR (feature, &stated->features)
      target_set_add_chip(chip_features_entry(arena, &table, *feature), chip);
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
  ChipFeatures stated = stated_table(model);
  if (stated.names.count)
    features->own = features->second = overlaid(facts, model, stated);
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
