#include "facts/uses.h"

#include "facts/features.h"
#include "facts/measurement.h"
#include "facts/operands.h"

YamlNodes items_under(const Facts *facts, const YamlNodes *maps, const char *key) {
  YamlNodes all = {0};
  VEC_FOR (map, maps) {
    YamlNodes items = yaml_items(yaml_get(*map, key));
    VEC_FOR (item, &items)
      VEC_PUSH(facts->arena, &all, *item);
  }
  return all;
}

Strings strings_under(const Facts *facts, const YamlNodes *maps, const char *key) {
  Strings strings = {0};
  YamlNodes items = items_under(facts, maps, key);
  VEC_FOR (item, &items)
    VEC_PUSH(facts->arena, &strings, yaml_string(*item, ""));
  return strings;
}

Regex *pattern_of(const Facts *facts, const YamlNode *node) {
  return regex_compile(facts->arena, yaml_string(node, ""), REGEX_WHOLE, node->location,
                       facts->diagnostics);
}

Regexes patterns_under(const Facts *facts, const YamlNodes *maps, const char *key) {
  Regexes patterns = {0};
  YamlNodes items = items_under(facts, maps, key);
  VEC_FOR (item, &items)
    VEC_PUSH(facts->arena, &patterns, pattern_of(facts, *item));
  return patterns;
}

static void read_macros(const Facts *facts, const YamlNodes *sections, UseFacts *uses) {
  YamlNodes macros = facts_under(facts, sections, "macros");
  VEC_FOR (map, &macros)
    yaml_check_keys(*map, "defined hip undefined wave");
  uses->defined_macros = strings_under(facts, &macros, "defined");
  uses->hip_macros = strings_under(facts, &macros, "hip");
  uses->undefined_macros = strings_under(facts, &macros, "undefined");
  uses->wave_macros = strings_under(facts, &macros, "wave");
  VEC_FOR (map, &macros)
    if (!facts_is_built_in(*map))
      VEC_FOR (list, &(*map)->children) {
        Strings names = yaml_strings(*list);
        VEC_FOR (name, &names)
          VEC_PUSH(facts->arena, &uses->users_macros, *name);
      }
}

static void read_chip_macros(const Facts *facts, const YamlNodes *sections, Model *model) {
  UseFacts *uses = &model->use_facts;
  uses->chip_macro_forms = strings_under(facts, sections, "chip_macros");
  YamlNodes patterns = facts_under(facts, sections, "any_chip_macro");
  VEC_FOR (pattern, &patterns)
    uses->any_chip_macro = pattern_of(facts, *pattern);
  VEC_FOR (chip, &model->chips) {
    Strings names = chip_macro_names(facts->arena, uses, *chip);
    VEC_FOR (name, &names)
      map_put(facts->arena, &uses->chip_macros, *name, *chip);
  }
}

static void read_measured_macros(Facts *facts, Model *model) {
  const Measurement *measurement = &model->measurement;
  YamlNodes sections = measured_sections(facts, measurement, "macros");
  UseFacts *uses = &model->use_facts;
  uses->macros = read_measured_table(facts, &model->chips, &sections, measurement->nearest);
  uses->second_macros = read_measured_table(facts, &model->chips, &sections, measurement->second);
  VEC_FOR (name, &uses->macros.names) {
    const TargetSet *having = map_get(&uses->macros.chips_by_feature, *name);
    const TargetSet *second = map_get(&uses->second_macros.chips_by_feature, *name);
    if (measurement->place != PLACE_OLDER && target_set_is_empty(*having) && second &&
        target_set_is_empty(*second) && !strings_contain(&uses->users_macros, *name))
      VEC_PUSH(facts->arena, &uses->dropped_macros, *name);
  }
}

static OldSignature read_old_signature(Arena *arena, const YamlNode *node) {
  yaml_check_keys(node, "params sources");
  OldSignature old = {0};
  Strings params = yaml_strings(yaml_get(node, "params"));
  VEC_FOR (text, &params) {
    Type type;
    VEC_PUSH(arena, &old.params,
             type_parse(arena, *text, &type) && type_is_fixed(type) ? type : (Type){0});
  }
  YamlNodes sources = yaml_items(yaml_get(node, "sources"));
  VEC_FOR (source, &sources)
    VEC_PUSH(arena, &old.sources, (int)yaml_int(*source, -1, (int64_t)params.count - 1, -1));
  return old;
}

static void add_upgrades(Facts *facts, const YamlNodes *sections, size_t llvm, UseFacts *uses) {
  Arena *arena = facts->arena;
  YamlNodes removed = measured_entries(facts, sections, llvm, "removed");
  VEC_FOR (entry, &removed)
    map_put(arena, &uses->upgraded, (*entry)->key->text, yaml_string(*entry, ""));
  YamlNodes changed = measured_entries(facts, sections, llvm, "changed");
  VEC_FOR (entry, &changed) {
    OldSignatures *signatures = ARENA_NEW(arena, OldSignatures);
    YamlNodes items = yaml_items(*entry);
    VEC_FOR (item, &items)
      VEC_PUSH(arena, signatures, read_old_signature(arena, *item));
    map_put(arena, &uses->old_signatures, (*entry)->key->text, signatures);
  }
}

