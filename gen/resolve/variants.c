// Makes the variants of a group of chips. Types follow from the shape, and hold if a pattern has
// them too; a pattern with other types gives a variant of its own.
#include "resolve/variants.h"

#include <string.h>

static const char *field_text(const VariantGroup *group, const char *field, int wave) {
  Arena *arena = group->model->arena;
  if (text_equal(field, "name"))
    return intrinsic_short_name(group->intrinsic);
  if (text_equal(field, "wave"))
    return text_format(arena, "%d", wave);
  const char *part = regex_named(arena, group->rule->intrinsics, field);
  const Shape *shape = group->intrinsic->shape;
  if (part || !shape)
    return part ? part : "";
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    if (text_equal(field, matrix_name(matrix)))
      return shape->elements[matrix]->spelled;
  const struct {
    const char *field;
    int value;
  } numbers[] = {{"m", shape->m}, {"n", shape->n}, {"k", shape->k}, {"blocks", shape->blocks}};
  for (size_t i = 0; i < COUNT_OF(numbers); ++i)
    if (text_equal(field, numbers[i].field))
      return text_format(arena, "%d", numbers[i].value);
  return "";
}

// Fills in the {fields}; dots become underscores.
static const char *expand_name(const VariantGroup *group, const char *text, int wave) {
  Arena *arena = group->model->arena;
  Buffer name = {.arena = arena};
  for (const char *open; (open = strchr(text, '{'));) {
    size_t size = strcspn(open + 1, "}");
    buffer_append(&name, text, (size_t)(open - text));
    buffer_puts(&name, field_text(group, text_copy(arena, open + 1, size), wave));
    text = open + size + 2;
  }
  buffer_puts(&name, text);
  return text_replace(arena, buffer_text(&name), ".", "_");
}

static Types declared_types(Arena *arena, const Operands *operands) {
  Types types = {ARENA_ARRAY(arena, Type, operands->count), operands->count, operands->count};
  for (size_t i = 0; i < operands->count; ++i)
    types.items[i] = operands->items[i].type;
  return types;
}

static Type matrix_type(const VariantRule *rule, const Variant *variant, Matrix matrix, int bits) {
  bool is_input = matrix == MATRIX_A || matrix == MATRIX_B;
  if (!is_input && bits < rule->accumulator_bits)
    bits = rule->accumulator_bits;
  int lanes = is_input && rule->input_lanes ? rule->input_lanes : variant->wave;
  return lane_share_type(variant->intrinsic->shape, matrix, bits, lanes);
}

// Two bits for each stored element of A, in whole registers.
static Type index_type(const Variant *variant) {
  int bits = shape_stored_elements(variant->intrinsic->shape, MATRIX_A) * 2 / variant->wave;
  return type_integer((bits + 31) / 32 * 32);
}

static int index_param(const Intrinsic *intrinsic) {
  return intrinsic->shape && intrinsic->shape->sparse
             ? intrinsic_param_of_kind(intrinsic, "a", "index")
             : -1;
}

static void derive_types(const VariantRule *rule, Variant *variant) {
  const Intrinsic *intrinsic = variant->intrinsic;
  const Shape *shape = intrinsic->shape;
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix) {
    Type *type = matrix == MATRIX_D ? &variant->results.items[0]
                                    : &variant->params.items[shape->params[matrix]];
    *type =
        matrix_type(rule, variant, matrix, variant->elements[shape_storage(shape, matrix)]->bits);
  }
  int index = index_param(intrinsic);
  if (index >= 0 && !type_is_fixed(variant->params.items[index]))
    variant->params.items[index] = index_type(variant);
}

static void add_alternative(Arena *arena, Variant *variant, int param, Type type) {
  Type declared = variant->intrinsic->params.items[param].type;
  if (declared.kind == TYPE_OVERLOADED && type_is_fixed(type) && type_admits(declared, type) &&
      !variant_takes(variant, param, type))
    VEC_PUSH(arena, &variant->alternatives, (Alternative){param, type});
}

