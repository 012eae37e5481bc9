#include "facts/mlir.h"

#include "support/map.h"

#include <string.h>

enum { MOST_PARAMETERS = 1000 };

typedef struct {
  Facts *facts;
  YamlNodes sections;
  Map immediates; // Each name's Operand.
} Reader;

static YamlNodes merged_entries(const Reader *reader, const char *key) {
  YamlNodes maps = {0};
  VEC_FOR (section, &reader->sections)
    VEC_PUSH(reader->facts->arena, &maps, yaml_get(*section, key));
  return facts_merge(reader->facts, &maps);
}

static Regex *compile_key(const Reader *reader, const YamlNode *entry, unsigned flags) {
  return regex_compile(reader->facts->arena, entry->key->text, flags, entry->key->location,
                       reader->facts->diagnostics);
}

static void read_immediate(Reader *reader, const YamlNode *entry) {
  Arena *arena = reader->facts->arena;
  yaml_check_keys(entry, "most default");
  Operand *operand = ARENA_NEW(arena, Operand);
  int64_t most = yaml_int(yaml_get(entry, "most"), 0, INT64_MAX, INT64_MAX);
  if (yaml_get(entry, "most"))
    VEC_PUSH(arena, &operand->range, (Interval){0, most});
  const YamlNode *value = yaml_get(entry, "default");
  operand->has_default = !text_equal(yaml_string(value, NULL), "none");
  operand->default_value = operand->has_default ? yaml_int(value, 0, most, 0) : 0;
  map_put(arena, &reader->immediates, entry->key->text, operand);
}

static Operands read_names(const Reader *reader, const YamlNode *node) {
  Arena *arena = reader->facts->arena;
  Operands params = {0};
  Strings words = text_split(arena, yaml_string(node, ""), ' ');
  VEC_FOR (word, &words) {
    bool immediate = text_ends_with(*word, "!");
    const char *name = text_copy(arena, *word, strlen(*word) - immediate);
    if (!text_is_identifier(name))
      yaml_error(node, "'%s' cannot name a parameter; part the names with spaces", *word);
    const Operand *known = immediate ? map_get(&reader->immediates, name) : NULL;
    Operand param = known ? *known : (Operand){.has_default = immediate};
    param.name = name;
    param.immediate = immediate;
    VEC_PUSH(arena, &params, param);
  }
  return params;
}

static void read_parts(const Reader *reader, const YamlNode *entry, MlirRule *rule) {
  Arena *arena = reader->facts->arena;
  YamlNodes items = yaml_items(entry);
  VEC_FOR (item, &items) {
    if ((*item)->kind != YAML_KIND_MAP) {
      VEC_PUSH(arena, &rule->parts, (MlirParams){.params = read_names(reader, *item)});
      continue;
    }
    VEC_FOR (part, &(*item)->children)
      VEC_PUSH(arena, &rule->parts,
               (MlirParams){compile_key(reader, *part, REGEX_SEARCH), read_names(reader, *part)});
  }
}

static void read_unbound(const Reader *reader, const YamlNode *entry, MlirRule *rule) {
  (void)reader;
  rule->unbound = yaml_string(entry, "");
}

static void read_inreg(const Reader *reader, const YamlNode *entry, MlirRule *rule) {
  (void)reader;
  rule->inreg = (int)yaml_int(entry, 0, MOST_PARAMETERS, 0);
}

// Overlays' rules come first, so that a narrow one wins over a wide built-in one.
static MlirRules read_rules(const Reader *reader, const char *key,
                            void (*read)(const Reader *, const YamlNode *, MlirRule *)) {
  MlirRules rules = {0};
  YamlNodes entries = merged_entries(reader, key);
  for (int built_in = 0; built_in < 2; ++built_in)
    VEC_FOR (entry, &entries) {
      if (((*entry)->file == reader->sections.items[0]->file) != built_in)
        continue;
      MlirRule rule = {.intrinsics = compile_key(reader, *entry, REGEX_WHOLE)};
      read(reader, *entry, &rule);
      VEC_PUSH(reader->facts->arena, &rules, rule);
    }
  return rules;
}

void read_mlir_facts(Facts *facts, MlirFacts *mlir) {
  Reader reader = {.facts = facts, .sections = facts_section(facts, "mlir")};
  VEC_FOR (section, &reader.sections) {
    yaml_check_keys(*section, "since taken_dialects unbound inreg immediates parameters");
    mlir->since = yaml_string(yaml_get(*section, "since"), mlir->since);
    if (yaml_get(*section, "taken_dialects"))
      mlir->taken_dialects = yaml_strings(yaml_get(*section, "taken_dialects"));
  }
  YamlNodes immediates = merged_entries(&reader, "immediates");
  VEC_FOR (entry, &immediates)
    read_immediate(&reader, *entry);
  mlir->unbound = read_rules(&reader, "unbound", read_unbound);
  mlir->inreg = read_rules(&reader, "inreg", read_inreg);
  mlir->parameters = read_rules(&reader, "parameters", read_parts);
}
