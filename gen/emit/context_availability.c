#include "emit/context_availability.h"

#include "model/availability.h"

static json_t *names_json(const Model *model, const TargetSet *targets, int wave) {
  json_t *names = json_array();
  VEC_FOR (chip, &model->chips)
    if ((*chip)->in_llvm && target_set_has(targets, (Target){*chip, wave}))
      json_push(names, json_text((*chip)->name));
  return names;
}

static json_t *targets_json(const Model *model, const TargetSet *targets) {
  return json_pack("{soso}", "wave32", names_json(model, targets, 32), "wave64",
                   names_json(model, targets, 64));
}

json_t *context_availability(Arena *arena, const Model *model, const Intrinsic *intrinsic) {
  json_t *list = json_array();
  if (!intrinsic->availability)
    return list;
  VEC_FOR (form, &intrinsic->availability->forms) {
    json_t *json = json_push(list, json_object());
    bool every_type = form->overloads.count && !type_is_fixed(form->overloads.items[0]);
    json_put_text(json, "symbol",
                  every_type ? NULL : intrinsic_symbol(arena, intrinsic, &form->overloads));
    json_put(json, "available", targets_json(model, &form->available));
    json_put(json, "unavailable", targets_json(model, &form->unavailable));
    json_put_bool(json, "folds", form->folds);
    json_put_bool(json, "folds_uniform", form->folds_uniform);
  }
  return list;
}
