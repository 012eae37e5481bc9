// The sections layouts and variants.
#include "facts/matrix_rules.h"
#include "support/map.h"
#include "support/suggest.h"

#include <string.h>

typedef struct {
  Facts *facts;
  MatrixRules *rules;
  Map layouts;
  Strings layout_names, unknown_chips;
} VariantReader;

static LayoutStep read_step(const YamlNode *node, bool of_inputs) {
  static const char *const names[] = {[INDEX_M] = "m",
                                      [INDEX_N] = "n",
                                      [INDEX_K] = "k",
                                      [INDEX_OUTER] = "outer",
                                      [INDEX_BLOCK] = "block"};
  LayoutStep step = {0};
  if (!yaml_check_keys(node, of_inputs ? "outer k block count bits" : "m n block count bits"))
    return step;
  int index_count = 0;
  for (size_t index = 0; index < COUNT_OF(names); ++index) {
    const YamlNode *destination = yaml_get(node, names[index]);
    if (destination) {
      step.index = (LayoutIndex)index;
      step.to_lane = yaml_choice(destination, "element lane", 0) == 1;
      ++index_count;
    }
  }
  if (index_count != 1)
    yaml_error(node, "a step deals out one index, as in 'block: lane'");
  step.count = (int)yaml_int(yaml_get(node, "count"), 1, 1024, 0);
  step.bits = (int)yaml_int(yaml_get(node, "bits"), 1, 65536, 0);
  return step;
}

static LayoutCases read_cases(const Facts *facts, const YamlNode *list, bool of_inputs) {
  LayoutCases cases = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    if (!yaml_check_keys(*item, of_inputs ? "when width matrix steps" : "when width steps"))
      continue;
    LayoutCase layout_case = {.when = read_name_pattern(facts, yaml_get(*item, "when")),
                              .width = (int)yaml_int(yaml_get(*item, "width"), 1, 128, 0),
                              .matrix = yaml_choice(yaml_get(*item, "matrix"), "a b", -1),
                              .location = (*item)->location};
    YamlNodes steps = yaml_items(yaml_require(*item, "steps"));
    VEC_FOR (step, &steps)
      VEC_PUSH(facts->arena, &layout_case.steps, read_step(*step, of_inputs));
    VEC_PUSH(facts->arena, &cases, layout_case);
  }
  return cases;
}

static const LayoutRule *read_layout(const Facts *facts, const YamlNode *node) {
  LayoutRule *rule = ARENA_NEW(facts->arena, LayoutRule);
  rule->inputs = read_cases(facts, yaml_get(node, "inputs"), true);
  rule->accumulator = read_cases(facts, yaml_get(node, "accumulator"), false);
  rule->split_from_wave = read_wave(yaml_get(node, "split_from_wave"));
  return rule;
}

static bool is_named(const Chip *chip, const char *name) {
  return text_equal(name, chip->generation) || text_equal(name, chip->name);
}

// Only a warning, so that an overlay that knows newer chips than we do stays of use.
static void check_chip_name(VariantReader *reader, const YamlNode *node) {
  Arena *arena = reader->facts->arena;
  if (strings_contain(&reader->unknown_chips, node->text))
    return;
  VEC_FOR (rule, &reader->rules->chips)
    if (is_named(&(*rule)->chip, node->text))
      return;
  Strings known = {0};
  VEC_FOR (rule, &reader->rules->chips) {
    VEC_PUSH(arena, &known, (*rule)->chip.name);
    strings_add_unique(arena, &known, (*rule)->chip.generation);
  }
  VEC_PUSH(arena, &reader->unknown_chips, node->text);
  diag_warning(reader->facts->diagnostics, node->location,
               "no variants are listed for the unknown chip or generation '%s'%s", node->text,
               suggest_hint(arena, node->text, &known));
}

