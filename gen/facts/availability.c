#include "facts/availability.h"

#include "facts/measurement.h"
#include "model/availability.h"
#include "model/target_features.h"

#include <string.h>

// One file's section.
typedef struct {
  Model *model;
  Diagnostics *diagnostics;
  Strings names; // Of the chips that it speaks for.
  Chips chips;   // The same chips; null for one that the model lacks.
  bool built_in;
  bool only_for_builtins;
  Map *probed; // Gains the names that it lists; may be null.
  Map *overlaid_lists;
} Section;

Types read_mangled_types(Arena *arena, const YamlNode *node, const char *text, char separator) {
  Types types = {0};
  Strings words = text_split(arena, text, separator);
  VEC_FOR (word, &words) {
    Type type;
    if (!type_parse_mangled(slice_of(*word), &type))
      yaml_error(node, "expected a type such as i32, v4f16 or p3, not '%s'", *word);
    VEC_PUSH(arena, &types, type);
  }
  return types;
}

// Ends the text at the separator, and returns what followed it; null when there is none.
static char *cut(char *text, const char *separator) {
  char *found = strstr(text, separator);
  if (found)
    *found = '\0';
  return found ? found + strlen(separator) : NULL;
}

static char *scalar_copy(Arena *arena, const YamlNode *node) {
  const char *text = yaml_string(node, "");
  return text_copy(arena, text, strlen(text));
}

static size_t chip_index(const Section *section, const YamlNode *node, const char *name) {
  size_t index = 0;
  while (index < section->names.count && strcmp(section->names.items[index], name) != 0)
    ++index;
  if (index == section->names.count)
    yaml_error(node, "'%s' is not among this file's chips", name);
  return index;
}

// CHIP[..CHIP][/WAVE]
static void add_range(const Section *section, const YamlNode *node, Targets *targets) {
  Arena *arena = section->model->arena;
  char *first = scalar_copy(arena, node);
  const char *wave_text = cut(first, "/"), *last = cut(first, "..");
  int wave = text_equal(wave_text, "32") ? 32 : text_equal(wave_text, "64") ? 64 : 0;
  if (wave_text && !wave)
    yaml_error(node, "a wave size is 32 or 64, not '%s'", wave_text);
  size_t from = chip_index(section, node, first);
  size_t to = last ? chip_index(section, node, last) : from;
  if (yaml_failed(node))
    return;
  if (from > to)
    yaml_error(node, "'%s' comes after '%s' in this file's chips", first, last);
  for (size_t index = from; index <= to && index < section->chips.count; ++index) {
    const Chip *chip = section->chips.items[index];
    for (size_t i = 0; chip && i < chip->waves.count; ++i)
      if (!wave || wave == chip->waves.items[i])
        VEC_PUSH(arena, targets, (Target){chip, chip->waves.items[i]});
  }
}

static Targets read_targets(const Section *section, const YamlNode *list) {
  Targets targets = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items)
    add_range(section, *item, &targets);
  return targets;
}

// The forms of a group share their lists, so what is made from two lists is made only once.
static MapEntry *entry_for_lists(Arena *arena, Map *made, const Targets *one,
                                 const Targets *other) {
  uintptr_t key[] = {(uintptr_t)one->items, one->count, (uintptr_t)other->items, other->count};
  return map_entry_copied(arena, made, SLICE_OF_BYTES(key));
}

// The section has the last word on its own chips, and leaves the others as they were.
static Targets overlaid(const Section *section, const Targets *earlier, const Targets *later) {
  Arena *arena = section->model->arena;
  MapEntry *entry = entry_for_lists(arena, section->overlaid_lists, earlier, later);
  if (entry->value)
    return *(Targets *)entry->value;
  Targets *targets = entry->value = ARENA_NEW(arena, Targets);
  VEC_FOR (target, earlier)
    if (!chips_contain(&section->chips, target->chip))
      VEC_PUSH(arena, targets, *target);
  VEC_FOR (target, later)
    VEC_PUSH(arena, targets, *target);
  targets->capacity = targets->count;
  return *targets;
}

