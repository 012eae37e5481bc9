// An op's call laid beside its intrinsic, place by place, as MLIR's translation would make it.
#ifndef CHECK_TREE_BOUND_CALL_H
#define CHECK_TREE_BOUND_CALL_H

#include "check/tree/tree_check.h"
#include "model/type_set.h"

// One result or parameter of the intrinsic, and what the op puts there.
typedef struct {
  const Operand *operand;
  const OpValue *value; // Null for a constant of the builder's own, and for C++ that is beyond us.
  bool is_result;
  int position; // Among the results, or the parameters.
  bool is_constant;
  int bits;      // Of a constant, when it is a known integer.
  TypeSet types; // All that both sides let it be; after a fault, all that the op does.
  // Shared by the places that the op or the intrinsic forces to one type.
  size_t tie;
  const char *type_fault; // Null, or why no type will do.
} Place;

typedef VEC(Place) Places;

struct BoundCall {
  const Op *op;
  const OpCall *call;
  const Intrinsic *intrinsic; // Null when the tree lacks it.
  const char *list_fault;     // Null, or what is wrong with the lists of immediates.
  const char *count_fault;    // Null, or how the number of arguments differs.
  const char *result_fault;   // The same for results.
  // Empty unless the call is understood and its arguments line up. Results come first, if the op
  // takes them.
  Places places;
  bool lines_up;
};

BoundCall bind_call(TreeCheck *check, const Op *op, const OpCall *call);

// The part of bind_call() that ties the places and sets their type faults.
void solve_types(Arena *arena, BoundCall *bound);

const Place *bound_param(const BoundCall *bound, int position);
const Place *bound_result(const BoundCall *bound, int position);
// "parameter 3 (cbsz)", "the result"
const char *place_text(Arena *arena, const BoundCall *bound, const Place *place);
// "$offset", or words for what has no name.
const char *place_source_text(Arena *arena, const Place *place);

// Adds a finding about the op, whose message is the op's name and then this text.
Finding *report_call(TreeCheck *check, const BoundCall *bound, const char *detail,
                     const char *format, ...) PRINTF_LIKE(4);

#endif
