// Reads what text.c writes.
#include "back_end/back_end.h"

typedef struct {
  Arena *arena;
  BackEnd *back_end;
  Strings chip_names;
  Map sets; // By their text, since few differ.
} Reader;

static Strings read_words(const Reader *reader, const YamlNode *node) {
  return text_split(reader->arena, yaml_string(node, ""), ' ');
}

static int64_t read_number(const YamlNode *node, const char *word, int64_t least, int64_t most) {
  int64_t number;
  if (word && text_to_int(word, &number) && least <= number && number <= most)
    return number;
  yaml_error(node, "'%s' is not the number that belongs here", word ? word : "");
  return least;
}

static Ints read_numbers(const Reader *reader, const YamlNode *node) {
  Ints numbers = {0};
  Strings words = read_words(reader, node);
  VEC_FOR (word, &words)
    VEC_PUSH(reader->arena, &numbers, (int)read_number(node, *word, 0, UINT16_MAX));
  return numbers;
}

static TargetSet read_targets(Reader *reader, const YamlNode *node) {
  MapEntry *entry = map_entry(reader->arena, &reader->sets, slice_of(yaml_string(node, "")));
  if (!entry->value) {
    entry->value = ARENA_NEW(reader->arena, TargetSet);
    Strings ranges = read_words(reader, node);
    VEC_FOR (range, &ranges) {
      const char *problem = target_set_add_range(reader->arena, &reader->chip_names,
                                                 &reader->back_end->chips, *range, entry->value);
      if (problem)
        yaml_error(node, "%s", problem);
    }
  }
  return *(TargetSet *)entry->value;
}

static void read_chip(Reader *reader, const YamlNode *node) {
  Chips *chips = &reader->back_end->chips;
  yaml_check_keys(node, "waves lds generation subarch aliases members");
  Chip chip = {node->key->text,
               yaml_string(yaml_get(node, "generation"), NULL),
               .aliases = read_words(reader, yaml_get(node, "aliases")),
               .subarch = yaml_string(yaml_get(node, "subarch"), NULL),
               .members = read_words(reader, yaml_get(node, "members")),
               .lds_bytes = (int)yaml_int(yaml_get(node, "lds"), 1, INT32_MAX, 0),
               .index = chips->count};
  Strings waves = read_words(reader, yaml_require(node, "waves"));
  if (strings_contain(&waves, "32"))
    VEC_PUSH(reader->arena, &chip.waves, 32);
  if (strings_contain(&waves, "64"))
    VEC_PUSH(reader->arena, &chip.waves, 64);
  if (!waves.count || waves.count != chip.waves.count) {
    yaml_error(node, "a chip's wave sizes are 32, 64 or both");
  } else if (chips->count == MOST_CHIPS) {
    yaml_error(node, "there are more than %d chips", MOST_CHIPS);
  } else {
    VEC_PUSH(reader->arena, chips, arena_copy(reader->arena, &chip, sizeof chip));
    VEC_PUSH(reader->arena, &reader->chip_names, chip.name);
  }
}

static void read_feature(Reader *reader, const YamlNode *node) {
  *chip_features_entry(reader->arena, &reader->back_end->features, node->key->text) =
      read_targets(reader, node);
}

static Lowering *lowering_of(const Reader *reader, const YamlNode *node) {
  return back_end_lowering_entry(reader->arena, reader->back_end, node->key->text);
}

static void read_mentions(Reader *reader, const YamlNode *node) {
  lowering_of(reader, node)->mentions = (int)yaml_int(node, 0, INT32_MAX, 0);
}

static Selection read_selection(Reader *reader, const YamlNode *node) {
  yaml_check_keys(node, "as types constants sure maybe");
  Selection selection = {.instruction = yaml_string(yaml_get(node, "as"), NULL),
                         .sure = read_targets(reader, yaml_get(node, "sure")),
                         .maybe = read_targets(reader, yaml_get(node, "maybe"))};
  Strings words = read_words(reader, yaml_get(node, "types"));
  VEC_FOR (word, &words) {
    Type type;
    VEC_PUSH(reader->arena, &selection.types,
             type_parse_mangled(slice_of(*word), &type) ? type : (Type){0});
  }
  words = read_words(reader, yaml_get(node, "constants"));
  VEC_FOR (word, &words) {
    char *param = text_copy(reader->arena, *word, strlen(*word));
    int64_t value = read_number(node, text_cut(param, "="), INT64_MIN, INT64_MAX);
    VEC_PUSH(reader->arena, &selection.constants,
             (Immediate){(int)read_number(node, param, 0, UINT16_MAX), value});
  }
  return selection;
}

static void read_selections(Reader *reader, const YamlNode *node) {
  Lowering *lowering = lowering_of(reader, node);
  YamlNodes items = yaml_items(node);
  VEC_FOR (item, &items)
    VEC_PUSH(reader->arena, &lowering->selections, read_selection(reader, *item));
}

static void read_passes(Reader *reader, const YamlNode *node) {
  Lowering *lowering = lowering_of(reader, node);
  YamlNodes items = yaml_items(node);
  VEC_FOR (item, &items)
    if (yaml_check_keys(*item, "targets params counts"))
      VEC_PUSH(reader->arena, &lowering->passes,
               (Passes){read_targets(reader, yaml_get(*item, "targets")),
                        read_numbers(reader, yaml_get(*item, "params")),
                        read_numbers(reader, yaml_get(*item, "counts"))});
}

static void read_each(Reader *reader, const YamlNode *map,
                      void (*read_entry)(Reader *reader, const YamlNode *node)) {
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (entry, &entries)
    read_entry(reader, *entry);
}

const BackEnd *back_end_parse(Arena *arena, const YamlNode *node) {
  if (!node || !yaml_check_keys(node, "digest serves_clang chips features negated_features "
                                      "mentions selections passes assembler"))
    return NULL;
  BackEnd *back_end = ARENA_NEW(arena, BackEnd);
  Reader reader = {arena, back_end, {0}, {0}};
  *back_end = (BackEnd){yaml_string(yaml_require(node, "digest"), ""),
                        .negated_features = read_words(&reader, yaml_get(node, "negated_features")),
                        .serves_clang = yaml_bool(yaml_get(node, "serves_clang"), false),
                        .has_lowering_code = yaml_get(node, "mentions") != NULL};
  read_each(&reader, yaml_require(node, "chips"), read_chip);
  back_end->features.listed = target_set_of_chips(&back_end->chips);
  read_each(&reader, yaml_get(node, "features"), read_feature);
  read_each(&reader, yaml_get(node, "mentions"), read_mentions);
  read_each(&reader, yaml_get(node, "selections"), read_selections);
  read_each(&reader, yaml_get(node, "passes"), read_passes);
  back_end_sort_lowerings(back_end);
  YamlNodes groups = yaml_items(yaml_get(node, "assembler"));
  VEC_FOR (group, &groups)
    if (yaml_check_keys(*group, "targets mnemonics"))
      VEC_PUSH(arena, &back_end->assembler,
               (MnemonicGroup){read_targets(&reader, yaml_get(*group, "targets")),
                               yaml_string(yaml_require(*group, "mnemonics"), "")});
  return yaml_failed(node) ? NULL : back_end;
}
