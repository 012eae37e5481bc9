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

static void print_layouts(const amdgcn_variant *variant) {
  for (int matrix = AMDGCN_A; matrix <= AMDGCN_D; ++matrix) {
    printf(", \"%c\": [", "abcd"[matrix]);
    for (unsigned lane = 0; lane < variant->wave; ++lane) {
      printf(lane ? ",[" : "[");
      print_lane(variant->layouts[matrix], lane);
      printf("]");
    }
    printf("]");
  }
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
  if (variant->layouts[AMDGCN_A])
    print_layouts(variant);
  printf("}\n");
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
