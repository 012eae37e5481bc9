// The section chips.
#include "facts/matrix_rules.h"

static Ints read_waves(Arena *arena, const YamlNode *list) {
  Ints waves = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items)
    if ((*item)->kind != YAML_KIND_NULL)
      VEC_PUSH(arena, &waves, read_wave(*item));
  if (!waves.count)
    VEC_PUSH(arena, &waves, 64);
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
}