static void add_form(const Section *section, Intrinsic *intrinsic, AvailabilityForm form) {
  Arena *arena = section->model->arena;
  if (!intrinsic->availability)
    intrinsic->availability = ARENA_NEW(arena, Availability);
  Availability *availability = intrinsic->availability;
  availability->is_measured |= section->built_in;
  VEC_FOR (chip, &section->chips)
    if (!section->built_in && !chips_contain(&availability->users_chips, *chip))
      VEC_PUSH(arena, &availability->users_chips, *chip);
  AvailabilityForm *earlier = availability_form(intrinsic->availability, &form.overloads);
  if (!earlier) {
    VEC_PUSH(arena, &intrinsic->availability->forms, form);
    return;
  }
  earlier->available = overlaid(section, &earlier->available, &form.available);
  earlier->unavailable = overlaid(section, &earlier->unavailable, &form.unavailable);
  earlier->unconfirmed = overlaid(section, &earlier->unconfirmed, &(Targets){0});
  bool keeps_refusals = earlier->unavailable.count > form.unavailable.count;
  earlier->folds = form.folds || (earlier->folds && keeps_refusals);
  earlier->folds_uniform = form.folds_uniform || (earlier->folds_uniform && keeps_refusals);
}

// NAME[/TYPE...][=DIGEST]. With a digest, it may be about another LLVM's intrinsic.
static void read_form(const Section *section, const YamlNode *node, AvailabilityForm form) {
  Arena *arena = section->model->arena;
  Buffer name = {.arena = arena};
  const char *text = yaml_string(node, "");
  buffer_puts(&name, text_starts_with(text, AMDGCN_PREFIX) ? "" : AMDGCN_PREFIX);
  buffer_puts(&name, text);
  const char *digest = cut(name.data, "="), *types = cut(name.data, "/");
  if (section->probed)
    map_put(arena, section->probed, name.data, name.data);
  Intrinsic *intrinsic = model_intrinsic(section->model, name.data);
  if (section->only_for_builtins && intrinsic && !intrinsic->builtins.count)
    return;
  if (types)
    form.overloads = read_mangled_types(arena, node, types, '/');
  if (!intrinsic && !digest)
    diag_warning(section->diagnostics, node->location, "this LLVM has no %s", name.data);
  if (!intrinsic || (digest && !text_equal(digest, signature_digest(arena, intrinsic))))
    return;
  if (overloads_fit(intrinsic, &form.overloads))
    add_form(section, intrinsic, form);
  else
    yaml_error(node, "expected a type after a slash for each overloaded type of %s",
               intrinsic_signature(arena, intrinsic));
}

static void read_group(const Section *section, const YamlNode *group) {
  yaml_check_keys(group, "intrinsics available unavailable folds folds_uniform");
  AvailabilityForm form = {.available = read_targets(section, yaml_get(group, "available")),
                           .unavailable = read_targets(section, yaml_get(group, "unavailable")),
                           .folds = yaml_bool(yaml_get(group, "folds"), false),
                           .folds_uniform = yaml_bool(yaml_get(group, "folds_uniform"), false)};
  VEC_FOR (target, &form.available)
    if (targets_contain(&form.unavailable, *target))
      yaml_error(group, "%s is both available and unavailable",
                 target_text(section->model->arena, *target));
  YamlNodes forms = yaml_items(yaml_require(group, "intrinsics"));
  VEC_FOR (node, &forms)
    read_form(section, *node, form);
}

typedef struct {
  const Chip *chip, *like;
} Likeness;

typedef VEC(Likeness) Likenesses;

static void copy_verdicts(Arena *arena, const Likenesses *likenesses, Map *made, Targets *targets) {
  MapEntry *entry = entry_for_lists(arena, made, targets, &(Targets){0});
  if (entry->value) {
    *targets = *(Targets *)entry->value;
    return;
  }
  targets->capacity = targets->count;
  VEC_FOR (each, likenesses)
    VEC_FOR (wave, &each->chip->waves)
      if (targets_contain(targets, (Target){each->like, *wave}))
        VEC_PUSH(arena, targets, (Target){each->chip, *wave});
  entry->value = arena_copy(arena, targets, sizeof *targets);
}

// A new chip starts with the verdicts of an earlier one, so that only the differences are listed.
static void read_likenesses(Model *model, const YamlNode *map) {
  Likenesses likenesses = {0};
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (entry, &entries) {
    Likeness likeness = {chip_find(&model->chips, (*entry)->key->text),
                         chip_find(&model->chips, yaml_string(*entry, ""))};
    if (likeness.chip && likeness.like)
      VEC_PUSH(model->arena, &likenesses, likeness);
  }
  Map made = {0};
  VEC_FOR (intrinsic, &model->intrinsics)
    if (likenesses.count && (*intrinsic)->availability)
      VEC_FOR (form, &(*intrinsic)->availability->forms) {
        copy_verdicts(model->arena, &likenesses, &made, &form->available);
        copy_verdicts(model->arena, &likenesses, &made, &form->unavailable);
      }
}

