#include "facts/descriptors.h"

enum { MOST_WIDTH = 57, MOST_LOG2_WIDTH = 5, MOST_ITEMS = 64 };

static Ints read_ints(Arena *arena, const YamlNode *list, int least, int most) {
  Ints numbers = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items)
    VEC_PUSH(arena, &numbers, (int)yaml_int(*item, least, most, least));
  return numbers;
}

static void read_conditions(Arena *arena, const YamlNode *map, const Descriptor *descriptor,
                            DescriptorField *field) {
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (entry, &entries) {
    size_t other = 0;
    while (other < descriptor->fields.count &&
           !text_equal(descriptor->fields.items[other].name, (*entry)->key->text))
      ++other;
    if (other == descriptor->fields.count)
      yaml_error((*entry)->key, "no earlier field is named '%s'", (*entry)->key->text);
    else
      VEC_PUSH(arena, &field->conditions,
               (FieldCondition){other, yaml_int(*entry, 0, INT32_MAX, 0)});
  }
}

static void read_encoding(const YamlNode *node, DescriptorField *field) {
  field->log2 = yaml_bool(yaml_get(node, "log2"), false);
  field->width =
      (int)yaml_int(yaml_require(node, "width"), 1, field->log2 ? MOST_LOG2_WIDTH : MOST_WIDTH, 1);
  field->minus = (int)yaml_int(yaml_get(node, "minus"), 0, 16, 0);
  field->unit = (int)yaml_int(yaml_get(node, "unit"), 1, 32, 1);
  field->least = descriptor_field_value(field, 0);
  field->most = descriptor_field_value(field, ((uint64_t)1 << field->width) - 1);
  const YamlNode *fixed = yaml_get(node, "fixed");
  field->most =
      yaml_int(fixed ? fixed : yaml_get(node, "most"), field->least, field->most, field->most);
  field->is_fixed = fixed != NULL;
  field->least = fixed ? field->most : field->least;
}

// A field that reaches past its group starts in the next one, but none lies across two.
static bool settle_place(const Descriptor *descriptor, DescriptorField *field) {
  const Ints *words = &descriptor->words;
  for (size_t group = (size_t)field->group; group < words->count; ++group) {
    int size = words->items[group] * WORD_BITS;
    field->group = (int)group;
    if (field->bit < size)
      return field->bit + field->width <= size;
    field->bit -= size;
  }
  return false;
}

static void read_field(Arena *arena, const YamlNode *node, Descriptor *descriptor) {
  if (!yaml_check_keys(node, "name summary item items at width log2 minus unit most fixed when "
                             "enables zero_if_unused needs_groups"))
    return;
  DescriptorField field = {.name = yaml_string(yaml_require(node, "name"), "field"),
                           .summary = yaml_string(yaml_get(node, "summary"), NULL),
                           .item = (int)yaml_int(yaml_get(node, "item"), 0, MOST_ITEMS, -1),
                           .enables = yaml_bool(yaml_get(node, "enables"), false),
                           .zero_if_unused = yaml_bool(yaml_get(node, "zero_if_unused"), false),
                           .needs_groups = (int)yaml_int(yaml_get(node, "needs_groups"), 1,
                                                         (int64_t)descriptor->words.count, 0)};
  read_encoding(node, &field);
  read_conditions(arena, yaml_get(node, "when"), descriptor, &field);
  Ints at = read_ints(arena, yaml_require(node, "at"), 0, DESCRIPTOR_MOST_WORDS * WORD_BITS);
  if (at.count != 2) {
    yaml_error(node, "`at` is a group and a bit, as in [1, 48]");
    return;
  }
  field.group = at.items[0];
  field.bit = at.items[1];
  int items = (int)yaml_int(yaml_get(node, "items"), 1, MOST_ITEMS, 0);
  for (int item = 0; item == 0 || item < items; ++item) {
    field.item = items ? item : field.item;
    if (!settle_place(descriptor, &field)) {
      yaml_error(node, "%s does not lie within one group", descriptor_field_label(arena, &field));
      return;
    }
    VEC_PUSH(arena, &descriptor->fields, field);
    field.bit += field.width;
    field.summary = NULL;
  }
}

void read_descriptor(Facts *facts, Descriptor *descriptor) {
  Arena *arena = facts->arena;
  YamlNodes sections = facts_section(facts, "descriptors");
  const YamlNode *node = sections.items[sections.count - 1];
  if (!yaml_check_keys(node, "family words groups_by_rank fields"))
    return;
  descriptor->words = read_ints(arena, yaml_require(node, "words"), 1, DESCRIPTOR_MOST_WORDS);
  if (!descriptor->words.count || descriptor->words.count > DESCRIPTOR_MOST_GROUPS) {
    yaml_error(node, "a descriptor has 1 to %d groups of `words`", DESCRIPTOR_MOST_GROUPS);
    return;
  }
  descriptor->family = yaml_string(yaml_require(node, "family"), NULL);
  descriptor->groups_by_rank =
      read_ints(arena, yaml_require(node, "groups_by_rank"), 1, (int)descriptor->words.count);
  YamlNodes fields = yaml_items(yaml_require(node, "fields"));
  VEC_FOR (field, &fields)
    read_field(arena, *field, descriptor);
  if (!yaml_failed(node) && (!descriptor->groups_by_rank.count || !descriptor->fields.count))
    yaml_error(node, "neither `groups_by_rank` nor `fields` may be empty");
}
