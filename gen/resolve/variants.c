// Derives the concrete forms of an intrinsic from its shape and the rules that name it.
#include "resolve/matrix.h"

#include <string.h>

typedef struct {
  const Model *model;
  const MatrixRules *rules;
  const VariantRule *rule;
  Chips chips; // Those of the rule that no later one takes.
  Intrinsic *intrinsic;
  Diagnostics *diagnostics;
} Deriver;

static const char *field_text(const Deriver *deriver, const char *field, int wave) {
  Arena *arena = deriver->model->arena;
  if (text_equal(field, "name"))
    return intrinsic_short_name(deriver->intrinsic);
  if (text_equal(field, "wave"))
    return text_format(arena, "%d", wave);
  const char *group = regex_named(arena, deriver->rule->intrinsics, field);
  const Shape *shape = deriver->intrinsic->shape;
  if (group || !shape)
    return group ? group : "";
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
static const char *expand_name(const Deriver *deriver, const char *text, int wave) {
  Arena *arena = deriver->model->arena;
  Buffer name = {.arena = arena};
  for (const char *open; (open = strchr(text, '{'));) {
    size_t size = strcspn(open + 1, "}");
    buffer_append(&name, text, (size_t)(open - text));
    buffer_puts(&name, field_text(deriver, text_copy(arena, open + 1, size), wave));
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

static void derive_types(const VariantRule *rule, Variant *variant) {
  const Intrinsic *intrinsic = variant->intrinsic;
  const Shape *shape = intrinsic->shape;
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix) {
    Type *type = matrix == MATRIX_D ? &variant->results.items[0]
                                    : &variant->params.items[shape->params[matrix]];
    *type =
        matrix_type(rule, variant, matrix, variant->elements[shape_storage(shape, matrix)]->bits);
  }
  int index = shape->sparse ? intrinsic_param_of_kind(intrinsic, "a", "index") : -1;
  if (index >= 0 && !type_is_fixed(variant->params.items[index]))
    variant->params.items[index] = index_type(variant);
}

static void add_alternative(Arena *arena, Variant *variant, int param, Type type) {
  Type declared = variant->intrinsic->params.items[param].type;
  if (declared.kind == TYPE_OVERLOADED && type_is_fixed(type) && type_admits(declared, type) &&
      !variant_takes(variant, param, type))
    VEC_PUSH(arena, &variant->alternatives, (Alternative){param, type});
}

static void add_alternatives(const Deriver *deriver, Variant *variant) {
  const Model *model = deriver->model;
  VEC_FOR (alternative, &deriver->rule->alternatives) {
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
                        matrix_type(deriver->rule, variant, matrix, wider->bits));
    }
}

static bool all_fixed(const Types *types) {
  VEC_FOR (type, types)
    if (!type_is_fixed(*type))
      return false;
  return true;
}

// A generic target has none, since its members differ.
static const int *derive_cycles(const Deriver *deriver, const Variant *variant) {
  int *cycles = ARENA_ARRAY(deriver->model->arena, int, variant->chips.count);
  VEC_FOR (rule, &deriver->rules->cycles) {
    if (rule->width && rule->width != variant->elements[MATRIX_A]->bits &&
        rule->width != variant->elements[MATRIX_B]->bits)
      continue;
    bool has_matched = false;
    for (size_t i = 0; i < variant->chips.count; ++i) {
      const Chip *chip = variant->chips.items[i];
      if (chip->members.count || !chips_contain(&rule->chips, chip))
        continue;
      if (!has_matched && !regex_match(rule->intrinsics, intrinsic_short_name(variant->intrinsic)))
        break;
      has_matched = true;
      cycles[i] = rule->cycles;
    }
  }
  return cycles;
}

// Null for an intrinsic without scales.
static const Variant *derive_unscaled(const Deriver *deriver, const Variant *scaled) {
  Arena *arena = deriver->model->arena;
  Variant *variant = arena_copy(arena, scaled, sizeof *scaled);
  variant->immediates = (Immediates){0};
  VEC_FOR (immediate, &scaled->immediates)
    VEC_PUSH(arena, &variant->immediates, *immediate);
  for (int matrix = MATRIX_A; matrix <= MATRIX_B; ++matrix) {
    int param = intrinsic_param_of_kind(scaled->intrinsic, matrix_name(matrix), "scale");
    if (param < 0)
      return NULL;
    VEC_PUSH(arena, &variant->immediates, (Immediate){param, 0});
  }
  variant->sides[SIDE_SCALE_A] = variant->sides[SIDE_SCALE_B] = NULL;
  variant->instruction = expand_name(deriver, deriver->rule->unscaled, scaled->wave);
  return variant;
}

// Takes a variant whose chips, names, element types and immediates are settled.
static const char *add_variant(const Deriver *deriver, Variant outline) {
  Arena *arena = deriver->model->arena;
  Intrinsic *intrinsic = deriver->intrinsic;
  Variant *variant = arena_copy(arena, &outline, sizeof outline);
  variant->results = declared_types(arena, &intrinsic->results);
  variant->params = declared_types(arena, &intrinsic->params);
  if (intrinsic->shape)
    derive_types(deriver->rule, variant);
  const char *misfit = all_fixed(&variant->results) && all_fixed(&variant->params)
                           ? intrinsic_match(arena, intrinsic, &variant->results, &variant->params,
                                             &variant->overloads)
                           : "the type of an operand cannot be derived";
  if (misfit)
    return text_format(arena, "its signature contradicts the form that %s selects: %s",
                       target_text(arena, (Target){variant->chips.items[0], variant->wave}),
                       misfit);
  variant->symbol = intrinsic_symbol(arena, intrinsic, &variant->overloads);
  add_alternatives(deriver, variant);
  if (intrinsic->shape && deriver->rule->layout)
    resolve_layouts(arena, deriver->rule, variant, deriver->diagnostics);
  if (intrinsic->shape && deriver->rules->has_layouts)
    variant->cycles = derive_cycles(deriver, variant);
  if (intrinsic->shape && deriver->rule->unscaled)
    variant->unscaled = derive_unscaled(deriver, variant);
  VEC_PUSH(arena, &intrinsic->variants, variant);
  return NULL;
}

// Adds one variant for each choice of format for this matrix and the later ones.
static const char *add_formats(const Deriver *deriver, const Variant *outline, Matrix matrix) {
  const Intrinsic *intrinsic = deriver->intrinsic;
  if (!intrinsic->shape || matrix == MATRIX_COUNT)
    return add_variant(deriver, *outline);
  Variant next = *outline;
  next.elements[matrix] = intrinsic->shape->elements[matrix];
  int param = next.elements[matrix]->bits
                  ? -1
                  : intrinsic_param_of_kind(intrinsic, matrix_name(matrix), "format");
  if (param < 0)
    return add_formats(deriver, &next, matrix + 1);

  const Strings *formats = &intrinsic->params.items[param].role->value_names;
  const char *misfit = NULL;
  for (size_t value = 0; value < formats->count && !misfit; ++value) {
    next.elements[matrix] = element_type_find(&deriver->model->elements, formats->items[value]);
    next.immediates = (Immediates){0};
    VEC_FOR (immediate, &outline->immediates)
      VEC_PUSH(deriver->model->arena, &next.immediates, *immediate);
    VEC_PUSH(deriver->model->arena, &next.immediates, (Immediate){param, (int64_t)value});
    misfit = add_formats(deriver, &next, matrix + 1);
  }
  return misfit;
}

static const char *add_wave(const Deriver *deriver, int wave) {
  Arena *arena = deriver->model->arena;
  const VariantRule *rule = deriver->rule;
  const Intrinsic *intrinsic = deriver->intrinsic;
  Variant outline = {.intrinsic = intrinsic, .wave = wave};
  bool in_llvm = false;
  VEC_FOR (chip, &deriver->chips)
    if (chip_has_wave(*chip, wave) &&
        !(intrinsic->target_features &&
          features_gate(&deriver->model->features.own, intrinsic->target_features,
                        (Target){*chip, wave}) == GATE_CLOSED)) {
      VEC_PUSH(arena, &outline.chips, *chip);
      in_llvm |= (*chip)->in_llvm;
    }
  if (!in_llvm)
    return NULL;
  VEC_FOR (immediate, &rule->immediates) {
    int param = intrinsic_param_index(intrinsic, immediate->param);
    if (param >= 0 && intrinsic->params.items[param].immediate)
      VEC_PUSH(arena, &outline.immediates, (Immediate){param, immediate->value});
  }
  outline.instruction = expand_name(deriver, rule->instruction, wave);
  outline.builtin = intrinsic->builtin;
  if (!outline.builtin && rule->builtin)
    outline.builtin = expand_name(deriver, rule->builtin, wave);
  return add_formats(deriver, &outline, MATRIX_A);
}

typedef VEC(const VariantRule *) MatchedRules;

// The last rule that names a chip decides for it, so that an overlay can correct a built-in one.
static Chips chips_left_to(Arena *arena, const MatchedRules *matched, size_t position) {
  Chips left = {0};
  VEC_FOR (chip, &matched->items[position]->chips) {
    bool is_taken = false;
    for (size_t later = position + 1; later < matched->count && !is_taken; ++later)
      is_taken = chips_contain(&matched->items[later]->chips, *chip);
    if (!is_taken)
      VEC_PUSH(arena, &left, *chip);
  }
  return left;
}

const char *resolve_variants(const Model *model, const MatrixRules *rules, Intrinsic *intrinsic,
                             Diagnostics *diagnostics) {
  MatchedRules matched = {0};
  VEC_FOR (rule, &rules->variants)
    if (regex_match(rule->intrinsics, intrinsic_short_name(intrinsic)) &&
        (!rule->since.count || has_any_intrinsic(model, &rule->since)))
      VEC_PUSH(model->arena, &matched, rule);
  const char *misfit = NULL;
  for (size_t i = 0; i < matched.count; ++i) {
    Deriver deriver = {
        model,     rules,      matched.items[i], chips_left_to(model->arena, &matched, i),
        intrinsic, diagnostics};
    for (int wave = 32; wave <= 64 && !misfit; wave *= 2)
      misfit = add_wave(&deriver, wave);
  }
  return misfit;
}
