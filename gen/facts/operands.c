// The section operands.
#include "facts/operands.h"

#include "facts/matrix_rules.h"

#include <string.h>

enum { MOST_LANES = 1024 };

typedef struct {
  Facts *facts;
  Model *model;
  YamlNodes sections;
} Reader;

// word = name ["!" [kind] | ":" kind]
static Operand read_word(const Reader *reader, const YamlNode *node, const char *word) {
  size_t size = strcspn(word, "!:");
  Operand param = {.name = text_copy(reader->facts->arena, word, size),
                   .immediate = word[size] == '!'};
  if (!text_is_identifier(param.name) && !text_equal(word, ANY_ARGUMENTS))
    yaml_error(node, "'%s' cannot name a parameter; separate the names with spaces", word);
  if (word[size] && word[size + 1])
    param.kind = read_kind_name(reader->facts, node, word + size + 1, &reader->model->kinds);
  return param;
}

static ParameterRun read_run(const Reader *reader, const YamlNode *node,
                             const YamlNode *condition) {
  const Facts *facts = reader->facts;
  ParameterRun run = {0};
  if (condition)
    run.condition = regex_compile(facts->arena, condition->text, REGEX_SEARCH, condition->location,
                                  facts->diagnostics);
  Strings words = text_split(facts->arena, yaml_string(node, ""), ' ');
  VEC_FOR (word, &words)
    VEC_PUSH(facts->arena, &run.params, read_word(reader, node, *word));
  return run;
}

static NamingRule read_naming(const Reader *reader, const YamlNode *entry) {
  Arena *arena = reader->facts->arena;
  NamingRule rule = {read_name_pattern(reader->facts, entry->key),
                     .is_users = !facts_is_built_in(entry)};
  YamlNodes items = yaml_items(entry);
  VEC_FOR (item, &items)
    if ((*item)->kind != YAML_KIND_MAP)
      VEC_PUSH(arena, &rule.runs, read_run(reader, *item, NULL));
    else
      VEC_FOR (part, &(*item)->children)
        VEC_PUSH(arena, &rule.runs, read_run(reader, *part, (*part)->key));
  return rule;
}

static NamingRules read_namings(const Reader *reader, const YamlNodes *maps) {
  NamingRules rules = {0};
  YamlNodes entries = facts_merge_users_first(reader->facts, maps);
  VEC_FOR (entry, &entries)
    VEC_PUSH(reader->facts->arena, &rules, read_naming(reader, *entry));
  return rules;
}

static Clash read_clash(const Reader *reader, const YamlNode *node) {
  Arena *arena = reader->facts->arena;
  yaml_check_keys(node, "where without-struct why llc clang verifier");
  Clash clash = {.without_struct = yaml_bool(yaml_get(node, "without-struct"), false),
                 .reason = yaml_string(yaml_require(node, "why"), ""),
                 .refusal = read_refusal(node, &reader->model->measurement)};
  YamlNodes parts = yaml_entries(yaml_require(node, "where"));
  VEC_FOR (part, &parts)
    VEC_PUSH(arena, &clash.parts,
             (ClashPart){(*part)->key->text, read_interval(arena, *part, 0, UINT32_MAX)});
  return clash;
}

static CallRule read_call(const Reader *reader, const YamlNode *node) {
  yaml_check_keys(
      node, "llc clang verifier channels format-lanes callers callee inreg not-inreg parameter "
            "inreg-parameter never-returns clashes");
  CallRule rule = {read_name_pattern(reader->facts, node->key),
                   read_refusal(node, &reader->model->measurement),
                   .channels = yaml_string(yaml_get(node, "channels"), NULL),
                   .callers = yaml_strings(yaml_get(node, "callers")),
                   .callee = yaml_string(yaml_get(node, "callee"), NULL),
                   .inreg = yaml_string(yaml_get(node, "inreg"), NULL),
                   .not_inreg = yaml_string(yaml_get(node, "not-inreg"), NULL),
                   .parameter = yaml_string(yaml_get(node, "parameter"), NULL),
                   .inreg_parameter = yaml_string(yaml_get(node, "inreg-parameter"), NULL),
                   .never_returns = yaml_bool(yaml_get(node, "never-returns"), false)};
  YamlNodes clashes = yaml_items(yaml_get(node, "clashes"));
  VEC_FOR (clash, &clashes)
    VEC_PUSH(reader->facts->arena, &rule.clashes, read_clash(reader, *clash));
  YamlNodes lanes = yaml_items(yaml_get(node, "format-lanes"));
  VEC_FOR (each, &lanes)
    VEC_PUSH(reader->facts->arena, &rule.format_lanes, (int)yaml_int(*each, 1, MOST_LANES, 1));
  return rule;
}

static void read_constants(const Reader *reader) {
  Arena *arena = reader->facts->arena;
  YamlNodes entries = facts_entries_under(reader->facts, &reader->sections, "constants");
  VEC_FOR (entry, &entries) {
    int64_t value = yaml_int(*entry, INT64_MIN, INT64_MAX, 0);
    map_put(arena, &reader->model->constants, (*entry)->key->text,
            arena_copy(arena, &value, sizeof value));
  }
}

OperandRules read_operand_rules(Facts *facts, Model *model) {
  Reader reader = {facts, model, facts_section(facts, "operands")};
  VEC_FOR (section, &reader.sections)
    yaml_check_keys(*section, "intrinsics builtins constants calls");
  YamlNodes intrinsics = facts_under(facts, &reader.sections, "intrinsics");
  // The same rules stand in overlays of version 1 under `mlir`.
  YamlNodes mlir = facts_overlaid(facts, "mlir");
  VEC_FOR (section, &mlir)
    VEC_PUSH(facts->arena, &intrinsics, yaml_get(*section, "parameters"));
  YamlNodes builtins = facts_under(facts, &reader.sections, "builtins");
  OperandRules rules = {read_namings(&reader, &intrinsics),
                        .builtins = read_namings(&reader, &builtins)};
  YamlNodes maps = facts_under(facts, &reader.sections, "calls");
  YamlNodes calls = facts_merge_users_first(facts, &maps);
  VEC_FOR (call, &calls)
    VEC_PUSH(facts->arena, &rules.calls, read_call(&reader, *call));
  read_constants(&reader);
  return rules;
}
