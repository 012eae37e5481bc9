#include "amdgcn_ids.h"

#include <stdio.h>
#include <string.h>

static int element_named(const char *name) {
  int element = 1;
  while (element < AMDGCN_ELEMENT_COUNT && strcmp(amdgcn_element_name(element), name) != 0)
    ++element;
  return element;
}

static long long immediate(const amdgcn_variant *variant, size_t param, bool is_signed) {
  for (size_t i = 0; i < variant->immediate_count; ++i)
    if (variant->immediates[i].param == param)
      return variant->immediates[i].value;
  const amdgcn_role *role = amdgcn_get(variant->id)->params[param].role;
  return strcmp(role->kind, "sign") == 0 ? is_signed : role->default_value;
}

int main(int argc, char **argv) {
  if (argc != 4)
    return 2;
  amdgcn_query query = {.chip = amdgcn_chip_lookup(argv[1]), .m = 16, .n = 16};
  query.a = query.b = element_named(argv[2]);
  query.c = query.d = element_named(argv[3]);
  const amdgcn_variant *variant = amdgcn_select(&query);
  if (!variant) {
    fprintf(stderr, "%s cannot multiply %s\n", argv[1], argv[2]);
    return 1;
  }

  printf("; %s with k = %u\n", variant->instruction, variant->shape->k);
  amdgcn_slot slot;
  if (amdgcn_slot_of(variant->layouts[AMDGCN_D], (amdgcn_index){.row = 5, .column = 3}, &slot))
    printf("; D[5][3] is element %u of lane %u\n",
           slot.position * variant->layouts[AMDGCN_D]->stride, slot.lane);

  const amdgcn_intrinsic *intrinsic = amdgcn_get(variant->id);
  const amdgcn_type *types = variant->params;
  const size_t *at = variant->shape->params;
  const char *result = variant->results[0].name;
  printf("define %s @tile(%s %%a, %s %%b, %s %%c) {\n  %%d = call %s @%s(", result,
         types[at[AMDGCN_A]].name, types[at[AMDGCN_B]].name, types[at[AMDGCN_C]].name, result,
         variant->symbol);
  for (size_t i = 0; i < intrinsic->param_count; ++i) {
    printf("%s%s ", i ? ", " : "", types[i].name);
    if (intrinsic->params[i].immediate)
      printf("%lld", immediate(variant, i, argv[2][0] == 'i'));
    else
      printf("%%%s", intrinsic->params[i].name);
  }
  printf(")\n  ret %s %%d\n}\n", result);
  return 0;
}
