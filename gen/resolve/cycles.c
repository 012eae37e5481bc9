// The cycles of a variant: AMD's published figure, or else that of LLVM's scheduling model.
#include "resolve/variants.h"

static void add_published(const MatrixRules *rules, const Variant *variant, int *cycles) {
  VEC_FOR (rule, &rules->cycles) {
    if (rule->width && rule->width != variant->elements[MATRIX_A]->bits &&
        rule->width != variant->elements[MATRIX_B]->bits)
      continue;
    bool has_matched = false;
    for (size_t i = 0; i < variant->chips.count; ++i) {
      if (!chips_contain(&rule->chips, variant->chips.items[i]))
        continue;
      if (!has_matched && !regex_match(rule->intrinsics, intrinsic_short_name(variant->intrinsic)))
        break;
      has_matched = true;
      cycles[i] = rule->cycles;
    }
  }
}

// 0 when it depends on an immediate that the variant leaves open.
static int count_for(const Passes *passes, const Variant *variant) {
  size_t choice = 0;
  VEC_FOR (param, &passes->params) {
    const Immediate *format = immediates_find(&variant->immediates, (size_t)*param);
    if (!format || format->value < 0 || format->value >= FORMAT_COUNT)
      return 0;
    choice = (choice * FORMAT_COUNT) + (size_t)format->value;
  }
  return choice < passes->counts.count ? passes->counts.items[choice] : 0;
}

const int *resolve_cycles(const Model *model, const MatrixRules *rules, const Variant *variant,
                          bool is_known) {
  int *cycles = ARENA_ARRAY(model->arena, int, variant->chips.count);
  const Lowering *lowering = back_end_lowering(model->back_ends.selecting, variant->intrinsic);
  for (size_t i = 0; i < variant->chips.count; ++i) {
    const Chip *described = variant->chips.items[i]->described_as;
    VEC_FOR (passes, &lowering->passes)
      if (described && text_equal(described->name, variant->chips.items[i]->name) &&
          target_set_has(&passes->targets, (Target){described, variant->wave}))
        cycles[i] = count_for(passes, variant) * model->back_ends.cycles_per_pass;
  }
  if (is_known)
    add_published(rules, variant, cycles);
  // A generic target has none, since its members differ.
  for (size_t i = 0; i < variant->chips.count; ++i)
    cycles[i] = variant->chips.items[i]->members.count ? 0 : cycles[i];
  return cycles;
}