static void add_alternatives(const VariantGroup *group, Variant *variant) {
  const Model *model = group->model;
  VEC_FOR (alternative, &group->rule->alternatives) {
    int param = intrinsic_param_index(variant->intrinsic, alternative->param);
    if (param >= 0)
      add_alternative(model->arena, variant, param, alternative->type);
  }
  // A narrow format may come in the registers of a wider one.
  const Shape *shape = variant->intrinsic->shape;
  for (int matrix = MATRIX_A; shape && matrix <= MATRIX_B; ++matrix)
    VEC_FOR (name, &shape->elements[matrix]->covers) {
      const ElementType *wider = element_type_find(&model->elements, *name);
      if (wider && wider->bits > variant->elements[matrix]->bits)
        add_alternative(model->arena, variant, shape->params[matrix],
                        matrix_type(group->rule, variant, matrix, wider->bits));
    }
}

static bool all_fixed(const Types *types) {
  VEC_FOR (type, types)
    if (!type_is_fixed(*type))
      return false;
  return true;
}

static bool has_types_of(const Variant *variant, const CallTypes *call, int but_for_param) {
  for (size_t i = 0; i < call->results.count; ++i)
    if (type_is_fixed(call->results.items[i]) &&
        !type_equal(call->results.items[i], variant->results.items[i]))
      return false;
  for (size_t i = 0; i < call->params.count; ++i)
    if ((int)i != but_for_param && type_is_fixed(call->params.items[i]) &&
        !type_equal(call->params.items[i], variant->params.items[i]))
      return false;
  return true;
}

static bool selects(const VariantGroup *group, const Selection *selection, const Variant *variant,
                    int but_for_param) {
  CallTypes call;
  return selection_call_types(group->model->arena, selection, variant->intrinsic, &call) &&
         has_types_of(variant, &call, but_for_param);
}

// Our layouts and names of builtins are of the instructions that the releases select.
static bool is_as_released(const VariantGroup *group, const Variant *variant) {
  const Model *model = group->model;
  const BackEnd *shipped = model->back_ends.shipped;
  if (group->rule->declares || group->rule->is_users || model->back_ends.selecting == shipped)
    return true;
  VEC_FOR (selection, &back_end_lowering(shipped, variant->intrinsic)->selections)
    VEC_FOR (chip, &model->chips) {
      const Chip *released = strings_contain(&group->rule->generations, (*chip)->generation)
                                 ? back_end_chip(shipped, (*chip)->name)
                                 : NULL;
      if (released && target_set_has(&selection->sure, (Target){released, variant->wave}) &&
          text_equal(selection->instruction, variant->instruction) &&
          selects(group, selection, variant, index_param(variant->intrinsic)))
        return true;
    }
  return false;
}

// The product stays the same if A and B renumber K alike.
static void add_contiguous_layouts(Arena *arena, Variant *variant) {
  if (!variant->layouts[MATRIX_A] || !variant->layouts[MATRIX_B] || variant_fixes_k_order(variant))
    return;
  int numberings[MATRIX_C][LAYOUT_MOST_LANE_BITS + LAYOUT_MOST_ELEMENT_BITS] = {{0}};
  Layout layouts[] = {
      layout_with_contiguous(variant->layouts[MATRIX_A], AXIS_COLUMN, numberings[MATRIX_A]),
      layout_with_contiguous(variant->layouts[MATRIX_B], AXIS_ROW, numberings[MATRIX_B])};
  if (memcmp(numberings[MATRIX_A], numberings[MATRIX_B], sizeof numberings[MATRIX_A]) != 0)
    return;
  for (int matrix = MATRIX_A; matrix <= MATRIX_B; ++matrix)
    variant->contiguous[matrix] = arena_copy(arena, &layouts[matrix], sizeof(Layout));
}

static bool has_constant(const Immediates *constants, Immediate wanted) {
  const Immediate *constant = immediates_find(constants, (size_t)wanted.param);
  return constant && constant->value == wanted.value;
}

