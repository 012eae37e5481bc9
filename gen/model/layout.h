// Which lane holds which element of a matrix. Every layout permutes bits: each bit of the lane
// number and of the position within the lane is one bit of the row, the column or the block.
#ifndef MODEL_LAYOUT_H
#define MODEL_LAYOUT_H

#include <stdbool.h>

enum { LAYOUT_MOST_LANE_BITS = 6, LAYOUT_MOST_ELEMENT_BITS = 10 };

typedef enum {
  AXIS_ROW,
  AXIS_COLUMN,
  AXIS_BLOCK,
  AXIS_COPY, // Lanes that differ in this bit hold the same elements.
  AXIS_IDLE, // Lanes with this bit set hold nothing.
} Axis;

typedef struct {
  Axis axis;
  int shift;
} LayoutBit;

// A sparse A is laid out as the dense matrix that it stands for: of every four positions in a lane,
// the operand stores two.
typedef struct Layout {
  int lane_bit_count, element_bit_count;
  LayoutBit lane_bits[LAYOUT_MOST_LANE_BITS], element_bits[LAYOUT_MOST_ELEMENT_BITS];
  // Position p is the operand's element p * stride. It is 2 for RDNA 3's 16-bit accumulators, whose
  // opsel then picks the even or the odd elements.
  int stride;
} Layout;

typedef struct {
  int row, column, block;
} MatrixIndex;

// "row", "column", "block", "copy" or "idle".
const char *axis_name(Axis axis);

int layout_lane_count(const Layout *layout);
// How many positions the lane has; 0 when it is idle.
int layout_position_count(const Layout *layout, int lane);
MatrixIndex layout_element_at(const Layout *layout, int lane, int position);
// The lowest lane that holds the element, and its position there.
void layout_locate(const Layout *layout, MatrixIndex index, int *lane, int *position);

#endif
