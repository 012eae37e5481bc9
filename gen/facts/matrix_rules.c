#include "facts/matrix_rules.h"

#include "support/suggest.h"

Regex *read_name_pattern(const Facts *facts, const YamlNode *node) {
  const char *pattern = yaml_string(node, NULL);
  return pattern
             ? regex_compile(facts->arena, pattern, REGEX_WHOLE, node->location, facts->diagnostics)
             : NULL;
}

Type read_fixed_type(const Facts *facts, const YamlNode *node) {
  const char *text = yaml_string(node, NULL);
  Type type = {0};
  if (!text || (type_parse(facts->arena, text, &type) && type_is_fixed(type)))
    return type;
  yaml_error(node, "expected an LLVM type such as i32 or <4 x float>, found '%s'", text);
  return (Type){0};
}

int read_wave(const YamlNode *node) {
  return (yaml_choice(node, "32 64", -1) + 1) * 32;
}

YamlNodes read_entries(Facts *facts, const char *section, const char *keys) {
  YamlNodes entries = facts_entries(facts, section);
  YamlNodes valid = {0};
  VEC_FOR (entry, &entries)
    if (yaml_check_keys(*entry, keys))
      VEC_PUSH(facts->arena, &valid, *entry);
  return valid;
}

void report_unknown_name(const Facts *facts, const YamlNode *node, const char *what,
                         const Strings *known) {
  yaml_error(node, "unknown %s '%s'%s", what, node->text,
             suggest_hint(facts->arena, node->text, known));
}

MatrixRules *read_matrix_rules(Facts *facts, bool with_layouts) {
  size_t errors_before = facts->diagnostics->error_count;
  MatrixRules *rules = ARENA_NEW(facts->arena, MatrixRules);
  read_families(facts, rules);
  read_chips(facts, rules);
  if (with_layouts)
    read_layouts(facts, rules);
  read_variants(facts, rules);
  return facts->diagnostics->error_count == errors_before ? rules : NULL;
}