static const char *unscaled_instruction(const VariantGroup *group, const Variant *scaled) {
  if (group->rule->unscaled)
    return expand_name(group, group->rule->unscaled, scaled->wave);
  int scale = intrinsic_param_of_kind(scaled->intrinsic, matrix_name(MATRIX_A), "scale");
  VEC_FOR (selection, &group->for_constants)
    if (has_constant(&(*selection)->constants, (Immediate){scale, 0}) &&
        selects(group, *selection, scaled, -1))
      return (*selection)->instruction;
  return NULL;
}

// Null for an intrinsic without scales, or with no instruction for scales of 0.
static const Variant *derive_unscaled(const VariantGroup *group, const Variant *scaled) {
  Arena *arena = group->model->arena;
  const char *instruction = unscaled_instruction(group, scaled);
  if (!instruction)
    return NULL;
  Variant *variant = arena_copy(arena, scaled, sizeof *scaled);
  for (int matrix = MATRIX_A; matrix <= MATRIX_B; ++matrix) {
    int param = intrinsic_param_of_kind(scaled->intrinsic, matrix_name(matrix), "scale");
    if (param < 0)
      return NULL;
    variant->immediates = immediates_with(arena, &variant->immediates, (Immediate){param, 0});
  }
  variant->sides[SIDE_SCALE_A] = variant->sides[SIDE_SCALE_B] = NULL;
  variant->instruction = instruction;
  add_contiguous_layouts(arena, variant);
  return variant;
}

// Patterns that differ only in the type of the index are one variant.
static void add_selected_indices(const VariantGroup *group, Variant *variant) {
  int index = index_param(variant->intrinsic);
  CallTypes call;
  VEC_FOR (selection, &group->selections)
    if (index >= 0 && selects(group, *selection, variant, index) &&
        selection_call_types(group->model->arena, *selection, variant->intrinsic, &call))
      add_alternative(group->model->arena, variant, index, call.params.items[index]);
}

// The variant's own immediates, and those that every pattern for its types spells out.
static Immediates required_immediates(const VariantGroup *group, const Variant *variant) {
  Arena *arena = group->model->arena;
  VEC(const Immediates *) spelled = {0};
  VEC_FOR (selection, &group->selections)
    if (selects(group, *selection, variant, -1))
      VEC_PUSH(arena, &spelled, &(*selection)->constants);
  Immediates required = variant->immediates;
  if (spelled.count)
    VEC_FOR (constant, spelled.items[0]) {
      bool is_required = !has_constant(&required, *constant);
      VEC_FOR (other, &spelled)
        is_required &= has_constant(*other, *constant);
      if (is_required)
        required = immediates_with(arena, &required, *constant);
    }
  return required;
}

// Takes a variant whose chips, types and instruction are settled. `is_regular` says
// that the types follow from the shape.
static const char *add_variant(const VariantGroup *group, Variant outline, bool is_regular) {
  Arena *arena = group->model->arena;
  Intrinsic *intrinsic = group->intrinsic;
  const VariantRule *rule = group->rule;
  Variant *variant = arena_copy(arena, &outline, sizeof outline);
  const char *misfit = all_fixed(&variant->results) && all_fixed(&variant->params)
                           ? intrinsic_match(arena, intrinsic, &variant->results, &variant->params,
                                             &variant->overloads)
                           : "the type of an operand cannot be derived";
  if (misfit)
    return text_format(arena, "its signature contradicts the form that %s selects: %s",
                       target_text(arena, (Target){variant->chips.items[0], variant->wave}),
                       misfit);
  variant->immediates = required_immediates(group, variant);
  variant->chips = chips_that_may_run(group, variant);
  if (!chip_names(arena, &variant->chips).count)
    return NULL;
  variant->symbol = intrinsic_symbol(arena, intrinsic, &variant->overloads);
  add_alternatives(group, variant);
  add_selected_indices(group, variant);
  bool is_known = is_regular && is_as_released(group, variant);
  variant->builtin = intrinsic->builtin;
  if (!variant->builtin && rule->builtin && is_known)
    variant->builtin = expand_name(group, rule->builtin, variant->wave);
  if (intrinsic->shape && rule->layout && is_known)
    resolve_layouts(arena, rule, variant, group->diagnostics);
  add_contiguous_layouts(arena, variant);
  if (intrinsic->shape && group->rules->has_layouts)
    variant->cycles = resolve_cycles(group->model, group->rules, variant, is_known);
  if (intrinsic->shape)
    variant->unscaled = derive_unscaled(group, variant);
  VEC_PUSH(arena, &intrinsic->variants, variant);
  return NULL;
}

