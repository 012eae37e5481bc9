#include "facts/syntax.h"

static YamlNodes entries_of(const Facts *facts, const YamlNodes *sections, const char *key) {
  YamlNodes maps = {0};
  VEC_FOR (section, sections)
    VEC_PUSH(facts->arena, &maps, yaml_get(*section, key));
  return facts_merge(facts, &maps);
}

static void read_texts(Arena *arena, YamlNodes entries, Map *texts) {
  VEC_FOR (entry, &entries)
    map_put(arena, texts, (*entry)->key->text, yaml_string(*entry, ""));
}

void read_syntax_facts(Facts *facts, SyntaxFacts *syntax) {
  Arena *arena = facts->arena;
  YamlNodes sections = facts_section(facts, "syntax");
  VEC_FOR (section, &sections) {
    yaml_check_keys(*section, "directives directive-formats enum-prefixes formats open-dialects "
                              "short-names");
    Strings open = yaml_strings(yaml_get(*section, "open-dialects"));
    VEC_FOR (name, &open)
      VEC_PUSH(arena, &syntax->open_dialects, *name);
  }
  Strings *kinds[] = {&syntax->dimension_lists, &syntax->index_lists, &syntax->integers_or_enums};
  YamlNodes directives = entries_of(facts, &sections, "directives");
  VEC_FOR (entry, &directives)
    VEC_PUSH(arena, kinds[yaml_choice(*entry, "dimensions index-list integer-or-enum", 0)],
             (*entry)->key->text);
  read_texts(arena, entries_of(facts, &sections, "enum-prefixes"), &syntax->enum_prefixes);
  read_texts(arena, entries_of(facts, &sections, "formats"), &syntax->formats);
  read_texts(arena, entries_of(facts, &sections, "directive-formats"), &syntax->spelt_directives);
  read_texts(arena, entries_of(facts, &sections, "short-names"), &syntax->short_names);

  // An overlay may also name a list of dimensions in a migration.
  YamlNodes overlaid = facts_overlaid(facts, "migrations");
  YamlNodes migrations = facts_merge(facts, &overlaid);
  VEC_FOR (migration, &migrations) {
    const char *name = yaml_string(yaml_get(*migration, "dimension-list"), NULL);
    if (name)
      VEC_PUSH(arena, &syntax->dimension_lists, name);
  }
}
