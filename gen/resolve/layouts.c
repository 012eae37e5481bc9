// Compiles a layout's steps into the bit permutations of a variant's operands.
#include "resolve/matrix.h"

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

static bool deal_all(Dealer *dealer, const LayoutCase *found, Matrix matrix, int width) {
  if (dealer->positions <= 1 << LAYOUT_MOST_ELEMENT_BITS)
    VEC_FOR (step, &found->steps)
      deal(dealer, step, axis_of(step->index, matrix), width);
  return is_complete(dealer);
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
  if (!deal_all(&dealer, found, matrix, width)) {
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

// One entry where A has `covers` neighbours along K. False when a lane does not hold them all.
static bool follow_a(const Layout *a, int covers, Layout *index) {
  int covered = 0; // In bits of K.
  for (; 1 << covered < covers; ++covered)
    if (covered >= a->element_bit_count || a->element_bits[covered].axis != AXIS_COLUMN ||
        a->element_bits[covered].shift != covered)
      return false;
  *index = (Layout){.lane_bit_count = a->lane_bit_count,
                    .element_bit_count = a->element_bit_count - covered};
  for (int bit = 0; bit < index->lane_bit_count + index->element_bit_count; ++bit) {
    int position = bit - index->lane_bit_count;
    LayoutBit taken = position < 0 ? a->lane_bits[bit] : a->element_bits[position + covered];
    taken.shift -= taken.axis == AXIS_COLUMN ? covered : 0;
    *(position < 0 ? &index->lane_bits[bit] : &index->element_bits[position]) = taken;
  }
  return 1 << covered == covers;
}

// The sets that a selector picks from fill the lanes or the positions that the first leaves free.
static void place_sets(SideLayout *side, LayoutSets sets, const Dealer *dealer) {
  int lanes = layout_lane_count(&side->layout);
  int positions = 1 << side->layout.element_bit_count;
  side->set_count = sets == SETS_BY_LANE      ? dealer->lanes / lanes
                    : sets == SETS_BY_ELEMENT ? dealer->positions / positions
                                              : 1;
  if (side->selector < 0 || side->set_count <= 1) {
    side->selector = -1;
    side->set_count = 1;
  } else if (sets == SETS_BY_LANE) {
    side->lane_step = lanes;
  } else {
    side->position_step = positions;
  }
}

// The last such parameter: of a sparse instruction's two, the first only turns the second on.
static int selector_of(const Intrinsic *intrinsic, const char *group, const char *kind) {
  for (int param = (int)intrinsic->params.count - 1; param >= 0; --param) {
    const OperandRole *role = intrinsic->params.items[param].role;
    if (text_equal(role->group, group) && text_equal(role->kind, kind))
      return param;
  }
  return -1;
}

// Null when the intrinsic has no such operand, or the rule no case for it.
static const SideLayout *compile_side(Arena *arena, const LayoutRule *rule, const Variant *variant,
                                      Side which, Diagnostics *diagnostics) {
  const Intrinsic *intrinsic = variant->intrinsic;
  bool is_index = which == SIDE_INDEX;
  Matrix matrix = which == SIDE_SCALE_B ? MATRIX_B : MATRIX_A;
  const char *group = matrix_name(matrix);
  int param = intrinsic_param_of_kind(intrinsic, group, is_index ? "index" : "scale");
  if (param < 0 || !variant->layouts[matrix])
    return NULL;
  const LayoutCase *found = find_case(is_index ? &rule->index : &rule->scales, variant, matrix);
  if (!found)
    return NULL;
  SideLayout side = {.param = param,
                     .bits = found->bits,
                     .covers = found->covers,
                     .selector =
                         selector_of(intrinsic, group, is_index ? "index-select" : "scale-select")};
  const Shape *shape = intrinsic->shape;
  Type type = variant->params.items[param];
  Dealer dealer = {
      .sizes = {matrix == MATRIX_A ? shape->m : shape->n, shape->k / side.covers, shape->blocks},
      .lanes = variant->wave,
      .positions = type_element_bits(type) * (type.lanes ? type.lanes : 1) / side.bits};
  if (found->steps.count ? !deal_all(&dealer, found, MATRIX_A, side.bits)
                         : !follow_a(variant->layouts[matrix], side.covers, &dealer.layout)) {
    diag_error(diagnostics, found->location, "this does not place all of the %s of %s",
               side_name(which), intrinsic->name);
    return NULL;
  }
  side.layout = dealer.layout;
  side.layout.stride = 1;
  place_sets(&side, found->sets, &dealer);
  while (layout_lane_count(&side.layout) < variant->wave)
    side.layout.lane_bits[side.layout.lane_bit_count++] = (LayoutBit){AXIS_IDLE, 0};
  return arena_copy(arena, &side, sizeof side);
}

void resolve_layouts(Arena *arena, const VariantRule *rule, Variant *variant,
                     Diagnostics *diagnostics) {
  size_t errors_before = diagnostics->error_count;
  variant->layout_source = rule->layout->source;
  for (int matrix = 0; matrix < MATRIX_COUNT && diagnostics->error_count == errors_before; ++matrix)
    variant->layouts[matrix] = compile_layout(arena, rule, variant, matrix, diagnostics);
  for (int side = 0; side < SIDE_COUNT && diagnostics->error_count == errors_before; ++side)
    variant->sides[side] = compile_side(arena, rule->layout, variant, side, diagnostics);
}
