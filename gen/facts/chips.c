// The sections chips and generations.
#include "facts/matrix_rules.h"
#include "support/suggest.h"

static Ints read_waves(Arena *arena, const YamlNode *list) {
  Ints waves = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items)
    if ((*item)->kind != YAML_KIND_NULL)
      VEC_PUSH(arena, &waves, read_wave(*item));
  return waves;
}

static ChipRule *read_chip(Arena *arena, const YamlNode *node) {
  ChipRule *rule = ARENA_NEW(arena, ChipRule);
  rule->chip = (Chip){
      .name = node->key->text,
      .generation = yaml_string(yaml_require(node, "generation"), ""),
      .aliases = yaml_strings(yaml_get(node, "aliases")),
      .subarch =
          yaml_string(yaml_get(node, "subarch"), chip_default_subarch(arena, node->key->text)),
      .family = yaml_string(yaml_get(node, "family"), NULL),
      .products = yaml_strings(yaml_get(node, "products")),
      .waves = read_waves(arena, yaml_get(node, "waves")),
      .members = yaml_strings(yaml_get(node, "members")),
      .fnuz = yaml_bool(yaml_get(node, "fnuz"), false),
      .variants_unknown = yaml_choice(yaml_get(node, "variants"), "known unknown", 0) == 1,
  };
  rule->since = yaml_strings(yaml_get(node, "since"));
  rule->until = yaml_strings(yaml_get(node, "until"));
  rule->is_users = !facts_is_built_in(node);
  return rule;
}

static void read_generation(const YamlNode *node, MatrixRules *rules) {
  const char *named = yaml_string(yaml_get(node, "chip"), NULL);
  int lds_bytes = (int)yaml_int(yaml_get(node, "lds"), 1, 1 << 20, 0) * 1024;
  VEC_FOR (rule, &rules->chips) {
    Chip *chip = &(*rule)->chip;
    if (text_equal(chip->generation, node->key->text)) {
      chip->stands_for_generation = text_equal(chip->name, named);
      chip->lds_bytes = lds_bytes;
    }
  }
}

void read_chips(Facts *facts, MatrixRules *rules) {
  YamlNodes chips = read_entries(
      facts, "chips",
      "generation aliases subarch family products waves members fnuz since until variants");
  VEC_FOR (node, &chips)
    VEC_PUSH(facts->arena, &rules->chips, read_chip(facts->arena, *node));
  YamlNodes overlays = facts_overlaid(facts, "chips");
  VEC_FOR (overlay, &overlays)
    VEC_FOR (entry, &(*overlay)->children)
      if ((*entry)->kind == YAML_KIND_NULL && (*entry)->key)
        VEC_PUSH(facts->arena, &rules->removed_chips, (*entry)->key->text);
  YamlNodes generations = read_entries(facts, "generations", "lds chip");
  VEC_FOR (node, &generations)
    read_generation(*node, rules);
}

static bool is_named(const Chip *chip, const char *name) {
  return text_equal(name, chip->generation) || text_equal(name, chip->name);
}

// Only a warning, so that an overlay that knows newer chips than we do stays of use. A built-in
// list may name a chip that an overlay has removed.
static void check_chip_name(const Facts *facts, MatrixRules *rules, const YamlNode *node) {
  Arena *arena = facts->arena;
  if (facts_is_built_in(node) || strings_contain(&rules->unknown_chips, node->text))
    return;
  VEC_FOR (rule, &rules->chips)
    if (is_named(&(*rule)->chip, node->text))
      return;
  Strings known = {0};
  VEC_FOR (rule, &rules->chips) {
    VEC_PUSH(arena, &known, (*rule)->chip.name);
    strings_add_unique(arena, &known, (*rule)->chip.generation);
  }
  VEC_PUSH(arena, &rules->unknown_chips, node->text);
  diag_warning(facts->diagnostics, node->location,
               "no variants are listed for the unknown chip or generation '%s'%s", node->text,
               suggest_hint(arena, node->text, &known));
}

Chips read_chip_list(const Facts *facts, MatrixRules *rules, const YamlNode *list) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items)
    if (yaml_string(*item, NULL))
      check_chip_name(facts, rules, *item);
  Chips chips = {0};
  VEC_FOR (rule, &rules->chips)
    VEC_FOR (item, &items)
      if (is_named(&(*rule)->chip, (*item)->text) && !(*rule)->chip.variants_unknown &&
          !chips_contain(&chips, &(*rule)->chip))
        VEC_PUSH(facts->arena, &chips, &(*rule)->chip);
  return chips;
}
