#include "facts/transposes.h"

// Gives the count. `taken` has, for each axis, the bits that have a place so far.
static int read_bits(const YamlNode *list, LayoutBit *bits, int least, int most, unsigned *taken) {
  YamlNodes items = yaml_items(list);
  if (list && ((int)items.count < least || (int)items.count > most)) {
    yaml_error(list, "expected %d to %d bits, found %zu", least, most, items.count);
    return 0;
  }
  for (size_t i = 0; i < items.count; ++i) {
    int choice = yaml_choice(items.items[i], "l0 l1 l2 l3 l4 l5 e0 e1 e2 e3 e4 e5", -1);
    if (choice < 0)
      return 0;
    bits[i] = (LayoutBit){choice < LAYOUT_MOST_LANE_BITS ? AXIS_ROW : AXIS_COLUMN,
                          choice % LAYOUT_MOST_LANE_BITS};
    if (taken[bits[i].axis] >> bits[i].shift & 1)
      yaml_error(items.items[i], "%s has a place already", items.items[i]->text);
    taken[bits[i].axis] |= 1U << bits[i].shift;
  }
  return (int)items.count;
}

void read_transposes(Facts *facts, MatrixRules *rules, Model *model) {
  YamlNodes entries =
      read_entries(facts, "transposes", "intrinsic chips width lane position source");
  VEC_FOR (entry, &entries) {
    const char *name = yaml_string(yaml_require(*entry, "intrinsic"), "");
    Transpose transpose = {
        .intrinsic = model_intrinsic(model, text_format(facts->arena, AMDGCN_PREFIX "%s", name)),
        .chips = read_chip_list(facts, rules, yaml_require(*entry, "chips")),
        .width = (int)yaml_int(yaml_require(*entry, "width"), 1, 128, 0),
        .layout.stride = 1,
        .source = yaml_string(yaml_get(*entry, "source"), NULL)};
    Layout *layout = &transpose.layout;
    unsigned taken[2] = {0};
    layout->lane_bit_count = read_bits(yaml_require(*entry, "lane"), layout->lane_bits,
                                       LAYOUT_MOST_LANE_BITS - 1, LAYOUT_MOST_LANE_BITS, taken);
    layout->element_bit_count = read_bits(yaml_require(*entry, "position"), layout->element_bits, 1,
                                          LAYOUT_MOST_LANE_BITS, taken);
    if (transpose.intrinsic && chip_names(facts->arena, &transpose.chips).count)
      VEC_PUSH(facts->arena, &model->transposes, transpose);
  }
}
