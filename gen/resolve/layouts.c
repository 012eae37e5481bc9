// Compiles a layout's steps into the bit permutation of one matrix of one variant.
#include "resolve/matrix.h"

#include <string.h>

enum { AXIS_COUNT = AXIS_BLOCK + 1 };

typedef struct {
  Layout layout;
  int sizes[AXIS_COUNT];
  int dealt[AXIS_COUNT]; // How many bits of each axis have a place.
  int lanes, positions;  // What there is room for.
} Dealer;

static const LayoutCase *find_case(const LayoutCases *cases, const Variant *variant,
                                   Matrix matrix) {
  VEC_FOR (candidate, cases)
    if ((!candidate->width || candidate->width == variant->elements[matrix]->bits) &&
        (candidate->matrix < 0 || candidate->matrix == (int)matrix) &&
        (!candidate->when ||
         regex_match(candidate->when, intrinsic_short_name(variant->intrinsic))))
      return candidate;
  return NULL;
}

static Axis axis_of(LayoutIndex index, Matrix matrix) {
  if (index == INDEX_BLOCK)
    return AXIS_BLOCK;
  if (index == INDEX_K || index == INDEX_OUTER)
    return (index == INDEX_OUTER) == (matrix == MATRIX_A) ? AXIS_ROW : AXIS_COLUMN;
  return index == INDEX_M ? AXIS_ROW : AXIS_COLUMN;
}

static void deal(Dealer *dealer, const LayoutStep *step, Axis axis, int width) {
  Layout *layout = &dealer->layout;
  LayoutBit *bits = step->to_lane ? layout->lane_bits : layout->element_bits;
  int *count = step->to_lane ? &layout->lane_bit_count : &layout->element_bit_count;
  int room = step->to_lane ? dealer->lanes : dealer->positions;
  int longest_run = step->bits ? step->bits / width : step->count ? step->count : room;
  for (int run = 2;
       run <= longest_run && 2 << *count <= room && 2 << dealer->dealt[axis] <= dealer->sizes[axis];
       run *= 2)
    bits[(*count)++] = (LayoutBit){axis, dealer->dealt[axis]++};
}

// The new lanes take the upper half of what each old one held, unless that is a single register.
static void split_lanes(Layout *layout, int bits_per_position) {
  bool is_divisible =
      layout->element_bit_count && bits_per_position << layout->element_bit_count > 32;
  layout->lane_bits[layout->lane_bit_count++] =
      is_divisible ? layout->element_bits[--layout->element_bit_count] : (LayoutBit){AXIS_IDLE, 0};
}

static bool is_complete(const Dealer *dealer) {
  for (int axis = 0; axis < AXIS_COUNT; ++axis)
    if (1 << dealer->dealt[axis] != dealer->sizes[axis])
      return false;
  return true;
}

// Null when the rule has no case for the matrix.
static const Layout *compile_layout(Arena *arena, const VariantRule *rule, const Variant *variant,
                                    Matrix matrix, Diagnostics *diagnostics) {
  const Shape *shape = variant->intrinsic->shape;
  bool is_input = matrix == MATRIX_A || matrix == MATRIX_B;
  int width = variant->elements[matrix]->bits;
  const LayoutCase *found =
      find_case(is_input ? &rule->layout->inputs : &rule->layout->accumulator, variant, matrix);
  if (!found || width != variant->elements[shape_storage(shape, matrix)]->bits)
    return NULL;

  int lanes = rule->layout->split_from_wave == 32 ? 32 : variant->wave;
  Dealer dealer = {
      .sizes = {shape_rows(shape, matrix), shape_columns(shape, matrix), shape->blocks},
      .lanes = is_input && rule->input_lanes ? rule->input_lanes : lanes,
  };
  dealer.positions = dealer.sizes[0] * dealer.sizes[1] * dealer.sizes[2] / dealer.lanes;
  if (dealer.positions <= 1 << LAYOUT_MOST_ELEMENT_BITS)
    VEC_FOR (step, &found->steps)
      deal(&dealer, step, axis_of(step->index, matrix), width);
  if (!is_complete(&dealer)) {
    diag_error(diagnostics, found->location, "these steps do not place all of matrix %s of %s",
               matrix_name(matrix), variant->intrinsic->name);
    return NULL;
  }

  Layout *layout = &dealer.layout;
  while (layout_lane_count(layout) < lanes)
    layout->lane_bits[layout->lane_bit_count++] = (LayoutBit){AXIS_COPY, 0};
  if (lanes < variant->wave)
    split_lanes(layout, shape->sparse && matrix == MATRIX_A ? width / 2 : width);
  layout->stride = !is_input && rule->accumulator_bits > width ? rule->accumulator_bits / width : 1;
  return arena_copy(arena, layout, sizeof *layout);
}

void resolve_layouts(Arena *arena, const VariantRule *rule, Variant *variant,
                     Diagnostics *diagnostics) {
  const Layout *layouts[MATRIX_COUNT];
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    if (!(layouts[matrix] = compile_layout(arena, rule, variant, matrix, diagnostics)))
      return;
  memcpy((void *)variant->layouts, (const void *)layouts, sizeof layouts);
}
