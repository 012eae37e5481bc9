#include "load/back_ends.h"

#include "back_end/back_end.h"
#include "lock/read.h"

// Trunk is measured, but has no source to derive from.
static const YamlNode *find_shipped(const Facts *facts, const Measurement *measurement,
                                    size_t *llvm) {
  const YamlNode *section = NULL;
  for (*llvm = measurement->nearest + 1; *llvm && !section;)
    section = facts_measured(facts, measurement->llvms.items[--*llvm].name, "back_end");
  return section;
}

static Strings read_lowering_facts(Facts *facts, BackEnds *back_ends) {
  Strings files = {0};
  YamlNodes sections = facts_section(facts, "lowering");
  VEC_FOR (section, &sections) {
    yaml_check_keys(*section, "files encoding_suffixes cycles_per_pass");
    back_ends->cycles_per_pass =
        (int)yaml_int(yaml_get(*section, "cycles_per_pass"), 1, 64, back_ends->cycles_per_pass);
    if (yaml_get(*section, "encoding_suffixes"))
      back_ends->encoding_suffixes = yaml_strings(yaml_get(*section, "encoding_suffixes"));
    Strings patterns = yaml_strings(yaml_get(*section, "files"));
    VEC_FOR (pattern, &patterns)
      VEC_PUSH(facts->arena, &files, *pattern);
  }
  return files;
}

bool load_back_ends(Origin origin, Facts *facts, Reporter progress, Model *model) {
  BackEnds *back_ends = &model->back_ends;
  back_ends->shipped = back_end_parse(
      model->arena, find_shipped(facts, &model->measurement, &back_ends->shipped_llvm));
  if (!back_ends->shipped || (origin.lock && !lock_read_back_end(origin.lock, model)))
    return false;
  Strings lowering_files = read_lowering_facts(facts, back_ends);
  // The shipped facts change whenever the code that derives them does.
  const char *stamp =
      text_format(model->arena, ROCDL_BINDGEN_VERSION " %s %s", back_ends->shipped->digest,
                  strings_join(model->arena, &back_ends->encoding_suffixes, " "));
  BackEndOptions options = {lowering_files, slice_of(stamp), progress};
  if (origin.tree)
    back_ends->own = read_back_end(origin.tree, model, &options, &back_ends->is_unread);
  back_ends->selecting =
      back_ends->own && back_end_has_patterns(back_ends->own) ? back_ends->own : back_ends->shipped;
  return true;
}
