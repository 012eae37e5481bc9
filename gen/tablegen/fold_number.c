// Arithmetic and comparisons.
#include "tablegen/record.h"

#include <string.h>

bool td_compare(Value *left, Value *right, int *order) {
  int64_t first;
  int64_t second;
  if (td_as_int(left, &first) && td_as_int(right, &second))
    *order = (first > second) - (first < second);
  else if (left->kind == VALUE_STRING && right->kind == VALUE_STRING)
    *order = strcmp(left->text, right->text);
  else if (left->kind == VALUE_RECORD && right->kind == VALUE_RECORD)
    *order = left->record != right->record;
  else
    return false;
  return true;
}

static Value *fold_comparison(Tablegen *tablegen, Value *node) {
  int order;
  tablegen->steps += node->items[0]->weight / 4;
  if (!td_compare(node->items[0], node->items[1], &order))
    return NULL;
  if (node->kind == OP_EQ || node->kind == OP_NE)
    return tablegen->bits[(order == 0) == (node->kind == OP_EQ)];
  if (order == 0)
    return tablegen->bits[node->kind == OP_LE || node->kind == OP_GE];
  return tablegen->bits[(order < 0) == (node->kind == OP_LT || node->kind == OP_LE)];
}

static int64_t shift(Tablegen *tablegen, Value *node, int64_t left, int64_t right) {
  if (right < 0 || right > 63)
    td_fail(tablegen, node->place, "cannot shift by %lld; the range is 0 to 63", (long long)right);
  if (node->kind == OP_SRA)
    return left >> right;
  return (int64_t)(node->kind == OP_SHL ? (uint64_t)left << right : (uint64_t)left >> right);
}

// Sums and products wrap around.
static int64_t calculate(Tablegen *tablegen, Value *node, int64_t left, int64_t right) {
  switch (node->kind) {
  case OP_ADD:
    return (int64_t)((uint64_t)left + (uint64_t)right);
  case OP_SUB:
    return (int64_t)((uint64_t)left - (uint64_t)right);
  case OP_MUL:
    return (int64_t)((uint64_t)left * (uint64_t)right);
  case OP_DIV:
    if (right == 0 || (left == INT64_MIN && right == -1))
      td_fail(tablegen, node->place, right ? "this division overflows" : "division by zero");
    return left / right;
  case OP_AND:
    return left & right;
  case OP_OR:
    return left | right;
  case OP_XOR:
    return left ^ right;
  case OP_NOT:
    return !left;
  case OP_LOGTWO:
    if (left <= 0)
      td_fail(tablegen, node->place, "%lld has no logarithm", (long long)left);
    return 63 - __builtin_clzll((uint64_t)left);
  default:
    return shift(tablegen, node, left, right);
  }
}

Value *td_fold_number(const Context *context, Value *node) {
  Tablegen *tablegen = context->tablegen;
  if (node->kind >= OP_EQ)
    return fold_comparison(tablegen, node);
  int64_t left;
  int64_t right = 0;
  if (!td_as_int(node->items[0], &left) || (node->count > 1 && !td_as_int(node->items[1], &right)))
    return NULL;
  return td_make_int(tablegen, calculate(tablegen, node, left, right));
}
