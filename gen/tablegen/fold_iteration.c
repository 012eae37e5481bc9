// !foreach, !filter and !sort, whose items are (variable, sequence, body), and !foldl.
#include "tablegen/record.h"

static Value *evaluate_with(const Context *context, Value *variable, Value *item, Value *body) {
  Binding binding = {.variable = variable->variable, .value = item, .outer = context->bindings};
  Context inner = *context;
  inner.bindings = &binding;
  return td_evaluate(&inner, body);
}

static Value *apply_body(const Context *context, Value *node, Value *item) {
  return evaluate_with(context, node->items[0], item, node->items[2]);
}

// Maps the operator too, and reaches into the arguments that are dags.
static Value *map_dag(const Context *context, Value *node, Value *dag) {
  Value **items = td_make_items(context->tablegen, node->place, dag->count);
  for (uint32_t i = 0; i < dag->count; i += 2) {
    Value *item = dag->items[i];
    items[i] = i && item->kind == VALUE_DAG ? map_dag(context, node, item)
                                            : apply_body(context, node, item);
    items[i + 1] = dag->items[i + 1];
  }
  return td_make_from_items(context->tablegen, VALUE_DAG, dag->type, node->place, dag->count,
                            items);
}

typedef struct {
  Value *key;
  uint32_t position;
} SortEntry;

static int compare_entries(const void *left_entry, const void *right_entry) {
  const SortEntry *left = left_entry;
  const SortEntry *right = right_entry;
  int order = 0;
  td_compare(left->key, right->key, &order);
  return order ? order : (left->position > right->position) - (left->position < right->position);
}

// Replaces the keys by the list's elements in their order; false if the keys have none yet.
static bool sort_by_keys(Tablegen *tablegen, Value *node, Value *list, Value **keys) {
  SortEntry *entries = TD_ARRAY(tablegen, SortEntry, list->count);
  for (uint32_t i = 0; i < list->count; ++i) {
    int order;
    td_spend(tablegen, node->place, 16 * (uint64_t)keys[i]->weight);
    if (keys[i]->kind == VALUE_RECORD || !td_compare(keys[0], keys[i], &order))
      return false;
    entries[i] = (SortEntry){keys[i], i};
  }
  qsort(entries, list->count, sizeof *entries, compare_entries);
  for (uint32_t i = 0; i < list->count; ++i)
    keys[i] = list->items[entries[i].position];
  return true;
}

static Value *map_list(const Context *context, Value *node, Value *list) {
  Tablegen *tablegen = context->tablegen;
  Value **items = td_make_items(tablegen, node->place, list->count);
  size_t count = 0;
  // llvm-tblgen never decides that a def named by a predicate's variable is missing.
  Context inner = *context;
  inner.is_final &= node->kind != OP_FILTER || !tablegen->options.force_everything;
  for (uint32_t i = 0; i < list->count; ++i) {
    Value *result = apply_body(&inner, node, list->items[i]);
    int64_t is_kept;
    if (node->kind != OP_FILTER)
      items[count++] = result;
    else if (!td_as_int(result, &is_kept))
      return NULL;
    else if (is_kept)
      items[count++] = list->items[i];
  }
  if (node->kind == OP_SORT && !sort_by_keys(tablegen, node, list, items))
    return NULL;
  return td_make_from_items(tablegen, VALUE_LIST, node->type, node->place, count, items);
}

// The items are (start, list, accumulator, variable, body).
static Value *fold_left(const Context *context, Value *node, Value *list) {
  Value *accumulator = node->items[2], *body = node->items[4];
  Binding sum = {
      .variable = accumulator->variable, .value = node->items[0], .outer = context->bindings};
  Context inner = *context;
  inner.bindings = &sum;
  td_spend(context->tablegen, node->place, list->count);
  bool must_wait = false;
  for (uint32_t i = 0; i < list->count; ++i) {
    // A sum that waits for an argument can double in size with each element.
    must_wait |=
        !context->is_final && sum.value->kind > VALUE_RECORD && sum.value->weight > body->weight;
    if (must_wait && !context->tablegen->options.force_everything)
      return NULL;
    // The remaining rounds may still make anonymous records.
    sum.value = must_wait ? accumulator : sum.value;
    sum.value = evaluate_with(&inner, node->items[3], list->items[i], body);
  }
  return must_wait ? NULL : sum.value;
}

Value *td_fold_iteration(const Context *context, Value *node) {
  Value *sequence = node->items[1];
  if (sequence->kind == VALUE_DAG && node->kind == OP_FOREACH)
    return map_dag(context, node, sequence);
  if (sequence->kind != VALUE_LIST)
    return NULL;
  return node->kind == OP_FOLDL ? fold_left(context, node, sequence)
                                : map_list(context, node, sequence);
}
