#include "model/layout.h"

const char *axis_name(Axis axis) {
  static const char *const names[] = {"row", "column", "block", "copy", "idle"};
  return names[axis];
}

const char *side_name(Side side) {
  static const char *const names[] = {"scale_a", "scale_b", "index"};
  return names[side];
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

// Takes the bits from `*next` on that continue the axis, and gives the size that they make.
static int take_run(const LayoutBit *bits, int count, int *next, Axis axis, int *shift) {
  int size = 1;
  for (; *next < count && bits[*next].axis == axis && bits[*next].shift == *shift; ++*next) {
    ++*shift;
    size *= 2;
  }
  return size;
}

bool layout_nested(const Layout *layout, NestedLayout *nested) {
  static const Axis fastest_first[] = {AXIS_COLUMN, AXIS_ROW, AXIS_BLOCK};
  int shifts[3] = {0};
  int position = 0;
  int lane_bits_left = 0;
  for (int bit = 0; bit < layout->lane_bit_count; ++bit)
    lane_bits_left += layout->lane_bits[bit].axis != AXIS_COPY;
  for (int i = 0; i < 3; ++i) {
    Axis axis = fastest_first[i];
    nested->element[axis] =
        take_run(layout->element_bits, layout->element_bit_count, &position, axis, &shifts[axis]);
    int first = 0;
    while (first < layout->lane_bit_count && layout->lane_bits[first].axis != axis)
      ++first;
    int end = first;
    nested->thread[axis] =
        take_run(layout->lane_bits, layout->lane_bit_count, &end, axis, &shifts[axis]);
    nested->tstrides[axis] = end > first ? 1 << first : 0;
    lane_bits_left -= end - first;
  }
  for (int i = 0; i < 3; ++i) {
    Axis axis = fastest_first[i];
    nested->outer[axis] =
        take_run(layout->element_bits, layout->element_bit_count, &position, axis, &shifts[axis]);
  }
  return !lane_bits_left && position == layout->element_bit_count;
}

Layout layout_with_contiguous(const Layout *layout, Axis axis, int *numbering) {
  Layout renumbered = *layout;
  int next = 0;
  for (int i = 0; i < layout->element_bit_count + layout->lane_bit_count; ++i) {
    LayoutBit *bit = i < layout->element_bit_count
                         ? &renumbered.element_bits[i]
                         : &renumbered.lane_bits[i - layout->element_bit_count];
    if (bit->axis == axis)
      bit->shift = numbering[bit->shift] = next++;
  }
  return renumbered;
}
