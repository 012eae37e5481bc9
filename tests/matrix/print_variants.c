// Prints each chip's variants from the generated tables, as lines of JSON.
#include "amdgcn_ids.h"

#include <assert.h>
#include <stdio.h>

static void print_types(const char *key, const amdgcn_type *types, size_t count) {
  printf(", \"%s\": [", key);
  for (size_t i = 0; i < count; ++i)
    printf("%s\"%s\"", i ? ", " : "", types[i].name);
  printf("]");
}

static void print_lane(const amdgcn_layout *layout, unsigned lane) {
  amdgcn_index index;
  for (amdgcn_slot slot = {lane, 0}; amdgcn_index_at(layout, slot, &index); ++slot.position)
    printf("%s[%u,%u,%u]", slot.position ? "," : "", index.row, index.column, index.block);
}

static void print_indices(const char *key, const amdgcn_index *indices, unsigned count) {
  printf("\"%s\": [", key);
  for (unsigned i = 0; i < count; ++i)
    printf("%s[%u,%u,%u]", i ? "," : "", indices[i].row, indices[i].column, indices[i].block);
  printf("]");
}

static void print_nested(const char *name, const amdgcn_nested *nested) {
  const char *keys[] = {"outer", "thread", "tstrides", "element"};
  const unsigned *parts[] = {nested->outer, nested->thread, nested->tstrides, nested->element};
  printf(", \"nested_%s\": {", name);
  for (int i = 0; i < 4; ++i)
    printf("%s\"%s\": [%u,%u,%u]", i ? "," : "", keys[i], parts[i][0], parts[i][1], parts[i][2]);
  printf("}");
}

static void print_layout(const char *name, const amdgcn_layout *layout, unsigned wave) {
  if (!layout)
    return;
  printf(", \"%s\": [", name);
  for (unsigned lane = 0; lane < wave; ++lane) {
    printf(lane ? ",[" : "[");
    print_lane(layout, lane);
    printf("]");
  }
  printf("], \"bases_%s\": {", name);
  print_indices("lane", layout->lane_bases, layout->lane_base_count);
  printf(", ");
  print_indices("position", layout->position_bases, layout->position_bit_count);
  printf("}");
  if (layout->nested)
    print_nested(name, layout->nested);
}

// For each value of the selector, the slot of each row's entry for each element along K.
static void print_side(const char *name, const amdgcn_variant *variant, const amdgcn_side *side) {
  if (!side)
    return;
  print_layout(name, side->layout, variant->wave);
  printf(", \"slots_%s\": [", name);
  amdgcn_slot slot;
  for (unsigned set = 0; amdgcn_side_slot(side, 0, 0, set, &slot); ++set)
    for (unsigned outer = 0; amdgcn_side_slot(side, outer, 0, set, &slot); ++outer)
      for (unsigned k = 0; amdgcn_side_slot(side, outer, k, set, &slot); k += side->covers)
        printf("%s[%u,%u,%u,%u,%u]", set || outer || k ? "," : "", set, outer, k, slot.lane,
               slot.position * side->bits);
  printf("]");
}

static void print_layouts(const amdgcn_variant *variant) {
  const char *matrices[] = {"a", "b", "c", "d"};
  const char *sides[] = {"scale_a", "scale_b", "index"};
  for (int matrix = AMDGCN_A; matrix <= AMDGCN_D; ++matrix)
    print_layout(matrices[matrix], variant->layouts[matrix], variant->wave);
  for (int side = AMDGCN_SCALE_A; side <= AMDGCN_INDEX; ++side)
    print_side(sides[side], variant, variant->sides[side]);
}

static void print_variant(const amdgcn_chip *chip, const amdgcn_variant *variant) {
  const amdgcn_intrinsic *intrinsic = amdgcn_get(variant->id);
  printf("{\"chip\": \"%s\", \"wave\": %u, \"symbol\": \"%s\", \"instruction\": \"%s\", "
         "\"builtin\": \"%s\", \"immediates\": {",
         chip->name, variant->wave, variant->symbol, variant->instruction, variant->builtin);
  for (size_t i = 0; i < variant->immediate_count; ++i)
    printf("%s\"%zu\": %d", i ? ", " : "", variant->immediates[i].param,
           (int)variant->immediates[i].value);
  printf("}");
  print_types("results", variant->results, intrinsic->result_count);
  print_types("params", variant->params, intrinsic->param_count);
  const amdgcn_shape *shape = variant->shape;
  if (shape)
    printf(", \"shape\": [%u, %u, %u, %u], \"elements\": [\"%s\", \"%s\"]", shape->m, shape->n,
           shape->k, shape->blocks, amdgcn_element_name(variant->elements[AMDGCN_A]),
           amdgcn_element_name(variant->elements[AMDGCN_B]));
  print_layouts(variant);
  printf(", \"cycles\": %u, \"lds_bytes\": %u}\n", amdgcn_cycles(variant, chip), chip->lds_bytes);
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i) {
    const amdgcn_chip *chip = amdgcn_chip_lookup(argv[i]);
    assert(chip);
    for (unsigned wave = 32; wave <= 64; wave *= 2)
      for (const amdgcn_variant *each = NULL; (each = amdgcn_next_variant(chip, wave, each));)
        print_variant(chip, each);
  }
  return 0;
}
