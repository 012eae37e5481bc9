// The chips of a checkout, from the back end's own TableGen files.
#include "model/chip.h"
#include "read/stated.h"

typedef struct {
  Arena *arena;
  Stated *stated;
  Map names; // Of the features, interned.
} Reader;

// The instructions follow the processors, and take seconds to evaluate.
static bool is_needless(void *context, const char *name) {
  bool *is_past_processors = context;
  bool needless = *is_past_processors || tree_is_target_intrinsics(name);
  *is_past_processors |= text_ends_with(name, "Processors.td");
  return needless;
}

static const char *kept_name(Reader *reader, TdRecord *record, const char *field) {
  Slice text = td_slice(td_field(record, field));
  return text.size ? map_intern(reader->arena, &reader->names, text) : NULL;
}

static void add_features(Reader *reader, const TdValue *list, Map *seen, Strings *features) {
  for (size_t i = 0; i < td_count(list); ++i) {
    TdRecord *feature = td_record(td_item(list, i));
    const char *name = kept_name(reader, feature, "Name");
    if (!name || map_get(seen, name))
      continue;
    map_put(reader->arena, seen, name, name);
    VEC_PUSH(reader->arena, features, name);
    add_features(reader, td_field(feature, "Implies"), seen, features);
  }
}

static const char *subarch_of(Reader *reader, TdRecord *record, const char *name) {
  const char *spelling = td_string(td_field(record, "SubArchSpelling"));
  int64_t major = td_int(td_item(td_field(record, "IsaVersion"), 0), 0);
  if (spelling)
    return text_format(reader->arena, SUBARCH_PREFIX "%s", spelling);
  return major ? chip_default_subarch(reader->arena, name) : NULL;
}

static void add_chip(Reader *reader, TdRecord *record, const char *name) {
  StatedChip chip = {name, .subarch = subarch_of(reader, record, name)};
  add_features(reader, td_field(record, "Features"), &(Map){0}, &chip.features);
  stated_chip_set_waves(&chip);
  const TdValue *covered = td_field(record, "CoveredGPUs");
  for (size_t i = 0; i < td_count(covered); ++i)
    if (kept_name(reader, td_record(td_item(covered, i)), "Name"))
      VEC_PUSH(reader->arena, &chip.members,
               kept_name(reader, td_record(td_item(covered, i)), "Name"));
  VEC_PUSH(reader->arena, &reader->stated->chips, chip);
}

static void read_records(Reader *reader, const Tablegen *records) {
  Stated *stated = reader->stated;
  // Before this list, Clang kept features of its own in C++, and the back end's differ from those.
  bool serve_clang = tablegen_find_def(records, "AMDGPUFrontendVisibleFeatures") != NULL;
  VEC_FOR (record, tablegen_defs(records)) {
    bool is_feature = serve_clang && td_is_a(*record, "SubtargetFeature");
    bool is_alias = td_is_a(*record, "ProcessorAlias");
    const char *name = is_feature || is_alias || td_is_a(*record, "Processor")
                           ? kept_name(reader, *record, "Name")
                           : NULL;
    if (name && is_feature)
      VEC_PUSH(reader->arena, &stated->features, name);
    else if (name && is_alias) {
      VEC_FOR (chip, &stated->chips)
        if (text_equal(chip->name, td_string(td_field(*record, "Alias"))))
          VEC_PUSH(reader->arena, &chip->aliases, name);
    } else if (name && text_starts_with(name, "gfx"))
      add_chip(reader, *record, name);
  }
  if (!serve_clang)
    VEC_FOR (chip, &stated->chips)
      *chip = (StatedChip){chip->name,
                           chip->subarch,
                           chip->aliases,
                           chip->members,
                           .wave32 = !strings_contain(&chip->features, WAVE_FEATURE "64"),
                           .wave64 = chip->wave64};
}

const char *read_chip_records(Tree *tree, const char *path, Stated *stated) {
  Arena *scratch = arena_create();
  // A fault in the back end's files must not stop a check of the intrinsics.
  Diagnostics *shared = tree->diagnostics, own = {.arena = scratch};
  tree->diagnostics = &own;
  const Tablegen *records = tree_load_tablegen(tree, scratch, path, is_needless, &(bool){false});
  if (records)
    read_records(&(Reader){tree->arena, stated, {0}}, records);
  tree->diagnostics = shared;
  const char *problem = NULL;
  VEC_FOR (diagnostic, &own.list)
    if (!problem && diagnostic->severity == SEVERITY_ERROR)
      problem = text_format(tree->arena, "%s: %s", location_text(scratch, diagnostic->location),
                            diagnostic->message);
  arena_destroy(scratch);
  return problem;
}
