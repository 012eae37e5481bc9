#include "facts/availability.h"

#include "facts/measurement.h"
#include "model/availability.h"

#include <string.h>

// One file's section.
typedef struct {
  Model *model;
  Diagnostics *diagnostics;
  Strings names; // Of the chips that it speaks for.
  Chips chips;   // The same chips; null for one that the model lacks.
  bool built_in;
  Map *probed;       // Gains the names that it lists; may be null.
  TargetSet targets; // Of those chips.
  Map *digests;      // Of signatures, by the intrinsic's name.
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

static TargetSet read_targets(const Section *section, const YamlNode *list) {
  TargetSet targets = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    const char *range = yaml_string(*item, NULL);
    const char *problem = range ? target_set_add_range(section->model->arena, &section->names,
                                                       &section->chips, range, &targets)
                                : NULL;
    if (problem)
      yaml_error(*item, "%s", problem);
  }
  return targets;
}

// The section has the last word on its own chips, and leaves the others as they were.
static void add_form(const Section *section, Intrinsic *intrinsic, AvailabilityForm form) {
  Arena *arena = section->model->arena;
  Availability *availability = availability_of(arena, intrinsic);
  availability->is_measured |= section->built_in;
  if (!section->built_in)
    availability->by_overlay = target_set_or(availability->by_overlay, section->targets);
  AvailabilityForm *earlier = availability_form(availability, &form.overloads);
  if (!earlier) {
    AvailabilityForm added =
        availability->other_types ? *availability->other_types : (AvailabilityForm){0};
    added.overloads = form.overloads;
    // Most intrinsics have one form.
    if (!availability->forms.capacity)
      availability->forms =
          (__typeof__(availability->forms))VEC_WITH_ROOM(arena, AvailabilityForm, 1);
    VEC_PUSH(arena, &availability->forms, added);
    earlier = &availability->forms.items[availability->forms.count - 1];
  }
  if (availability->other_types)
    form_set_verdict(availability->other_types, form.available, VERDICT_UNKNOWN);
  form_set_verdict(earlier, section->targets, VERDICT_UNKNOWN);
  bool keeps_refusals = !target_set_is_empty(earlier->unavailable);
  earlier->available = target_set_or(earlier->available, form.available);
  earlier->unavailable = target_set_or(earlier->unavailable, form.unavailable);
  earlier->folds = form.folds || (earlier->folds && keeps_refusals);
  earlier->folds_uniform = form.folds_uniform || (earlier->folds_uniform && keeps_refusals);
}

static const char *digest_of(const Section *section, const Intrinsic *intrinsic) {
  Arena *arena = section->model->arena;
  MapEntry *entry = map_entry(arena, section->digests, slice_of(intrinsic->name));
  if (!entry->value)
    entry->value = (void *)signature_digest(arena, intrinsic);
  return entry->value;
}

// NAME[/TYPE...][=DIGEST]. With a digest, it may be about another LLVM's intrinsic.
static void read_form(const Section *section, const YamlNode *node, AvailabilityForm form) {
  Arena *arena = section->model->arena;
  Buffer name = {.arena = arena};
  const char *text = yaml_string(node, "");
  buffer_puts(&name, text_starts_with(text, AMDGCN_PREFIX) ? "" : AMDGCN_PREFIX);
  buffer_puts(&name, text);
  const char *digest = text_cut(name.data, "="), *types = text_cut(name.data, "/");
  if (section->probed)
    map_put(arena, section->probed, name.data, name.data);
  Intrinsic *intrinsic = model_intrinsic(section->model, name.data);
  if (types)
    form.overloads = read_mangled_types(arena, node, types, '/');
  if (!intrinsic && !digest)
    diag_warning(section->diagnostics, node->location, "this LLVM has no %s", name.data);
  if (!intrinsic || (digest && !text_equal(digest, digest_of(section, intrinsic))))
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
  TargetSet both = target_set_and(form.available, form.unavailable);
  Targets clashes = target_set_list(section->model->arena, &section->model->chips, &both);
  VEC_FOR (target, &clashes)
    yaml_error(group, "%s is both available and unavailable",
               target_text(section->model->arena, *target));
  YamlNodes forms = yaml_items(yaml_require(group, "intrinsics"));
  VEC_FOR (node, &forms)
    read_form(section, *node, form);
}

