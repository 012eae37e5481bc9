// The C tables.
#include "emit/c_variants.h"
#include "emit/context.h"
#include "emit/context_kinds.h"
#include "emit/descriptor_json.h"
#include "emit/emit.h"
#include "emit/validator.h"

// Equal operand lists are one JSON value, so each is written once and referred to by its number.
static json_t *list_number(Arena *arena, Map *numbers, json_t *lists, json_t *operands) {
  if (!json_array_size(operands))
    return json_null();
  Slice key = {arena_copy(arena, (const void *)&operands, sizeof operands), sizeof operands};
  MapEntry *entry = map_entry(arena, numbers, key);
  if (!entry->value) {
    json_t *list = json_push(lists, json_object());
    entry->value = json_put(list, "list", json_integer((json_int_t)json_array_size(lists) - 1));
    json_put(list, "operands", json_incref(operands));
  }
  return json_incref(entry->value);
}

static void add_operand_lists(Arena *arena, json_t *scope, const json_t *intrinsics) {
  Map numbers = {0};
  json_t *lists = json_put(scope, "operand_lists", json_array());
  json_t *rows = json_put(scope, "rows", json_array());
  for (size_t i = 0; i < json_array_size(intrinsics); ++i) {
    json_t *row = json_push(rows, json_object());
    const json_t *intrinsic =
        json_put(row, "intrinsic", json_incref(json_array_get(intrinsics, i)));
    json_put(row, "result_list",
             list_number(arena, &numbers, lists, json_object_get(intrinsic, "results")));
    json_put(row, "param_list",
             list_number(arena, &numbers, lists, json_object_get(intrinsic, "params")));
  }
}

// A lookup by symbol takes the longest name that fits. These names were filtered out, but would be
// mistaken for an overload of one that was kept.
static json_t *shadowing_names(const Emission *emission) {
  Model kept = {.arena = emission->arena};
  VEC_FOR (intrinsic, &emission->selected)
    model_add_intrinsic(&kept, *intrinsic);
  json_t *names = json_array();
  VEC_FOR (intrinsic, &emission->model->intrinsics) {
    const Intrinsic *found = model_intrinsic_for_symbol(&kept, (*intrinsic)->name);
    if (found && found != *intrinsic)
      json_push(names, json_text((*intrinsic)->name));
  }
  return names;
}

bool emit_c(Emission *emission) {
  Arena *arena = emission->arena;
  json_t *scope = json_keep(arena, json_object());
  const json_t *intrinsics = json_object_get(emission->root, "intrinsics");
  add_operand_lists(arena, scope, intrinsics);
  json_put(scope, "shadowing_names", shadowing_names(emission));
  c_put_variant_tables(emission, scope);
  json_put(scope, "kinds", context_kinds(arena, emission->model));
  json_put(scope, "constants", context_constants(arena, emission->model));
  validator_put(emission, &emission->selected, scope);
  json_put(scope, "descriptor", descriptor_json(arena, &emission->model->descriptor));
  json_put(scope, "descriptor_members", descriptor_members(&emission->model->descriptor));
  return emit_folder_meanwhile(emission, "c", scope);
}
