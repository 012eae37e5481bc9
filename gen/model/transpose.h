// Loads that transpose, and the matrix operands that they can fill.
#ifndef MODEL_TRANSPOSE_H
#define MODEL_TRANSPOSE_H

#include "model/variant.h"

typedef struct {
  const Intrinsic *intrinsic;
  Chips chips;
  int width; // Of an element.
  // A row is the lane that gives the address, and a column the element's place after that address.
  Layout layout;
  const char *source;
} Transpose;

typedef VEC(Transpose) Transposes;

int transpose_wave(const Transpose *transpose);
// The target's chip may not be null.
const Transpose *transpose_find(const Transposes *all, const Intrinsic *intrinsic, Target target);

// How many loads fill A or B from memory in which K is not the contiguous index. 0 when the load
// does not fit the operand.
int transpose_load_count(const Transpose *transpose, const Variant *variant, Matrix matrix);
// The element whose address the lane gives to one of those loads. False when it is not read.
bool transpose_address(const Transpose *transpose, const Layout *operand, int load, int lane,
                       MatrixIndex *index);

#endif
