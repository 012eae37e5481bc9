#include "facts/probe_hints.h"

#include "facts/availability.h"

#include <limits.h>

static Regex *read_pattern(const Facts *facts, const YamlNode *node, unsigned flags) {
  return regex_compile(facts->arena, yaml_string(node, ""), flags, node->location,
                       facts->diagnostics);
}

static void read_patterns(const Facts *facts, const YamlNode *list, Regexes *patterns) {
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items)
    VEC_PUSH(facts->arena, patterns, read_pattern(facts, *item, REGEX_SEARCH));
}

static Immediates read_operands(Arena *arena, const YamlNode *map) {
  Immediates operands = {0};
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (entry, &entries)
    VEC_PUSH(arena, &operands,
             (Immediate){(int)yaml_int((*entry)->key, 0, INT_MAX, 0),
                         yaml_int(*entry, INT64_MIN, INT64_MAX, 0)});
  return operands;
}

static Map read_named_types(Arena *arena, const YamlNode *map) {
  Map types = {0};
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (entry, &entries) {
    Types read = read_mangled_types(arena, *entry, yaml_string(*entry, ""), ' ');
    map_put(arena, &types, (*entry)->key->text, read.items);
  }
  return types;
}

static void read_by_name(Arena *arena, const YamlNode *node, ProbeHint *hint) {
  hint->types = read_named_types(arena, yaml_get(node, "types"));
  YamlNodes choices = yaml_items(yaml_get(node, "also"));
  VEC_FOR (choice, &choices)
    VEC_PUSH(arena, &hint->also, read_named_types(arena, *choice));
  YamlNodes values = yaml_entries(yaml_get(node, "values"));
  VEC_FOR (entry, &values) {
    int64_t value = yaml_int(*entry, INT64_MIN, INT64_MAX, 0);
    map_put(arena, &hint->values, (*entry)->key->text, arena_copy(arena, &value, sizeof value));
  }
}

static ProbeHint read_hint(const Facts *facts, const YamlNode *node) {
  Arena *arena = facts->arena;
  yaml_check_keys(node, "skip convention overloads operands types also values");
  ProbeHint hint = {.names = read_pattern(facts, node->key, REGEX_WHOLE),
                    .skip = yaml_string(yaml_get(node, "skip"), NULL),
                    .convention = yaml_string(yaml_get(node, "convention"), NULL)};
  if (hint.convention && !text_is_identifier(hint.convention))
    yaml_error(yaml_get(node, "convention"), "expected a calling convention such as amdgpu_ps");
  YamlNodes choices = yaml_items(yaml_get(node, "overloads"));
  VEC_FOR (choice, &choices)
    VEC_PUSH(arena, &hint.overloads,
             read_mangled_types(arena, *choice, yaml_string(*choice, ""), ' '));
  const YamlNode *operands = yaml_get(node, "operands");
  if (operands && operands->kind == YAML_KIND_LIST)
    VEC_FOR (choice, &operands->children)
      VEC_PUSH(arena, &hint.operands, read_operands(arena, *choice));
  else if (operands)
    VEC_PUSH(arena, &hint.operands, read_operands(arena, operands));
  read_by_name(arena, node, &hint);
  return hint;
}

static void read_verify_hints(const Facts *facts, const YamlNode *node, VerifyHints *hints) {
  yaml_check_keys(node,
                  "systems compute_system lowerings plain_lowering wrapper_errors constant_errors "
                  "mnemonic_errors syntax_errors");
  if (yaml_get(node, "systems"))
    hints->systems = yaml_strings(yaml_get(node, "systems"));
  if (yaml_get(node, "lowerings"))
    hints->lowerings = yaml_strings(yaml_get(node, "lowerings"));
  hints->compute_system = yaml_string(yaml_get(node, "compute_system"), hints->compute_system);
  hints->plain_lowering = yaml_string(yaml_get(node, "plain_lowering"), hints->plain_lowering);
  read_patterns(facts, yaml_get(node, "wrapper_errors"), &hints->wrapper_errors);
  read_patterns(facts, yaml_get(node, "constant_errors"), &hints->constant_errors);
  read_patterns(facts, yaml_get(node, "mnemonic_errors"), &hints->mnemonic_errors);
  read_patterns(facts, yaml_get(node, "syntax_errors"), &hints->syntax_errors);
}

bool read_probe_hints(Facts *facts, ProbeHints *hints) {
  Arena *arena = facts->arena;
  YamlNodes sections = facts_section(facts, "probes"), call_maps = {0};
  VEC_FOR (section, &sections) {
    yaml_check_keys(*section, "triple refusals calls verify");
    hints->triple = yaml_string(yaml_get(*section, "triple"), hints->triple);
    read_patterns(facts, yaml_get(*section, "refusals"), &hints->refusals);
    read_verify_hints(facts, yaml_get(*section, "verify"), &hints->verify);
    VEC_PUSH(arena, &call_maps, yaml_get(*section, "calls"));
  }
  YamlNodes calls = facts_merge(facts, &call_maps);
  VEC_FOR (call, &calls)
    VEC_PUSH(arena, &hints->calls, read_hint(facts, *call));
  return !facts->diagnostics->error_count;
}
