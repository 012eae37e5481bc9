#include "facts/migrations.h"

#include "facts/matrix_rules.h"

#include <string.h>

static void read_rules(Arena *arena, const YamlNode *map, OperandRuleKind kind,
                       Migration *migration) {
  YamlNodes entries = yaml_entries(map);
  VEC_FOR (item, &entries) {
    const YamlNode *entry = yaml_require(map, (*item)->key->text);
    OperandRule rule = {.kind = kind, .operand = (*item)->key->text};
    if (kind == OPERAND_RENAMED || kind >= OPERAND_WRITTEN)
      rule.new_name = yaml_string(entry, "");
    else if (kind == OPERAND_WIDENED)
      rule.value = yaml_choice(entry, "unsigned signed", 0);
    else
      rule.value = yaml_int(entry, INT64_MIN, INT64_MAX, 0);
    VEC_PUSH(arena, &migration->rules, rule);
  }
}

static const char *read_replacement(Arena *arena, const YamlNode *node, const Regex *subjects) {
  const char *text = yaml_string(node, NULL);
  if (!text || !subjects)
    return NULL;
  Strings groups = regex_group_names(arena, subjects);
  const char *rest = text;
  VEC_FOR (group, &groups)
    rest = text_replace(arena, rest, text_format(arena, "{%s}", *group), "");
  if (strpbrk(rest, "{}"))
    yaml_error(node, "braces must hold the name of a group of 'subjects'");
  return text;
}

static const Migration *read_migration(const Facts *facts, const YamlNode *node) {
  Arena *arena = facts->arena;
  Migration *migration = ARENA_NEW(arena, Migration);
  migration->subjects = read_name_pattern(facts, yaml_require(node, "subjects"));
  migration->replacement =
      read_replacement(arena, yaml_get(node, "replacement"), migration->subjects);
  migration->advice = yaml_string(yaml_get(node, "advice"), NULL);
  migration->shape_from = read_name_pattern(facts, yaml_get(node, "shape-from"));
  migration->integer_only = yaml_strings(yaml_get(node, "integer-only"));
  migration->phrases = yaml_strings(yaml_get(node, "phrases"));
  migration->concerns = read_name_pattern(facts, yaml_get(node, "concerns"));
  read_rules(arena, yaml_get(node, "added"), OPERAND_ADDED, migration);
  read_rules(arena, yaml_get(node, "dropped"), OPERAND_DROPPED, migration);
  read_rules(arena, yaml_get(node, "renamed"), OPERAND_RENAMED, migration);
  read_rules(arena, yaml_get(node, "widened"), OPERAND_WIDENED, migration);
  read_rules(arena, yaml_get(node, "written"), OPERAND_WRITTEN, migration);
  read_rules(arena, yaml_get(node, "element-of"), OPERAND_ELEMENT_OF, migration);
  read_rules(arena, yaml_get(node, "typed"), OPERAND_TYPED, migration);
  return migration;
}

bool read_migrations(Facts *facts, Migrations *migrations) {
  size_t errors_before = facts->diagnostics->error_count;
  YamlNodes entries = read_entries(
      facts, "migrations",
      "subjects replacement advice added dropped renamed widened dimension-list shape-from "
      "integer-only written element-of typed phrases concerns");
  for (size_t i = entries.count; i--;)
    VEC_PUSH(facts->arena, migrations, read_migration(facts, entries.items[i]));
  return facts->diagnostics->error_count == errors_before;
}
