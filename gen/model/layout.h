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

// The operands that go with A or B.
typedef enum { SIDE_SCALE_A, SIDE_SCALE_B, SIDE_INDEX, SIDE_COUNT } Side;

// An entry's row is a row of A or a column of B, and its column counts blocks of K.
typedef struct SideLayout {
  Layout layout; // With the selector at 0.
  int param;
  int bits, covers; // The width of an entry, and the length of its block of K.
  int selector;     // The parameter that chooses among several sets of entries, or -1.
  int set_count, lane_step, position_step; // How far each set lies from the one before.
} SideLayout;

// For each of row, column and block: index = (outer * thread + t) * element + e, where t is
// lane / tstride % thread. Positions run through all the outers, then all the elements, with the
// block slowest and the column fastest in each.
typedef struct {
  int outer[3], thread[3], tstrides[3], element[3];
} NestedLayout;

// "scale_a", "scale_b" or "index".
const char *side_name(Side side);

// "row", "column", "block", "copy" or "idle".
const char *axis_name(Axis axis);

int layout_lane_count(const Layout *layout);
// How many positions the lane has; 0 when it is idle.
int layout_position_count(const Layout *layout, int lane);
MatrixIndex layout_element_at(const Layout *layout, int lane, int position);
// The lowest lane that holds the element, and its position there.
void layout_locate(const Layout *layout, MatrixIndex index, int *lane, int *position);
// Renumbers one axis so that its lowest bits are those of the position. `numbering` gets the new
// place of each old bit, and has room for all the layout's bits.
Layout layout_with_contiguous(const Layout *layout, Axis axis, int *numbering);
// False when the layout has no such form.
bool layout_nested(const Layout *layout, NestedLayout *nested);

#endif
