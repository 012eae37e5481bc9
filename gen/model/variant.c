#include "model/variant.h"

#include <inttypes.h>

// More forms than this, as the f8f6f4 intrinsics have, would bury the message.
enum { MOST_FORMS_LISTED = 6 };

const Immediate *immediates_find(const Immediates *immediates, size_t param) {
  VEC_FOR (immediate, immediates)
    if ((size_t)immediate->param == param)
      return immediate;
  return NULL;
}

Immediates immediates_with(Arena *arena, const Immediates *immediates, Immediate added) {
  Immediates longer = VEC_WITH_ROOM(arena, Immediate, immediates->count + 1);
  VEC_FOR (immediate, immediates)
    VEC_PUSH(arena, &longer, *immediate);
  VEC_PUSH(arena, &longer, added);
  return longer;
}

bool variant_runs_on(const Variant *variant, Target target) {
  return (!target.wave || target.wave == variant->wave) &&
         (!target.chip || chips_contain(&variant->chips, target.chip));
}

Variants intrinsic_variants_on(Arena *arena, const Intrinsic *intrinsic, Target target) {
  Variants found = {0};
  VEC_FOR (variant, &intrinsic->variants)
    if (variant_runs_on(*variant, target))
      VEC_PUSH(arena, &found, *variant);
  return found;
}

int variant_cycles(const Variant *variant, const Chip *chip) {
  for (size_t i = 0; variant->cycles && i < variant->chips.count; ++i)
    if (variant->chips.items[i] == chip)
      return variant->cycles[i];
  return 0;
}

bool variant_fixes_k_order(const Variant *variant) {
  return variant->intrinsic->shape->sparse || variant->sides[SIDE_SCALE_A];
}

int variant_scale_bits(const Variant *variant) {
  int scale = intrinsic_param_of_kind(variant->intrinsic, matrix_name(MATRIX_A), "scale");
  return scale < 0 ? 0 : type_bits(variant->params.items[scale]);
}

Type variant_matrix_type(const Variant *variant, Matrix matrix) {
  return matrix == MATRIX_D ? variant->results.items[0]
                            : variant->params.items[variant->intrinsic->shape->params[matrix]];
}

bool variant_takes(const Variant *variant, int param, Type type) {
  VEC_FOR (alternative, &variant->alternatives)
    if (alternative->param == param && type_equal(alternative->type, type))
      return true;
  return type_equal(variant->params.items[param], type);
}

static bool fits_immediates(const Variant *variant, const Immediates *given) {
  VEC_FOR (required, &variant->immediates)
    VEC_FOR (immediate, given)
      if (immediate->param == required->param && immediate->value != required->value)
        return false;
  return true;
}

static bool fits_call(const Variant *variant, const CallTypes *call) {
  if (call->results.count != variant->results.count || call->params.count != variant->params.count)
    return false;
  for (size_t i = 0; i < call->results.count; ++i)
    if (type_is_fixed(call->results.items[i]) &&
        !type_equal(call->results.items[i], variant->results.items[i]))
      return false;
  for (size_t i = 0; i < call->params.count; ++i)
    if (type_is_fixed(call->params.items[i]) &&
        !variant_takes(variant, (int)i, call->params.items[i]))
      return false;
  return fits_immediates(variant, &call->immediates);
}

const Variant *variant_for_call(const Intrinsic *intrinsic, Target target, const CallTypes *call) {
  VEC_FOR (variant, &intrinsic->variants)
    if (variant_runs_on(*variant, target) && fits_call(*variant, call))
      return *variant;
  return NULL;
}

const char *variants_nearest_text(Arena *arena, const Intrinsic *intrinsic, Target target,
                                  const CallTypes *call) {
  Variants legal = intrinsic_variants_on(arena, intrinsic, target), nearest = {0};
  VEC_FOR (variant, &legal)
    if (fits_immediates(*variant, &call->immediates))
      VEC_PUSH(arena, &nearest, *variant);
  return variants_text(arena, nearest.count ? &nearest : &legal, target);
}

static bool fits_number(int wanted, int found) {
  return !wanted || wanted == found;
}

bool variant_fits_query(const Variant *variant, const VariantQuery *query) {
  static const Shape no_shape = {0};
  const Intrinsic *intrinsic = variant->intrinsic;
  const Shape *shape = intrinsic->shape ? intrinsic->shape : &no_shape;
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix) {
    const char *wanted = query->elements[matrix];
    if (wanted && !(intrinsic->shape && (text_equal(wanted, shape->elements[matrix]->name) ||
                                         element_type_covers(variant->elements[matrix], wanted))))
      return false;
  }
  return fits_number(query->m, shape->m) && fits_number(query->n, shape->n) &&
         fits_number(query->k, shape->k) && fits_number(query->blocks, shape->blocks) &&
         (!query->family || text_equal(query->family, intrinsic->family->name)) &&
         variant_runs_on(variant, query->target);
}

const char *variant_text(Arena *arena, const Variant *variant) {
  const Operand *params = variant->intrinsic->params.items;
  Types values = {0};
  for (size_t i = 0; i < variant->params.count; ++i)
    if (!params[i].immediate)
      VEC_PUSH(arena, &values, variant->params.items[i]);
  Buffer text = {.arena = arena};
  buffer_printf(&text, "(%s) -> %s", types_text(arena, &values),
                variant->results.count ? types_text(arena, &variant->results) : "void");
  VEC_FOR (immediate, &variant->immediates)
    buffer_printf(&text, " %s %s = %" PRId64,
                  immediate == variant->immediates.items ? "with" : "and",
                  params[immediate->param].name, immediate->value);
  return buffer_text(&text);
}

static const char *placed_variant_text(Arena *arena, const Variant *variant, Target target) {
  Buffer text = {.arena = arena};
  buffer_puts(&text, variant_text(arena, variant));
  if (!target.chip) {
    Strings generations = {0};
    VEC_FOR (chip, &variant->chips)
      if ((*chip)->in_llvm)
        strings_add_unique(arena, &generations, (*chip)->generation);
    buffer_printf(&text, " on %s", strings_join(arena, &generations, "/"));
  }
  if (!target.wave)
    buffer_printf(&text, " in wave%d", variant->wave);
  return buffer_text(&text);
}

const char *variants_text(Arena *arena, const Variants *variants, Target target) {
  Strings forms = {0};
  VEC_FOR (variant, variants)
    strings_add_unique(arena, &forms, placed_variant_text(arena, *variant, target));
  if (forms.count > MOST_FORMS_LISTED) {
    size_t hidden = forms.count - (MOST_FORMS_LISTED - 1);
    forms.count = MOST_FORMS_LISTED;
    forms.items[forms.count - 1] = text_format(arena, "one of %zu more", hidden);
  }
  return strings_join(arena, &forms, ", or ");
}
