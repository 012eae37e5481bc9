#include "emit/context_matrix.h"

#include "emit/call_json.h"
#include "emit/layout_json.h"

static json_t *types_json(Context *context, const Types *types) {
  json_t *list = json_array();
  VEC_FOR (type, types)
    json_push(list, context_type_text(context, *type));
  return list;
}

json_t *context_role(const OperandRole *role) {
  if (!role)
    return json_null();
  json_t *json = json_object();
  json_put_text(json, "kind", role->kind);
  json_put_text(json, "group", role->group);
  json_put_text(json, "summary", role->summary);
  json_put(json, "values", context_intervals(&role->values));
  json_put(json, "value_names", json_texts(&role->value_names));
  json_put(json, "default", role->has_default ? json_integer(role->default_value) : json_null());
  return json;
}

static json_t *elements_json(const Variant *variant) {
  if (!variant->intrinsic->shape)
    return json_null();
  json_t *json = json_object();
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    json_put_text(json, matrix_name(matrix), variant->elements[matrix]->name);
  return json;
}

json_t *context_elements(const ElementTypes *elements) {
  json_t *list = json_array();
  VEC_FOR (element, elements) {
    json_t *json = json_push(list, json_object());
    json_put_text(json, "name", (*element)->name);
    json_put(json, "covers", json_texts(&(*element)->covers));
  }
  return list;
}

json_t *context_cycles(const Variant *variant) {
  json_t *json = json_object();
  for (size_t i = 0; variant->cycles && i < variant->chips.count; ++i)
    if (variant->cycles[i] && variant->chips.items[i]->in_llvm)
      json_put_int(json, variant->chips.items[i]->name, variant->cycles[i]);
  return json;
}

static json_t *unscaled_json(const Variant *variant) {
  if (!variant->unscaled)
    return json_null();
  json_t *json = json_object();
  json_put_text(json, "instruction", variant->unscaled->instruction);
  if (variant->calls[CALL_FORM_LLVM])
    json_put(json, "calls", calls_json(variant->unscaled));
  json_t *zeros = json_put(json, "zeros", json_array());
  for (size_t i = variant->immediates.count; i < variant->unscaled->immediates.count; ++i)
    json_push(zeros, json_integer(variant->unscaled->immediates.items[i].param));
  return json;
}

static json_t *variant_json(Context *context, Arena *arena, const Variant *variant) {
  json_t *json = json_object();
  Strings targets = chip_names(arena, &variant->chips);
  json_put(json, "targets", json_texts(&targets));
  json_put_int(json, "wave", variant->wave);
  json_put_text(json, "symbol", variant->symbol);
  json_put_text(json, "instruction", variant->instruction);
  json_put_text(json, "builtin", variant->builtin);
  json_put(json, "results", types_json(context, &variant->results));
  json_put(json, "params", types_json(context, &variant->params));
  json_t *immediates = json_put(json, "immediates", json_object());
  VEC_FOR (immediate, &variant->immediates)
    json_put_int(immediates, text_format(arena, "%d", immediate->param), immediate->value);
  json_t *alternatives = json_put(json, "alternatives", json_array());
  VEC_FOR (alternative, &variant->alternatives) {
    json_t *entry = json_push(alternatives, json_object());
    json_put_int(entry, "param", alternative->param);
    json_put(entry, "type", context_type_text(context, alternative->type));
  }
  json_put(json, "elements", elements_json(variant));
  json_put(json, "cycles", context_cycles(variant));
  json_put(json, "unscaled", unscaled_json(variant));
  if (context_model(context)->has_calls)
    json_put(json, "calls", calls_json(variant));
  json_object_update_new(json, context_layout_forms(context, variant));
  return json;
}

json_t *context_transposes(Arena *arena, const Model *model, const Intrinsic *intrinsic) {
  json_t *list = json_array();
  VEC_FOR (transpose, &model->transposes) {
    if (transpose->intrinsic != intrinsic)
      continue;
    json_t *json = json_push(list, json_object());
    Strings targets = chip_names(arena, &transpose->chips);
    json_put(json, "targets", json_texts(&targets));
    json_put_int(json, "wave", transpose_wave(transpose));
    json_put_int(json, "element_bits", transpose->width);
    json_put(json, "bases", layout_json_bases(&transpose->layout));
    json_put_text(json, "layout_source", transpose->source);
  }
  return list;
}

json_t *context_chips(const Chips *chips) {
  json_t *list = json_array();
  VEC_FOR (item, chips) {
    const Chip *chip = *item;
    if (!chip->in_llvm)
      continue;
    json_t *json = json_push(list, json_object());
    json_put_text(json, "name", chip->name);
    json_put_text(json, "generation", chip->generation);
    json_put_text(json, "arch", chip->arch);
    json_put_text(json, "subarch", chip->subarch);
    json_put_int(json, "default_wave", chip->waves.items[0]);
    json_put_bool(json, "wave32", chip_has_wave(chip, 32));
    json_put_bool(json, "wave64", chip_has_wave(chip, 64));
    json_put(json, "aliases", json_texts(&chip->aliases));
    json_put(json, "products", json_texts(&chip->products));
    json_put_bool(json, "generic", chip->members.count > 0);
    json_put_bool(json, "fnuz", chip->fnuz);
    json_put_bool(json, "variants_known", !chip->variants_unknown);
    json_put_bool(json, "stands_for_generation", chip->stands_for_generation);
    json_put(json, "lds_bytes", chip->lds_bytes ? json_integer(chip->lds_bytes) : json_null());
  }
  return list;
}

static json_t *groups_json(Arena *arena, const Intrinsic *intrinsic) {
  json_t *list = json_array();
  OperandGroups groups = intrinsic_groups(arena, intrinsic);
  VEC_FOR (group, &groups) {
    json_t *json = json_push(list, json_object());
    json_put_text(json, "name", group->name);
    json_put(json, "params", json_ints(&group->params));
  }
  return list;
}

static json_t *shape_json(const Shape *shape) {
  json_t *json = json_object();
  json_put_int(json, "m", shape->m);
  json_put_int(json, "n", shape->n);
  json_put_int(json, "k", shape->k);
  json_put_int(json, "blocks", shape->blocks);
  return json;
}

static json_t *matrices_json(Context *context, const Shape *shape) {
  json_t *json = json_object();
  json_put_bool(json, "sparse", shape->sparse);
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix) {
    json_t *entry = json_put(json, matrix_name(matrix), json_object());
    json_put_text(entry, "element", shape->elements[matrix]->name);
    json_put(entry, "carrier", context_type_text(context, shape->carriers[matrix]));
  }
  return json;
}

void context_put_family_facts(Context *context, Arena *arena, json_t *json,
                              const Intrinsic *intrinsic) {
  const Shape *shape = intrinsic->shape;
  json_put_text(json, "family", intrinsic->family ? intrinsic->family->name : NULL);
  json_put_text(json, "misfit", intrinsic->misfit);
  json_put(json, "groups", groups_json(arena, intrinsic));
  json_put(json, "shape", shape ? shape_json(shape) : json_null());
  json_put(json, "matrices", shape ? matrices_json(context, shape) : json_null());
  json_t *variants = json_put(json, "variants", json_array());
  VEC_FOR (variant, &intrinsic->variants)
    json_push(variants, variant_json(context, arena, *variant));
}
