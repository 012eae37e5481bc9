#include "model/model.h"

#include <string.h>

const char *builder_create_name(BuilderCreate state) {
  static const char *const names[] = {"unknown", "current", "deprecated", "removed"};
  return names[state];
}

bool model_is_measured(const Model *model) {
  return model->measurement.place == PLACE_EXACT && !back_ends_differ(&model->back_ends);
}

bool model_has_shipped_back_end(const Model *model) {
  return model_is_measured(model) && model->back_ends.shipped_llvm == model->measurement.nearest;
}

const BackEnd *model_known_back_end(const Model *model) {
  const BackEnds *back_ends = &model->back_ends;
  return back_ends->selecting == back_ends->own || model_has_shipped_back_end(model)
             ? back_ends->selecting
             : NULL;
}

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

void model_add_builtin(Model *model, Builtin *builtin) {
  VEC_PUSH(model->arena, &model->builtins, builtin);
  map_put(model->arena, &model->builtins_by_name, builtin->name, builtin);
}

static int compare_builtins(const void *left, const void *right) {
  return strcmp((*(Builtin *const *)left)->name, (*(Builtin *const *)right)->name);
}

void model_sort_builtins(Model *model) {
  VEC_SORT(&model->builtins, compare_builtins);
}

Builtin *model_builtin(const Model *model, const char *name) {
  return map_get(&model->builtins_by_name, name);
}

const Dialect *model_dialect(const Model *model, const char *name) {
  VEC_FOR (dialect, &model->dialects)
    if (text_equal((*dialect)->name, name))
      return *dialect;
  return NULL;
}

const Op *model_op(const Model *model, const char *name) {
  const Op *op = NULL;
  for (size_t i = 0; !op && i < model->dialects.count; ++i)
    op = dialect_op(model->dialects.items[i], name);
  return op;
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
    const char *dot = slice_find_last(name, '.');
    if (!dot)
      return NULL;
    name.size = (size_t)(dot - symbol);
  }
}

const Dialect *model_dialect_with(const Model *model, const char *cpp_name) {
  VEC_FOR (dialect, &model->dialects)
    if (strings_contain(&(*dialect)->cpp_names, cpp_name))
      return *dialect;
  return NULL;
}
