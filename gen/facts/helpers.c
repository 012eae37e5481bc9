#include "facts/helpers.h"

static void add_names(Arena *arena, const YamlNode *list, Strings *all) {
  Strings names = yaml_strings(list);
  VEC_FOR (name, &names)
    strings_add_unique(arena, all, *name);
}

HelperFiles read_helper_files(Facts *facts) {
  HelperFiles files = {0};
  YamlNodes sections = facts_section(facts, "helpers");
  VEC_FOR (section, &sections) {
    yaml_check_keys(*section, "about headers passes");
    add_names(facts->arena, yaml_get(*section, "headers"), &files.headers);
    add_names(facts->arena, yaml_get(*section, "passes"), &files.pass_files);
    const YamlNode *about = yaml_get(*section, "about");
    if (about)
      files.about = regex_compile(facts->arena, yaml_string(about, ""), REGEX_SEARCH,
                                  about->location, facts->diagnostics);
  }
  return files;
}
