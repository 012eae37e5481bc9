#include "facts/assembly.h"

#include "facts/operands.h"
#include "facts/uses.h"

static void index_mnemonics(Model *model) {
  Arena *arena = model->arena;
  AssemblyFacts *assembly = &model->assembly;
  VEC_FOR (group, &model->back_ends.selecting->assembler) {
    Strings names = text_split(arena, group->mnemonics, ' ');
    VEC_FOR (name, &names) {
      VEC_PUSH(arena, &assembly->mnemonics.names, *name);
      map_put(arena, &assembly->mnemonics.chips_by_feature, *name, &group->targets);
      map_entry(arena, &assembly->prefixes, mnemonic_prefix(*name))->value = assembly;
    }
  }
}

static void add_modifiers(const Facts *facts, const YamlNode *node, Model *model) {
  yaml_check_keys(node, "kind instructions unsure");
  const YamlNode *name = yaml_require(node, "kind"), *unsure = yaml_get(node, "unsure");
  const YamlNode *instructions = yaml_require(node, "instructions");
  if (!name || !instructions)
    return;
  const OperandKind *kind = kind_named(&model->kinds, yaml_string(name, ""));
  if (kind)
    VEC_PUSH(facts->arena, &model->assembly.modifiers,
             (ModifierRule){kind, pattern_of(facts, instructions),
                            unsure ? read_chip_set(facts, unsure, &model->chips) : (Chips){0}});
  else if (!facts_is_built_in(name)) // An overlay may have removed a built-in rule's kind.
    yaml_error(name, "there is no kind '%s'", yaml_string(name, ""));
}

void read_assembly_facts(Facts *facts, Model *model) {
  AssemblyFacts *assembly = &model->assembly;
  index_mnemonics(model);
  YamlNodes sections = facts_section(facts, "assembly");
  VEC_FOR (section, &sections)
    yaml_check_keys(*section,
                    "encodings modifiers same_jobs ptx hip_marks device_marks assembling_options");
  YamlNodes encodings = facts_entries_under(facts, &sections, "encodings");
  VEC_FOR (entry, &encodings)
    VEC_PUSH(facts->arena, &assembly->encodings,
             (EncodingRule){(*entry)->key->text, yaml_string(*entry, "")});
  YamlNodes modifiers = items_under(facts, &sections, "modifiers");
  VEC_FOR (node, &modifiers)
    add_modifiers(facts, *node, model);
  assembly->same_jobs = patterns_under(facts, &sections, "same_jobs");
  assembly->ptx = patterns_under(facts, &sections, "ptx");
  assembly->hip_marks = strings_under(facts, &sections, "hip_marks");
  assembly->device_marks = strings_under(facts, &sections, "device_marks");
  assembly->assembling_options = strings_under(facts, &sections, "assembling_options");
}
