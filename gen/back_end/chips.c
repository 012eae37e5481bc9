// The processors, with their features, wave sizes and LDS size.
#include "back_end/deriver.h"

#include <ctype.h>

typedef VEC(Chip *) OwnChips;

static const char *name_of(TdRecord *record) {
  const char *name = td_string(td_field(record, "Name"));
  return name ? name : "";
}

static void add_implied(Arena *arena, const TdValue *list, Strings *names) {
  for (size_t i = 0; i < td_count(list); ++i) {
    TdRecord *feature = td_record(td_item(list, i));
    if (feature && !strings_contain(names, name_of(feature))) {
      VEC_PUSH(arena, names, name_of(feature));
      add_implied(arena, td_field(feature, "Implies"), names);
    }
  }
}

static Strings features_of(Arena *arena, TdRecord *processor) {
  Strings names = {0};
  add_implied(arena, td_field(processor, "Features"), &names);
  strings_sort(&names);
  return names;
}

static const char *subarch_of(Arena *arena, TdRecord *processor) {
  const char *spelling = td_string(td_field(processor, "SubArchSpelling"));
  return spelling ? text_format(arena, SUBARCH_PREFIX "%s", spelling) : NULL;
}

static Chip *new_chip(Deriver *deriver, TdRecord *processor, const Strings *features) {
  Arena *arena = deriver->arena;
  BackEnd *back_end = deriver->back_end;
  Chip *chip = ARENA_NEW(arena, Chip);
  *chip = (Chip){name_of(processor), .subarch = subarch_of(arena, processor),
                 .index = back_end->chips.count};
  // A chip that names neither size has both.
  if (!strings_contain(features, WAVE_FEATURE "64") || strings_contain(features, WAVE_FEATURE "32"))
    VEC_PUSH(arena, &chip->waves, 32);
  if (!strings_contain(features, WAVE_FEATURE "32"))
    VEC_PUSH(arena, &chip->waves, 64);
  const TdValue *covered = td_field(processor, "CoveredGPUs");
  for (size_t i = 0; i < td_count(covered); ++i)
    VEC_PUSH(arena, &chip->members, name_of(td_record(td_item(covered, i))));
  VEC_FOR (feature, features)
    target_set_add_chip(chip_features_entry(arena, &back_end->features, *feature), chip);
  VEC_PUSH(arena, &back_end->chips, chip);
  VEC_PUSH(arena, &deriver->chip_records, processor);
  return chip;
}

// Before ProcessorAlias, another name was a copy of the processor above it.
static Chip *find_original(const Deriver *deriver, const OwnChips *chips, TdRecord *alias,
                           const Strings *features) {
  const char *stated = td_string(td_field(alias, "Alias"));
  VEC_FOR (chip, chips)
    if (text_equal((*chip)->name, stated))
      return *chip;
  if (stated || !chips->count)
    return NULL;
  Strings above = features_of(deriver->arena, deriver->chip_records.items[chips->count - 1]);
  return strings_equal(&above, features) ? chips->items[chips->count - 1] : NULL;
}

static void note_field(Deriver *deriver, const char *name, TdRecord *feature) {
  MapEntry *entry = map_entry(deriver->arena, &deriver->fields, slice_of(name));
  if (!entry->value)
    entry->value = ARENA_NEW(deriver->arena, TdRecords);
  VEC_PUSH(deriver->arena, (TdRecords *)entry->value, feature);
}

static void add_feature(Deriver *deriver, TdRecord *feature) {
  if (*name_of(feature))
    chip_features_entry(deriver->arena, &deriver->back_end->features, name_of(feature));
  const char *field = td_string(td_field(feature, "FieldName"));
  if (!field || !*field)
    return;
  note_field(deriver, field, feature);
  if (isupper((unsigned char)*field))
    note_field(deriver, text_format(deriver->arena, "%c%s", tolower(*field), field + 1), feature);
}

TargetSet targets_with_feature(const Deriver *deriver, TdRecord *feature) {
  int wave = feature_wave(slice_of(name_of(feature)), true);
  const TargetSet *having =
      map_get(&deriver->back_end->features.chips_by_feature, name_of(feature));
  TargetSet targets = having && !wave ? *having : (TargetSet){0};
  for (size_t i = 0; wave && i < deriver->targets.count; ++i)
    if (deriver->targets.items[i].wave == wave)
      target_set_add(&targets, deriver->targets.items[i]);
  return targets;
}

// Where several features set a field, LLVM keeps the greatest value. We know the order of numbers
// alone, so two enumerators leave the field unknown.
const char *field_value(const Deriver *deriver, const char *field, Target target) {
  const TdRecords *features = map_get(&deriver->fields, field);
  const char *value = NULL, *unset = NULL;
  for (size_t i = 0; features && i < features->count; ++i) {
    const char *given = td_string(td_field(features->items[i], "Value"));
    TargetSet having = targets_with_feature(deriver, features->items[i]);
    if (text_equal(given, "true") || text_equal(given, "false"))
      unset = *given == 't' ? "false" : "true";
    if (!given || !target_set_has(&having, target) || text_equal(given, value))
      continue;
    int64_t earlier, later;
    if (value && !(text_to_int(value, &earlier) && text_to_int(given, &later)))
      return NULL;
    value = !value || later > earlier ? given : value;
  }
  return !value ? unset : strstr(value, "::") ? strrchr(value, ':') + 1 : value;
}

static void read_fields(const Deriver *deriver, Chip *chip) {
  Target target = {chip, chip->waves.items[0]};
  const char *lds = field_value(deriver, "AddressableLocalMemorySize", target);
  int64_t bytes;
  if (lds && text_to_int(lds, &bytes) && bytes > 0 && bytes <= INT32_MAX)
    chip->lds_bytes = (int)bytes;
  chip->generation = field_value(deriver, "Gen", target);
}

const char *derive_chips(Deriver *deriver) {
  Arena *arena = deriver->arena;
  BackEnd *back_end = deriver->back_end;
  VEC_FOR (feature, &deriver->features)
    add_feature(deriver, *feature);
  OwnChips chips = {0};
  VEC_FOR (processor, &deriver->processors) {
    const char *name = name_of(*processor);
    Strings features = features_of(arena, *processor);
    if (!text_starts_with(name, "gfx") || !td_is_a(*processor, "Processor")) {
      Chip *original = find_original(deriver, &chips, *processor, &features);
      if (original)
        VEC_PUSH(arena, &original->aliases, name);
    } else if (back_end_chip(back_end, name) || name[strcspn(name, "./ \t\r\n")]) {
      return text_format(arena, "the name of the processor '%s' is taken or malformed", name);
    } else if (chips.count == MOST_CHIPS) {
      return text_format(arena, "it has more than %d processors", MOST_CHIPS);
    } else {
      VEC_PUSH(arena, &chips, new_chip(deriver, *processor, &features));
    }
  }
  deriver->all = back_end->features.listed = target_set_of_chips(&back_end->chips);
  deriver->targets = target_set_list(arena, &back_end->chips, &deriver->all);
  VEC_FOR (chip, &chips)
    read_fields(deriver, *chip);
  // Before this list, Clang kept features of its own in C++, and the back end's differ from those.
  back_end->serves_clang = tablegen_find_def(deriver->records, "AMDGPUFrontendVisibleFeatures");
  return chips.count ? NULL : "it has no processor";
}