static void copy_verdicts(AvailabilityForm *form, const Chip *chip, const Chip *like) {
  VEC_FOR (wave, &chip->waves) {
    if (target_set_has(&form->available, (Target){like, *wave}))
      target_set_add(&form->available, (Target){chip, *wave});
    if (target_set_has(&form->unavailable, (Target){like, *wave}))
      target_set_add(&form->unavailable, (Target){chip, *wave});
  }
}

// A new chip starts with the verdicts of an earlier one, so that only the differences are listed.
static void read_likenesses(Model *model, const YamlNode *map) {
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (entry, &entries) {
    const Chip *chip = chip_find(&model->chips, (*entry)->key->text);
    const Chip *like = chip_find(&model->chips, yaml_string(*entry, ""));
    VEC_FOR (intrinsic, &model->intrinsics)
      if (chip && like && (*intrinsic)->availability)
        VEC_FOR (form, &(*intrinsic)->availability->forms)
          copy_verdicts(form, chip, like);
  }
}

static void read_section(Facts *facts, Model *model, const YamlNode *node, Map *probed) {
  if (!node)
    return;
  Section section = {model, facts->diagnostics, .built_in = facts_is_built_in(node),
                     .probed = probed, .digests = &(Map){0}};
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
  section.targets = target_set_of_chips(&section.chips);
  read_likenesses(model, yaml_get(node, "like"));
  YamlNodes groups = yaml_items(yaml_get(node, "groups"));
  VEC_FOR (group, &groups)
    read_group(&section, *group);
}

// One for each intrinsic.
static Availability *snapshot(const Model *model) {
  Availability *all = ARENA_ARRAY(model->arena, Availability, model->intrinsics.count);
  for (size_t i = 0; i < model->intrinsics.count; ++i) {
    const Availability *current = model->intrinsics.items[i]->availability;
    if (!current)
      continue;
    all[i].forms.count = current->forms.count;
    all[i].forms.items = arena_copy(model->arena, current->forms.items,
                                    current->forms.count * sizeof(AvailabilityForm));
  }
  return all;
}

static AvailabilityForm agreed(const Model *model, const AvailabilityForm *nearest,
                               const AvailabilityForm *second) {
  AvailabilityForm form = *nearest;
  if (target_set_equal(nearest->unavailable, second->unavailable))
    return form;
  TargetSet refused = nearest->unavailable;
  if (model->measurement.place == PLACE_BETWEEN)
    refused = target_set_or(refused, second->unavailable);
  form_set_verdict(&form, refused, VERDICT_UNCONFIRMED);
  form.unavailable = target_set_and(nearest->unavailable, second->unavailable);
  form.unconfirmed = target_set_without(form.unconfirmed, form.unavailable);
  form.folds |= second->folds;
  form.folds_uniform |= second->folds_uniform;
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

const Availability *read_measured_availability(Facts *facts, Model *model) {
  Measurement *measurement = &model->measurement;
  YamlNodes sections = measured_sections(facts, measurement, "availability");
  bool is_exact = measurement->second == measurement->nearest;
  const Availability *earlier = NULL, *of_shipped = NULL;
  for (size_t i = 0; i < sections.count; ++i) {
    if (!is_exact && i + 1 == sections.count)
      earlier = snapshot(model);
    read_section(facts, model, sections.items[i],
                 !is_exact && i <= measurement->nearest ? &measurement->probed : NULL);
    if (i == model->back_ends.shipped_llvm)
      of_shipped = snapshot(model);
  }
  if (earlier)
    keep_agreed(model, earlier);
  return of_shipped;
}

void read_overlaid_availability(Facts *facts, Model *model) {
  YamlNodes sections = facts_overlaid(facts, "availability");
  VEC_FOR (section, &sections)
    read_section(facts, model, *section, NULL);
}
