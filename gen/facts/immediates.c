// The section immediates.
#include "facts/matrix_rules.h"
#include "facts/operands.h"

#include <string.h>

enum { LAST_BIT = 31, LARGEST_MAJOR = 999 };

typedef struct {
  Facts *facts;
  Arena *arena;
  const Model *model;
} Reader;

static Acceptance read_acceptance(const YamlNode *node, const Measurement *measurement) {
  return acceptance_since(measurement, (int)yaml_int(node, 0, LARGEST_MAJOR, 0));
}

Refusal read_refusal(const YamlNode *map, const Measurement *measurement) {
  const YamlNode *llc = yaml_get(map, "llc"), *clang = yaml_get(map, "clang");
  const YamlNode *verifier = yaml_get(map, "verifier");
  Refusal refusal = {read_acceptance(llc, measurement), read_acceptance(clang, measurement),
                     read_acceptance(verifier, measurement), llc || clang || verifier};
  refusal.by_llc = refusal.by_verifier > refusal.by_llc ? refusal.by_verifier : refusal.by_llc;
  return refusal;
}

// interval = number [".." number]
Interval read_interval(Arena *arena, const YamlNode *node, int64_t least, int64_t most) {
  const char *text = yaml_string(node, "0"), *dots = strstr(text, "..");
  Interval interval;
  if (text_to_int(dots ? text_copy(arena, text, (size_t)(dots - text)) : text, &interval.least) &&
      text_to_int(dots ? dots + strlen("..") : text, &interval.most) && least <= interval.least &&
      interval.least <= interval.most && interval.most <= most)
    return interval;
  yaml_error(node, "expected a number or a range such as 0..15 that fits here, found '%s'", text);
  return (Interval){0};
}

static KindValue read_value(const Reader *reader, const YamlNode *node, const KindField *field) {
  const YamlNode *map = node->kind == YAML_KIND_MAP ? node : NULL;
  if (map)
    yaml_check_keys(map, "is name first chips llc clang verifier");
  bool is_whole = field->width == WHOLE_OPERAND;
  return (KindValue){read_interval(reader->arena, map ? yaml_require(map, "is") : node,
                                   is_whole ? INT32_MIN : 0,
                                   is_whole ? UINT32_MAX : (INT64_C(1) << field->width) - 1),
                     yaml_string(yaml_get(map, "name"), NULL),
                     yaml_get(map, "first") && yaml_get(map, "name"),
                     yaml_int(yaml_get(map, "first"), 0, INT32_MAX, 0),
                     read_chip_set(reader->facts, yaml_get(map, "chips"), &reader->model->chips),
                     read_refusal(map, &reader->model->measurement)};
}

static void add_field(const Reader *reader, OperandKind *kind, KindField field,
                      const YamlNode *values) {
  YamlNodes items = yaml_items(values);
  VEC_FOR (item, &items) {
    KindValue value = read_value(reader, *item, &field);
    kind->is_signed |= value.values.least < 0;
    VEC_PUSH(reader->arena, &field.values, value);
  }
  VEC_PUSH(reader->arena, &kind->fields, field);
}

static void read_field(const Reader *reader, const YamlNode *node, OperandKind *kind) {
  if (!yaml_check_keys(node, "bits name chips values llc clang verifier"))
    return;
  Interval bits = read_interval(reader->arena, yaml_require(node, "bits"), 0, LAST_BIT);
  KindField field = {yaml_string(yaml_get(node, "name"), NULL), (int)bits.least,
                     (int)(bits.most - bits.least + 1),
                     read_chip_set(reader->facts, yaml_get(node, "chips"), &reader->model->chips),
                     .refusal = read_refusal(node, &reader->model->measurement)};
  add_field(reader, kind, field, yaml_get(node, "values"));
}

static bool has_bit(const OperandKind *kind, int bit, const Chips *chips) {
  VEC_FOR (field, &kind->fields)
    VEC_FOR (chip, chips)
      if (field->low <= bit && bit < field->low + field->width &&
          chips_contain(&field->chips, *chip))
        return true;
  return false;
}