// Takes a variant whose chips, element types and immediates are settled.
static const char *add_regular(const VariantGroup *group, Variant variant) {
  Arena *arena = group->model->arena;
  variant.results = declared_types(arena, &group->intrinsic->results);
  variant.params = declared_types(arena, &group->intrinsic->params);
  if (group->intrinsic->shape)
    derive_types(group->rule, &variant);
  if (group->rule->declares)
    variant.instruction = expand_name(group, group->rule->instruction, variant.wave);
  VEC_FOR (selection, &group->selections)
    if (!variant.instruction && selects(group, *selection, &variant, index_param(group->intrinsic)))
      variant.instruction = (*selection)->instruction;
  return variant.instruction ? add_variant(group, variant, true) : NULL;
}

// Adds one variant for each choice of format for this matrix and the later ones.
static const char *add_formats(const VariantGroup *group, const Variant *outline, Matrix matrix) {
  const Intrinsic *intrinsic = group->intrinsic;
  if (!intrinsic->shape || matrix == MATRIX_COUNT)
    return add_regular(group, *outline);
  Variant next = *outline;
  next.elements[matrix] = intrinsic->shape->elements[matrix];
  int param = next.elements[matrix]->bits
                  ? -1
                  : intrinsic_param_of_kind(intrinsic, matrix_name(matrix), "format");
  if (param < 0)
    return add_formats(group, &next, matrix + 1);

  const Strings *formats = &intrinsic->params.items[param].role->value_names;
  const char *misfit = NULL;
  for (size_t value = 0; value < formats->count && !misfit; ++value) {
    next.elements[matrix] = element_type_find(&group->model->elements, formats->items[value]);
    next.immediates = immediates_with(group->model->arena, &outline->immediates,
                                      (Immediate){param, (int64_t)value});
    misfit = add_formats(group, &next, matrix + 1);
  }
  return misfit;
}

static bool has_variant_for(const VariantGroup *group, const Selection *selection, size_t first) {
  const Intrinsic *intrinsic = group->intrinsic;
  for (size_t i = first; i < intrinsic->variants.count; ++i)
    if (selects(group, selection, intrinsic->variants.items[i], index_param(intrinsic)))
      return true;
  return false;
}

// For a pattern whose types do not follow from the shape.
static const char *add_irregular(const VariantGroup *group, Variant variant,
                                 const Selection *selection) {
  const Intrinsic *intrinsic = group->intrinsic;
  CallTypes call;
  if (!intrinsic->shape || !selection->types.count ||
      !selection_call_types(group->model->arena, selection, intrinsic, &call) ||
      !all_fixed(&call.results) || !all_fixed(&call.params))
    return NULL;
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix) {
    variant.elements[matrix] = intrinsic->shape->elements[matrix];
    // The types of a pattern do not tell which formats it is for.
    if (!variant.elements[matrix]->bits)
      return NULL;
  }
  variant.results = call.results;
  variant.params = call.params;
  variant.instruction = selection->instruction;
  return add_variant(group, variant, false);
}

const char *add_variants(const VariantGroup *group) {
  const Intrinsic *intrinsic = group->intrinsic;
  Variant outline = {intrinsic, group->chips, .wave = group->wave};
  VEC_FOR (immediate, &group->rule->immediates) {
    int param = intrinsic_param_index(intrinsic, immediate->param);
    if (param >= 0 && intrinsic->params.items[param].immediate)
      VEC_PUSH(group->model->arena, &outline.immediates, (Immediate){param, immediate->value});
  }
  size_t first = intrinsic->variants.count;
  const char *misfit = add_formats(group, &outline, MATRIX_A);
  VEC_FOR (selection, &group->selections)
    if (!misfit && !has_variant_for(group, *selection, first))
      misfit = add_irregular(group, outline, *selection);
  return misfit;
}
