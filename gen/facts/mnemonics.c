#include "facts/mnemonics.h"

void read_mnemonics(Facts *facts, Model *model) {
  YamlNodes entries = facts_entries(facts, "mnemonics");
  VEC_FOR (entry, &entries) {
    const char *name = text_format(facts->arena, AMDGCN_PREFIX "%s", (*entry)->key->text);
    Intrinsic *intrinsic = model_intrinsic(model, name);
    if (intrinsic)
      intrinsic->mnemonics = yaml_strings(*entry);
  }
}
