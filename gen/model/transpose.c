#include "model/transpose.h"

int transpose_wave(const Transpose *transpose) {
  return layout_lane_count(&transpose->layout);
}

const Transpose *transpose_find(const Transposes *all, const Intrinsic *intrinsic, Target target) {
  const Transpose *found = NULL;
  VEC_FOR (each, all)
    if (each->intrinsic == intrinsic && transpose_wave(each) == target.wave &&
        chips_contain(&each->chips, target.chip))
      found = each;
  return found;
}

int transpose_load_count(const Transpose *transpose, const Variant *variant, Matrix matrix) {
  const Layout *load = &transpose->layout;
  const Layout *operand = variant->layouts[matrix];
  if (!operand || variant->wave != transpose_wave(transpose) ||
      variant->elements[matrix]->bits != transpose->width ||
      operand->element_bit_count < load->element_bit_count ||
      (matrix == MATRIX_A && variant->intrinsic->shape->sparse))
    return 0;
  // Neighbours in memory go to different lanes, which must want neighbouring rows or columns.
  Axis contiguous = matrix == MATRIX_A ? AXIS_ROW : AXIS_COLUMN;
  for (int bit = 0; bit < load->lane_bit_count; ++bit) {
    LayoutBit given = load->lane_bits[bit];
    LayoutBit wanted = operand->lane_bits[bit];
    if (wanted.axis == AXIS_IDLE ||
        (given.axis == AXIS_COLUMN && (wanted.axis != contiguous || wanted.shift != given.shift)))
      return 0;
  }
  return 1 << (operand->element_bit_count - load->element_bit_count);
}

bool transpose_address(const Transpose *transpose, const Layout *operand, int load, int lane,
                       MatrixIndex *index) {
  const Layout *layout = &transpose->layout;
  int receiver;
  int position;
  layout_locate(layout, (MatrixIndex){.row = lane}, &receiver, &position);
  *index = layout_element_at(operand, receiver, (load << layout->element_bit_count) + position);
  return layout_element_at(layout, receiver, position).row == lane;
}