static void read_section(Facts *facts, Model *model, const YamlNode *node, Map *probed,
                         bool only_for_builtins) {
  if (!node)
    return;
  Section section = {model,
                     facts->diagnostics,
                     .built_in = facts_is_built_in(node),
                     .only_for_builtins = only_for_builtins,
                     .probed = probed,
                     .overlaid_lists = &(Map){0}};
  yaml_check_keys(node, section.built_in ? "chips like groups" : "chips groups");
  YamlNodes chips = yaml_items(yaml_require(node, "chips"));
  VEC_FOR (item, &chips) {
    const char *name = yaml_string(*item, "");
    const Chip *chip = chip_find(&model->chips, name);
    // An overlay may have removed a chip of the built-in file.
    if (!chip && !section.built_in)
      yaml_error(*item, "unknown chip '%s'", name);
    VEC_PUSH(model->arena, &section.names, name);
    VEC_PUSH(model->arena, &section.chips, chip);
  }
  read_likenesses(model, yaml_get(node, "like"));
  YamlNodes groups = yaml_items(yaml_get(node, "groups"));
  VEC_FOR (group, &groups)
    read_group(&section, *group);
}

// One for each intrinsic. Their lists of targets are replaced, and never changed in place.
static Availability *snapshot(const Model *model) {
  Availability *all = ARENA_ARRAY(model->arena, Availability, model->intrinsics.count);
  for (size_t i = 0; i < model->intrinsics.count; ++i)
    if (model->intrinsics.items[i]->availability)
      VEC_FOR (form, &model->intrinsics.items[i]->availability->forms)
        VEC_PUSH(model->arena, &all[i].forms, *form);
  return all;
}

static bool are_same(const Targets *left, const Targets *right) {
  return left->items == right->items && left->count == right->count;
}

static AvailabilityForm agreed(const Model *model, const AvailabilityForm *nearest,
                               const AvailabilityForm *second) {
  Arena *arena = model->arena;
  AvailabilityForm form = *nearest;
  if (are_same(&nearest->unavailable, &second->unavailable))
    return form;
  form.unconfirmed = targets_without(arena, &nearest->unavailable, &second->unavailable);
  form.unavailable = targets_without(arena, &nearest->unavailable, &form.unconfirmed);
  form.folds |= second->folds;
  form.folds_uniform |= second->folds_uniform;
  if (model->measurement.place == PLACE_BETWEEN) {
    Targets refused = targets_without(arena, &second->unavailable, &form.unavailable);
    form.unconfirmed = targets_joined(arena, &form.unconfirmed, &refused);
    form.available = targets_without(arena, &form.available, &refused);
  }
  return form;
}

// The intrinsics hold the verdicts of the later of the two LLVMs, which has every form.
static void keep_agreed(Model *model, const Availability *earlier) {
  bool nearest_is_later = model->measurement.nearest > model->measurement.second;
  for (size_t i = 0; i < model->intrinsics.count; ++i)
    if (model->intrinsics.items[i]->availability)
      VEC_FOR (form, &model->intrinsics.items[i]->availability->forms) {
        const AvailabilityForm *other = availability_form(&earlier[i], &form->overloads);
        *form = !other             ? agreed(model, form, &(AvailabilityForm){0})
                : nearest_is_later ? agreed(model, form, other)
                                   : agreed(model, other, form);
      }
}

void read_availability(Facts *facts, Model *model, bool only_for_builtins) {
  Measurement *measurement = &model->measurement;
  YamlNodes sections = measured_sections(facts, measurement, "availability");
  bool is_exact = measurement->second == measurement->nearest;
  const Availability *earlier = NULL;
  for (size_t i = 0; i < sections.count; ++i) {
    if (!is_exact && i + 1 == sections.count)
      earlier = snapshot(model);
    read_section(facts, model, sections.items[i],
                 !is_exact && i <= measurement->nearest ? &measurement->probed : NULL,
                 only_for_builtins);
  }
  if (earlier)
    keep_agreed(model, earlier);
  // The tree's word corrects what another LLVM answered, but not what the user measured.
  apply_target_features(model);
  sections = facts_overlaid(facts, "availability");
  VEC_FOR (section, &sections)
    read_section(facts, model, *section, NULL, false);
}
