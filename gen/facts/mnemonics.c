#include "facts/mnemonics.h"

#include <ctype.h>

// Another instruction for a constant operand, such as a fold of 0, is not what the intrinsic is.
static bool is_for_constant_operand(const Selection *selection, const Intrinsic *intrinsic) {
  VEC_FOR (constant, &selection->constants)
    if ((size_t)constant->param >= intrinsic->params.count ||
        !intrinsic->params.items[constant->param].immediate)
      return true;
  return false;
}

static void add_selected(const Model *model, Intrinsic *intrinsic) {
  VEC_FOR (selection, &back_end_lowering(model->back_ends.selecting, intrinsic)->selections)
    if (selection->instruction && !is_for_constant_operand(selection, intrinsic))
      strings_add_unique(model->arena, &intrinsic->mnemonics, selection->instruction);
}

// C++ selects some intrinsics as the instruction that they are named for: `ds_append`, or with a
// prefix and a width, `v_permlane16_swap_b32`.
static Intrinsic *find_namesake(const Model *model, const char *mnemonic) {
  char *name =
      text_format(model->arena, "amdgcn_%s", mnemonic + (text_starts_with(mnemonic, "v_") ? 2 : 0));
  Intrinsic *intrinsic = model_intrinsic_by_enum(model, name);
  char *width = strrchr(name, '_');
  if (intrinsic || width[1] != 'b' || !isdigit((unsigned char)width[2]))
    return intrinsic;
  *width = '\0';
  return model_intrinsic_by_enum(model, name);
}

void read_mnemonics(Facts *facts, Model *model) {
  VEC_FOR (group, &model->back_ends.selecting->assembler) {
    Strings mnemonics = text_split(model->arena, group->mnemonics, ' ');
    VEC_FOR (mnemonic, &mnemonics) {
      Intrinsic *intrinsic = find_namesake(model, *mnemonic);
      if (intrinsic && !intrinsic->variants.count &&
          !back_end_lowering(model->back_ends.selecting, intrinsic)->selections.count)
        VEC_PUSH(model->arena, &intrinsic->mnemonics, *mnemonic);
    }
  }
  VEC_FOR (intrinsic, &model->intrinsics)
    if (!(*intrinsic)->variants.count)
      add_selected(model, *intrinsic);
  YamlNodes entries = facts_entries(facts, "mnemonics");
  VEC_FOR (entry, &entries) {
    const char *name = text_format(facts->arena, AMDGCN_PREFIX "%s", (*entry)->key->text);
    Intrinsic *intrinsic = model_intrinsic(model, name);
    if (intrinsic)
      intrinsic->mnemonics = yaml_strings(*entry);
  }
}
