#include "model/layout.h"

const char *axis_name(Axis axis) {
  static const char *const names[] = {"row", "column", "block", "copy", "idle"};
  return names[axis];
}

int layout_lane_count(const Layout *layout) {
  return 1 << layout->lane_bit_count;
}

int layout_position_count(const Layout *layout, int lane) {
  for (int bit = 0; bit < layout->lane_bit_count; ++bit)
    if (layout->lane_bits[bit].axis == AXIS_IDLE && (lane >> bit & 1))
      return 0;
  return 1 << layout->element_bit_count;
}

static void scatter(const LayoutBit *bits, int count, int number, int *coordinates) {
  for (int bit = 0; bit < count; ++bit)
    if (bits[bit].axis <= AXIS_BLOCK)
      coordinates[bits[bit].axis] |= (number >> bit & 1) << bits[bit].shift;
}

static int gather(const LayoutBit *bits, int count, const int *coordinates) {
  int number = 0;
  for (int bit = 0; bit < count; ++bit)
    if (bits[bit].axis <= AXIS_BLOCK)
      number |= (coordinates[bits[bit].axis] >> bits[bit].shift & 1) << bit;
  return number;
}

MatrixIndex layout_element_at(const Layout *layout, int lane, int position) {
  int coordinates[3] = {0};
  scatter(layout->lane_bits, layout->lane_bit_count, lane, coordinates);
  scatter(layout->element_bits, layout->element_bit_count, position, coordinates);
  return (MatrixIndex){coordinates[AXIS_ROW], coordinates[AXIS_COLUMN], coordinates[AXIS_BLOCK]};
}

void layout_locate(const Layout *layout, MatrixIndex index, int *lane, int *position) {
  int coordinates[3] = {index.row, index.column, index.block};
  *lane = gather(layout->lane_bits, layout->lane_bit_count, coordinates);
  *position = gather(layout->element_bits, layout->element_bit_count, coordinates);
}
