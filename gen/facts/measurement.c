#include "facts/measurement.h"

// How much of what one release changed the tree shows.
typedef struct {
  size_t shown, of;
} Progress;

static uint64_t mix(uint64_t hash, uint64_t value) {
  return (hash ^ value) * UINT64_C(1099511628211);
}

static uint64_t mix_text(uint64_t hash, const char *text) {
  for (; text && *text; ++text)
    hash = mix(hash, (unsigned char)*text);
  return mix(hash, 0);
}

static uint64_t mix_operands(uint64_t hash, const Operands *operands) {
  VEC_FOR (operand, operands) {
    Type type = operand->type;
    // A lock has one word for these two, which admit the same types.
    if (type.element == ELEMENT_POINTER && type.extent == EXTENT_SCALAR)
      type.extent = EXTENT_ANY;
    int parts[] = {(int)type.kind,    type.lanes,       type.bits,         type.address_space,
                   (int)type.element, (int)type.extent, operand->immediate};
    for (size_t i = 0; i < COUNT_OF(parts); ++i)
      hash = mix(hash, (uint64_t)parts[i]);
  }
  return mix(hash, operands->count);
}

static const char *fingerprint(const Model *model) {
  uint64_t hash = UINT64_C(14695981039346656037);
  VEC_FOR (each, &model->intrinsics) {
    hash = mix_text(mix_text(hash, (*each)->name), (*each)->target_features);
    hash = mix_operands(mix_operands(hash, &(*each)->results), &(*each)->params);
  }
  return text_format(model->arena, "%016llx", (unsigned long long)hash);
}

static Strings whole_names(Arena *arena, const YamlNode *list) {
  Strings names = yaml_strings(list);
  VEC_FOR (name, &names)
    *name = text_format(arena, AMDGCN_PREFIX "%s", *name);
  return names;
}

static Progress progress_through(const Model *model, const YamlNode *release) {
  Strings gains = whole_names(model->arena, yaml_get(release, "gains"));
  Strings loses = whole_names(model->arena, yaml_get(release, "loses"));
  Progress progress = {.of = gains.count + loses.count};
  VEC_FOR (name, &gains)
    progress.shown += model_intrinsic(model, *name) != NULL;
  // A much older tree lacks these too, but has not lost them.
  bool has_begun = progress.shown || !gains.count;
  VEC_FOR (name, &loses)
    progress.shown += has_begun && !model_intrinsic(model, *name);
  return progress;
}

static void place_among(Measurement *measurement, const Progress *progress) {
  size_t count = measurement->llvms.count, nearest = 0;
  for (size_t i = 1; i < count; ++i)
    if (2 * progress[i].shown >= progress[i].of && (progress[i].of || nearest == i - 1))
      nearest = i;
  bool is_short = progress[nearest].shown < progress[nearest].of;
  bool has_next = nearest + 1 < count;
  measurement->nearest = nearest;
  measurement->second = nearest && (is_short || !has_next) ? nearest - 1 : nearest + has_next;
  if (!nearest && is_short && !progress->shown)
    measurement->place = PLACE_OLDER;
  else if (is_short || (has_next && progress[nearest + 1].shown))
    measurement->place = PLACE_BETWEEN;
  else
    measurement->place = PLACE_PAST;
}

void read_measurement(Facts *facts, Model *model) {
  Arena *arena = model->arena;
  Measurement *measurement = &model->measurement;
  *measurement = (Measurement){.fingerprint = fingerprint(model), .place = PLACE_PAST};
  YamlNodes releases = yaml_entries(facts_measured(facts, "", "releases"));
  Progress *progress = ARENA_ARRAY(arena, Progress, releases.count + 1);
  for (size_t i = 0; i < releases.count; ++i) {
    const YamlNode *release = releases.items[i];
    yaml_check_keys(release, "llvm fingerprint names_subarch gains loses");
    VEC_PUSH(arena, &measurement->llvms,
             (MeasuredLlvm){release->key->text, yaml_string(yaml_require(release, "llvm"), ""),
                            yaml_bool(yaml_get(release, "names_subarch"), false)});
    if (text_equal(yaml_string(yaml_get(release, "fingerprint"), ""), measurement->fingerprint)) {
      measurement->nearest = measurement->second = i;
      measurement->place = PLACE_EXACT;
    }
  }
  if (measurement->place == PLACE_EXACT)
    return;
  for (size_t i = 0; i < releases.count; ++i)
    progress[i] = progress_through(model, releases.items[i]);
  place_among(measurement, progress);
  for (size_t i = 0; i < releases.count && i <= measurement_latest(measurement); ++i) {
    Strings loses = whole_names(arena, yaml_get(releases.items[i], "loses"));
    VEC_FOR (name, &loses)
      map_put(arena, &measurement->lost, *name, *name);
  }
}

YamlNodes measured_sections(Facts *facts, const Measurement *measurement, const char *name) {
  YamlNodes sections = {0};
  for (size_t i = 0; i <= measurement_latest(measurement); ++i)
    VEC_PUSH(facts->arena, &sections,
             facts_measured(facts, measurement->llvms.items[i].name, name));
  return sections;
}

void measured_read_ahead(Facts *facts, const Measurement *measurement, const char *name) {
  Strings folders = {0};
  for (size_t i = 0; i <= measurement_latest(measurement); ++i)
    VEC_PUSH(facts->arena, &folders, measurement->llvms.items[i].name);
  facts_read_ahead(facts, &folders, name);
}

YamlNodes measured_entries(const Facts *facts, const YamlNodes *sections, size_t llvm,
                           const char *key) {
  YamlNodes maps = {0};
  for (size_t i = 0; i <= llvm; ++i)
    VEC_PUSH(facts->arena, &maps, yaml_get(sections->items[i], key));
  return facts_merge(facts, &maps);
}

const YamlNode *measured_value(const YamlNodes *sections, size_t llvm, const char *key) {
  const YamlNode *value = NULL;
  for (size_t remaining = llvm + 1; remaining && !value; --remaining)
    value = yaml_get(sections->items[remaining - 1], key);
  return value;
}
