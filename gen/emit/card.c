#include "emit/card.h"

#include "emit/descriptor_json.h"
#include "emit/kind_card.h"
#include "emit/table.h"
#include "verdict/verdict.h"

static TargetSet variant_targets(const Variant *variant) {
  TargetSet targets = {0};
  VEC_FOR (chip, &variant->chips)
    if ((*chip)->in_llvm)
      target_set_add(&targets, (Target){*chip, variant->wave});
  return targets;
}

// "f16 * f16 + f32 -> f32"
static const char *elements_text(Arena *arena, const Shape *shape) {
  const ElementType *const *elements = shape->elements;
  return text_format(arena, "%s * %s + %s -> %s", elements[MATRIX_A]->name,
                     elements[MATRIX_B]->name, elements[MATRIX_C]->name, elements[MATRIX_D]->name);
}

json_t *card_summary(Arena *arena, const Model *model, const Intrinsic *intrinsic) {
  const Shape *shape = intrinsic->shape;
  TargetSet targets = permitted_targets(model, &(Question){.intrinsic = intrinsic});
  json_t *json = json_object();
  json_put_text(json, "name", intrinsic->name);
  json_put_text(json, "family", intrinsic->family ? intrinsic->family->name : NULL);
  json_put_text(json, "signature", intrinsic_signature(arena, intrinsic));
  json_put_text(json, "shape", shape ? shape_text(arena, shape) : NULL);
  json_put(json, "blocks", shape && shape->blocks > 1 ? json_integer(shape->blocks) : json_null());
  json_put_bool(json, "sparse", shape && shape->sparse);
  json_put_text(json, "elements", shape ? elements_text(arena, shape) : NULL);
  json_put_text(json, "chips",
                target_set_is_empty(targets) ? NULL
                                             : target_set_text(arena, &model->chips, &targets));
  return json;
}

static const char *values_text(Arena *arena, const Model *model, const Operand *operand) {
  return operand->kind ? kind_card_line(arena, model, operand->kind)
                       : intervals_text(arena, operand_values(operand));
}

static void add_operands(Arena *arena, const Model *model, const Operands *operands, json_t *list,
                         Table *table) {
  VEC_FOR (operand, operands) {
    const char *type = text_format(arena, "%s%s", type_text(arena, operand->type),
                                   operand->immediate ? " immarg" : "");
    const char *values = values_text(arena, model, operand);
    const char *summary = operand->role   ? operand->role->summary
                          : operand->kind ? operand->kind->summary
                                          : NULL;
    summary = summary ? summary : "";
    const char *meaning = *values && *summary ? text_format(arena, "%s (%s)", summary, values)
                          : *values           ? values
                                              : summary;
    json_t *json = json_push(list, json_object());
    json_put_text(json, "name", operand->name);
    json_put_text(json, "type", type);
    json_put_text(json, "meaning", meaning);
    TABLE_ROW(arena, table, operand->name, type, meaning);
  }
}

static void put_operands(Arena *arena, const Model *model, json_t *json,
                         const Intrinsic *intrinsic) {
  Table table = {0};
  add_operands(arena, model, &intrinsic->params, json_put(json, "params", json_array()), &table);
  add_operands(arena, model, &intrinsic->results, json_put(json, "results", json_array()), &table);
  // Both lists share their columns.
  json_t *lines = json_keep(arena, table_lines(arena, &table, 2));
  for (size_t i = 0; i < table.count; ++i) {
    bool is_param = i < intrinsic->params.count;
    json_t *list = json_object_get(json, is_param ? "params" : "results");
    json_put(json_array_get(list, is_param ? i : i - intrinsic->params.count), "line",
             json_incref(json_array_get(lines, i)));
  }
}

// "16 cycles", or "32 cycles on gfx942; 64 cycles on gfx950" when the chips differ. Null for none.
static const char *cycles_text(Arena *arena, const Model *model, const Variant *variant) {
  Chips chips = {0};
  VEC_FOR (chip, &variant->chips)
    if ((*chip)->in_llvm && !(*chip)->members.count)
      VEC_PUSH(arena, &chips, *chip);
  Strings parts = {0};
  VEC_FOR (chip, &chips) {
    int cycles = variant_cycles(variant, *chip);
    TargetSet alike = {0};
    size_t count = 0;
    VEC_FOR (other, &chips)
      if (variant_cycles(variant, *other) == cycles) {
        target_set_add(&alike, (Target){*other, variant->wave});
        ++count;
      }
    if (cycles && count == chips.count)
      return text_format(arena, "%d cycles", cycles);
    if (cycles)
      strings_add_unique(arena, &parts,
                         text_format(arena, "%d cycles on %s", cycles,
                                     target_set_text(arena, &model->chips, &alike)));
  }
  return parts.count ? strings_join(arena, &parts, "; ") : NULL;
}

// Neighbours that differ only in their types, as the pairs of formats do, share a heading.
static json_t *variants_json(Arena *arena, const Model *model, const Variants *variants) {
  json_t *groups = json_array();
  json_t *forms = NULL;
  json_t *costs = NULL;
  const char *previous = NULL;
  VEC_FOR (item, variants) {
    const Variant *variant = *item;
    TargetSet targets = variant_targets(variant);
    if (target_set_is_empty(targets))
      continue;
    const char *chips = target_set_text(arena, &model->chips, &targets);
    const char *heading = text_format(arena, "%s %s %s", chips, variant->instruction,
                                      variant->builtin ? variant->builtin : "");
    if (!text_equal(heading, previous)) {
      json_t *group = json_push(groups, json_object());
      json_put_text(group, "chips", chips);
      json_put_text(group, "instruction", variant->instruction);
      json_put_text(group, "builtin", variant->builtin);
      json_put_text(group, "unscaled", variant->unscaled ? variant->unscaled->instruction : NULL);
      forms = json_put(group, "forms", json_array());
      costs = json_put(group, "costs", json_array());
    }
    previous = heading;
    const char *form = variant_text(arena, variant);
    json_push(forms, json_text(form));
    json_t *cost = json_push(costs, json_object());
    json_put_text(cost, "form", form);
    json_put_text(cost, "cycles", cycles_text(arena, model, variant));
  }
  return groups;
}

json_t *card_details(Arena *arena, const Model *model, const Intrinsic *intrinsic,
                     const Variants *variants) {
  json_t *json = card_summary(arena, model, intrinsic);
  json_put_text(json, "enum", intrinsic->enum_name);
  json_put_text(json, "misfit", intrinsic->misfit);
  json_put(json, "properties", json_texts(&intrinsic->properties));
  put_operands(arena, model, json, intrinsic);
  json_t *ops = json_put(json, "ops", json_array());
  VEC_FOR (op, &intrinsic->ops)
    json_push(ops, json_text((*op)->name));
  json_put_text(json, "builtin", intrinsic->builtin);
  json_put(json, "mnemonics", json_texts(&intrinsic->mnemonics));
  json_put(json, "variants", variants_json(arena, model, variants));
  int groups = descriptor_groups_taken(&model->descriptor, intrinsic);
  json_put(json, "descriptor_lines",
           groups ? descriptor_lines(arena, &model->descriptor, groups) : json_array());
  return json;
}

json_t *card_value_tables(Arena *arena, const Model *model, const Intrinsic *intrinsic,
                          const Chip *chip) {
  json_t *tables = json_array();
  VEC_FOR (param, &intrinsic->params)
    if (param->kind && !*kind_card_line(arena, model, param->kind))
      json_put_text(json_push(tables, kind_card(arena, model, param->kind, chip)), "operand",
                    param->name);
  return tables;
}