// An upgrade comes with its change, so those of both LLVMs hold where the tree shows the change.
static void read_measured_upgrades(Facts *facts, Model *model) {
  YamlNodes sections = measured_sections(facts, &model->measurement, "upgrades");
  add_upgrades(facts, &sections, model->measurement.second, &model->use_facts);
  add_upgrades(facts, &sections, model->measurement.nearest, &model->use_facts);
}

static void read_matrix_ops(const Facts *facts, const YamlNodes *sections, UseFacts *uses) {
  Arena *arena = facts->arena;
  YamlNodes ops = facts_entries_under(facts, sections, "matrix_ops");
  VEC_FOR (op, &ops)
    map_put(arena, &uses->matrix_ops, (*op)->key->text, yaml_string(*op, ""));
  YamlNodes lists = facts_under(facts, sections, "matrix_operands");
  VEC_FOR (list, &lists) {
    uses->matrix_operands = yaml_strings(*list);
    if (uses->matrix_operands.count != MATRIX_D)
      yaml_error(*list, "matrix_operands names three operands: A, B and C");
  }
  YamlNodes elements = facts_entries_under(facts, sections, "matrix_elements");
  VEC_FOR (element, &elements) {
    Strings names = yaml_strings(*element);
    map_put(arena, &uses->matrix_elements, (*element)->key->text,
            arena_copy(arena, &names, sizeof names));
  }
}

// Overlays of earlier releases may tell an op's forms apart with `when`. Such a rule refuses
// nothing.
static ChipOp read_chip_op(const Facts *facts, const YamlNode *node, const Chips *chips) {
  yaml_check_keys(node, "ops intrinsics chips keywords own_fp8 when form unsure");
  const YamlNode *names = yaml_require(node, "ops"), *intrinsics = yaml_get(node, "intrinsics");
  const YamlNode *listed = yaml_get(node, "when") ? NULL : yaml_get(node, "chips");
  return (ChipOp){
      pattern_of(facts, names ? names : node), intrinsics ? pattern_of(facts, intrinsics) : NULL,
      listed ? read_chip_set(facts, listed, chips) : (Chips){0},
      yaml_string(yaml_get(node, "keywords"), NULL), yaml_bool(yaml_get(node, "own_fp8"), false)};
}

// An overlay's come first, since the first that fits is taken.
static void read_chip_ops(const Facts *facts, const YamlNodes *sections, Model *model) {
  for (size_t i = sections->count; i--;) {
    YamlNodes rules = yaml_items(yaml_get(sections->items[i], "chip_ops"));
    VEC_FOR (rule, &rules)
      VEC_PUSH(facts->arena, &model->use_facts.chip_ops, read_chip_op(facts, *rule, &model->chips));
  }
}

static void read_parsing(const Facts *facts, const YamlNodes *sections, UseFacts *uses) {
  YamlNodes maps = facts_under(facts, sections, "parse");
  VEC_FOR (map, &maps)
    yaml_check_keys(*map, "options hip bare_hip plain call_errors");
  uses->parse_options = strings_under(facts, &maps, "options");
  uses->hip_options = strings_under(facts, &maps, "hip");
  uses->bare_hip_options = strings_under(facts, &maps, "bare_hip");
  uses->plain_options = strings_under(facts, &maps, "plain");
  uses->call_errors = patterns_under(facts, &maps, "call_errors");
}

void read_use_facts(Facts *facts, Model *model) {
  UseFacts *uses = &model->use_facts;
  YamlNodes sections = facts_section(facts, "uses");
  VEC_FOR (section, &sections)
    yaml_check_keys(*section,
                    "upgraded appended strict_assume reserved mode_features no_chip_words macros "
                    "chip_macros any_chip_macro python_names same_jobs parse chip_ops matrix_ops "
                    "matrix_operands matrix_elements unmodelled");
  YamlNodes upgrades = facts_entries_under(facts, &sections, "upgraded");
  VEC_FOR (upgrade, &upgrades)
    VEC_PUSH(facts->arena, &uses->upgrades,
             (Upgrade){pattern_of(facts, (*upgrade)->key), yaml_string(*upgrade, "")});
  uses->appended = strings_under(facts, &sections, "appended");
  uses->strict_assume = strings_under(facts, &sections, "strict_assume");
  uses->reserved = patterns_under(facts, &sections, "reserved");
  uses->unmodelled = patterns_under(facts, &sections, "unmodelled");
  uses->python_names = patterns_under(facts, &sections, "python_names");
  uses->same_jobs = patterns_under(facts, &sections, "same_jobs");
  uses->mode_features = strings_under(facts, &sections, "mode_features");
  uses->no_chip_words = strings_under(facts, &sections, "no_chip_words");
  read_macros(facts, &sections, uses);
  read_chip_macros(facts, &sections, model);
  read_parsing(facts, &sections, uses);
  read_chip_ops(facts, &sections, model);
  read_matrix_ops(facts, &sections, uses);
  read_measured_macros(facts, model);
  read_measured_upgrades(facts, model);
}