static Chips read_chip_list(VariantReader *reader, const YamlNode *list) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items)
    if (yaml_string(*item, NULL))
      check_chip_name(reader, *item);
  Chips chips = {0};
  VEC_FOR (rule, &reader->rules->chips)
    VEC_FOR (item, &items)
      if (is_named(&(*rule)->chip, (*item)->text) && !(*rule)->chip.variants_unknown &&
          !chips_contain(&chips, &(*rule)->chip))
        VEC_PUSH(reader->facts->arena, &chips, &(*rule)->chip);
  return chips;
}

static const char *read_name_template(const Facts *facts, const YamlNode *node, const Regex *regex,
                                      const char *fallback) {
  const char *text = yaml_string(node, NULL);
  if (!text || !regex)
    return fallback;
  Strings fields = text_split(facts->arena, "name wave m n k blocks a b c d", ' ');
  Strings groups = regex_group_names(facts->arena, regex);
  for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
    size_t size = strcspn(open + 1, "}");
    const char *field = text_copy(facts->arena, open + 1, size);
    if (!open[size + 1])
      yaml_error(node, "a '{' is not closed");
    else if (!strings_contain(&fields, field) && !strings_contain(&groups, field))
      yaml_error(node, "{%s} is no group of the pattern, nor one of: %s", field,
                 strings_join(facts->arena, &fields, ", "));
  }
  return text;
}

static void read_operand_facts(const Facts *facts, const YamlNode *node, VariantRule *rule) {
  YamlNodes immediates = yaml_entries(yaml_get(node, "immediates"));
  VEC_FOR (entry, &immediates)
    VEC_PUSH(facts->arena, &rule->immediates,
             (NamedImmediate){(*entry)->key->text, yaml_int(*entry, 0, INT32_MAX, 0)});
  YamlNodes alternatives = yaml_entries(yaml_get(node, "alternatives"));
  VEC_FOR (entry, &alternatives) {
    YamlNodes types = yaml_items(*entry);
    VEC_FOR (type, &types)
      VEC_PUSH(facts->arena, &rule->alternatives,
               (NamedAlternative){(*entry)->key->text, read_fixed_type(facts, *type)});
  }
}

static VariantRule read_variant(VariantReader *reader, const YamlNode *node) {
  const Facts *facts = reader->facts;
  VariantRule rule = {
      .intrinsics = read_name_pattern(facts, yaml_require(node, "intrinsics")),
      .chips = read_chip_list(reader, yaml_require(node, "chips")),
      .since = yaml_strings(yaml_get(node, "since")),
      .input_lanes = (int)yaml_int(yaml_get(node, "input_lanes"), 1, 32, 0),
      .accumulator_bits = (int)yaml_int(yaml_get(node, "accumulator_bits"), 1, 128, 0),
  };
  rule.instruction =
      read_name_template(facts, yaml_get(node, "instruction"), rule.intrinsics, "v_{name}");
  rule.builtin = read_name_template(facts, yaml_get(node, "builtin"), rule.intrinsics,
                                    "__builtin_amdgcn_{name}");
  if (text_equal(rule.builtin, "none"))
    rule.builtin = NULL;
  read_operand_facts(facts, node, &rule);
  const YamlNode *layout = yaml_get(node, "layout");
  if (yaml_string(layout, NULL) && !(rule.layout = map_get(&reader->layouts, layout->text)))
    report_unknown_name(facts, layout, "layout", &reader->layout_names);
  return rule;
}

void read_variants(Facts *facts, MatrixRules *rules) {
  VariantReader reader = {.facts = facts, .rules = rules};
  YamlNodes layouts = read_entries(facts, "layouts", "inputs accumulator split_from_wave");
  VEC_FOR (node, &layouts) {
    map_put(facts->arena, &reader.layouts, (*node)->key->text, read_layout(facts, *node));
    VEC_PUSH(facts->arena, &reader.layout_names, (*node)->key->text);
  }
  YamlNodes variants =
      read_entries(facts, "variants",
                   "intrinsics chips since input_lanes accumulator_bits immediates "
                   "alternatives instruction builtin layout");
  VEC_FOR (node, &variants)
    VEC_PUSH(facts->arena, &rules->variants, read_variant(&reader, *node));
}
