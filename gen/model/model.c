#include "model/model.h"

#include <string.h>

void model_add_intrinsic(Model *model, Intrinsic *intrinsic) {
  Intrinsics *list = text_starts_with(intrinsic->name, AMDGCN_PREFIX) ? &model->intrinsics
                                                                      : &model->other_intrinsics;
  VEC_PUSH(model->arena, list, intrinsic);
  map_put(model->arena, &model->intrinsics_by_name, intrinsic->name, intrinsic);
  map_put(model->arena, &model->intrinsics_by_enum, intrinsic->enum_name, intrinsic);
}

static int compare_names(const void *left, const void *right) {
  return strcmp((*(Intrinsic *const *)left)->name, (*(Intrinsic *const *)right)->name);
}

void model_sort_intrinsics(Model *model) {
  VEC_SORT(&model->intrinsics, compare_names);
  VEC_SORT(&model->other_intrinsics, compare_names);
}

Intrinsic *model_intrinsic(const Model *model, const char *name) {
  return map_get(&model->intrinsics_by_name, name);
}

Intrinsic *model_intrinsic_by_enum(const Model *model, const char *enum_name) {
  return map_get(&model->intrinsics_by_enum, enum_name);
}

Intrinsic *model_intrinsic_for_symbol(const Model *model, const char *symbol) {
  Slice name = slice_of(symbol);
  for (;;) {
    Intrinsic *intrinsic = map_get_slice(&model->intrinsics_by_name, name);
    if (intrinsic)
      return intrinsic->overloads.count || !symbol[name.size] ? intrinsic : NULL;
    const char *dot = memrchr(symbol, '.', name.size);
    if (!dot)
      return NULL;
    name.size = (size_t)(dot - symbol);
  }
}
