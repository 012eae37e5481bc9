#include "facts/mlir.h"

#include "facts/matrix_rules.h"
#include "facts/operands.h"

enum { MOST_PARAMETERS = 1000 };

static const Operand *read_attribute(const Facts *facts, const YamlNode *entry,
                                     const Model *model) {
  yaml_check_keys(entry, "kind most default");
  Operand *operand = ARENA_NEW(facts->arena, Operand);
  const YamlNode *name = yaml_get(entry, "kind"), *most = yaml_get(entry, "most");
  const OperandKind *kind =
      name ? read_kind_name(facts, name, yaml_string(name, ""), &model->kinds) : NULL;
  if (most)
    VEC_PUSH(facts->arena, &operand->range, (Interval){0, yaml_int(most, 0, INT64_MAX, 0)});
  else if (kind)
    operand->range = kind_range(facts->arena, kind);
  const YamlNode *value = yaml_get(entry, "default");
  int64_t largest = operand->range.count ? operand->range.items->most : INT64_MAX;
  operand->has_default = !text_equal(yaml_string(value, NULL), "none");
  operand->default_value = operand->has_default ? yaml_int(value, 0, largest, 0) : 0;
  return operand;
}

static YamlNodes entries_under(const Facts *facts, const YamlNodes *sections, const char *key) {
  YamlNodes maps = facts_under(facts, sections, key);
  return facts_merge_users_first(facts, &maps);
}

void read_mlir_facts(Facts *facts, Model *model) {
  Arena *arena = facts->arena;
  MlirFacts *mlir = &model->mlir;
  YamlNodes sections = facts_section(facts, "mlir");
  VEC_FOR (section, &sections) {
    yaml_check_keys(*section,
                    "since taken_dialects unbound inreg immediates parameters numbered transposing "
                    "upstream_names named_scalar");
    mlir->since = yaml_string(yaml_get(*section, "since"), mlir->since);
    if (yaml_get(*section, "taken_dialects"))
      mlir->taken_dialects = yaml_strings(yaml_get(*section, "taken_dialects"));
    if (yaml_get(*section, "upstream_names"))
      mlir->upstream_names = yaml_strings(yaml_get(*section, "upstream_names"));
    mlir->named_scalar = yaml_string(yaml_get(*section, "named_scalar"), mlir->named_scalar);
    YamlNodes numbered = yaml_items(yaml_get(*section, "numbered"));
    VEC_FOR (pattern, &numbered)
      VEC_PUSH(arena, &mlir->numbered,
               (MlirRule){.intrinsics = read_name_pattern(facts, *pattern)});
  }
  YamlNodes entries = entries_under(facts, &sections, "immediates");
  VEC_FOR (entry, &entries)
    map_put(arena, &mlir->attributes, (*entry)->key->text, read_attribute(facts, *entry, model));
  entries = entries_under(facts, &sections, "unbound");
  VEC_FOR (entry, &entries)
    VEC_PUSH(
        arena, &mlir->unbound,
        (MlirRule){read_name_pattern(facts, (*entry)->key), .unbound = yaml_string(*entry, "")});
  entries = entries_under(facts, &sections, "transposing");
  VEC_FOR (entry, &entries)
    VEC_PUSH(arena, &mlir->transposing,
             (MlirRule){read_name_pattern(facts, (*entry)->key),
                        .bits = (int)yaml_int(*entry, 1, 64, 0)});
  entries = entries_under(facts, &sections, "inreg");
  VEC_FOR (entry, &entries)
    VEC_PUSH(arena, &mlir->inreg,
             (MlirRule){read_name_pattern(facts, (*entry)->key),
                        .inreg = (int)yaml_int(*entry, 0, MOST_PARAMETERS, 0)});
}