// A case that the facts lack is a value, or in a kind of bit fields a flag.
static void add_case(Arena *arena, OperandKind *kind, const EnumCase *item, Chips chips) {
  KindField *whole = kind->fields.items;
  if (whole->width == WHOLE_OPERAND) {
    VEC_FOR (value, &whole->values)
      if (value->values.least <= item->value && item->value <= value->values.most)
        return;
    VEC_PUSH(arena, &whole->values,
             (KindValue){{item->value, item->value}, item->keyword, .chips = chips});
  }
  for (int bit = 0; whole->width != WHOLE_OPERAND && bit <= LAST_BIT; ++bit)
    if (item->value == INT64_C(1) << bit && !has_bit(kind, bit, &chips)) {
      VEC_PUSH(arena, &kind->fields, (KindField){item->keyword, bit, 1, .chips = chips});
      return;
    }
}

static void add_enums(const Reader *reader, const YamlNode *map, OperandKind *kind) {
  const Dialect *rocdl = model_dialect(reader->model, ROCDL_DIALECT);
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (entry, &entries) {
    Chips chips = read_chip_set(reader->facts, *entry, &reader->model->chips);
    for (size_t i = 0; rocdl && kind->fields.count && i < rocdl->enums.count; ++i)
      if (text_equal(rocdl->enums.items[i]->name, (*entry)->key->text))
        VEC_FOR (item, &rocdl->enums.items[i]->cases)
          add_case(reader->arena, kind, item, chips);
  }
}

static OperandKind *read_kind(const Reader *reader, const YamlNode *node) {
  OperandKind *kind = ARENA_NEW(reader->arena, OperandKind);
  *kind = (OperandKind){node->key->text, yaml_string(yaml_get(node, "summary"), ""),
                        .refusal = read_refusal(node, &reader->model->measurement),
                        .strings = yaml_strings(yaml_get(node, "strings"))};
  if (yaml_get(node, "values") && yaml_get(node, "fields"))
    yaml_error(node, "a kind has 'values' or 'fields', and not both");
  if (yaml_get(node, "values"))
    add_field(reader, kind, (KindField){.chips = reader->model->chips}, yaml_get(node, "values"));
  YamlNodes fields = yaml_items(yaml_get(node, "fields"));
  VEC_FOR (field, &fields)
    read_field(reader, *field, kind);
  YamlNodes spaces = yaml_items(yaml_get(node, "address-spaces"));
  VEC_FOR (space, &spaces)
    VEC_PUSH(reader->arena, &kind->address_spaces,
             read_interval(reader->arena, *space, 0, INT32_MAX));
  Chips strict = read_chip_set(reader->facts, yaml_get(node, "only-on"), &reader->model->chips);
  VEC_FOR (chip, &reader->model->chips)
    if (!chips_contain(&strict, *chip))
      VEC_PUSH(reader->arena, &kind->lenient, *chip);
  add_enums(reader, yaml_get(node, "enums"), kind);
  return kind;
}

void read_kinds(Facts *facts, Model *model) {
  Reader reader = {facts, facts->arena, model};
  YamlNodes entries =
      read_entries(facts, "immediates",
                   "summary values fields enums address-spaces strings llc clang verifier only-on");
  VEC_FOR (entry, &entries)
    VEC_PUSH(facts->arena, &model->kinds, read_kind(&reader, *entry));
}

const OperandKind *read_kind_name(const Facts *facts, const YamlNode *node, const char *name,
                                  const OperandKinds *kinds) {
  const OperandKind *kind = kind_named(kinds, name);
  // An overlay may have removed a kind that the built-in facts name.
  if (kind || facts_is_built_in(node))
    return kind;
  Strings known = {0};
  VEC_FOR (each, kinds)
    VEC_PUSH(facts->arena, &known, (*each)->name);
  report_unknown_name(facts,
                      &(YamlNode){YAML_KIND_SCALAR, node->location, name, .file = node->file},
                      "kind", &known);
  return NULL;
}
