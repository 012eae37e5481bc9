// The section variants.
#include "facts/matrix_rules.h"

#include <string.h>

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

static VariantRule read_variant(const Facts *facts, MatrixRules *rules, const YamlNode *node) {
  VariantRule rule = {
      .intrinsics = read_name_pattern(facts, yaml_require(node, "intrinsics")),
      .declares = yaml_get(node, "chips") != NULL,
      .is_users = !facts_is_built_in(node),
      .chips = read_chip_list(facts, rules, yaml_get(node, "chips")),
      .generations = yaml_strings(yaml_get(node, "generations")),
      .since = yaml_strings(yaml_get(node, "since")),
      .input_lanes = (int)yaml_int(yaml_get(node, "input_lanes"), 1, 32, 0),
      .accumulator_bits = (int)yaml_int(yaml_get(node, "accumulator_bits"), 1, 128, 0),
  };
  if (rule.declares && yaml_get(node, "generations"))
    yaml_error(node, "give 'chips' or 'generations', not both");
  else if (!rule.declares)
    yaml_require(node, "generations");
  rule.instruction =
      read_name_template(facts, yaml_get(node, "instruction"), rule.intrinsics, "v_{name}");
  rule.builtin = read_name_template(facts, yaml_get(node, "builtin"), rule.intrinsics,
                                    "__builtin_amdgcn_{name}");
  if (text_equal(rule.builtin, "none"))
    rule.builtin = NULL;
  rule.unscaled = read_name_template(facts, yaml_get(node, "unscaled"), rule.intrinsics, NULL);
  read_operand_facts(facts, node, &rule);
  const YamlNode *layout = yaml_get(node, "layout");
  if (rules->has_layouts && yaml_string(layout, NULL) &&
      !(rule.layout = map_get(&rules->layouts, layout->text)))
    report_unknown_name(facts, layout, "layout", &rules->layout_names);
  return rule;
}

void read_variants(Facts *facts, MatrixRules *rules) {
  YamlNodes variants =
      read_entries(facts, "variants",
                   "intrinsics chips generations since input_lanes accumulator_bits immediates "
                   "alternatives instruction builtin unscaled layout");
  VEC_FOR (node, &variants)
    VEC_PUSH(facts->arena, &rules->variants, read_variant(facts, rules, *node));
}
