// Operators on dags.
#include "tablegen/record.h"

#include <string.h>

enum { OPERATOR, OPERATOR_NAME, FIRST_ARGUMENT };

static Value *make_dag(Tablegen *tablegen, Value *node, size_t count, Value **items) {
  return td_make_from_items(tablegen, VALUE_DAG, tablegen->dag_type, node->place, count, items);
}

static Value **copy_items(Tablegen *tablegen, Value *node, Value *dag, size_t room) {
  Value **items = td_make_items(tablegen, node->place, dag->count + room);
  memcpy((void *)items, (const void *)dag->items, dag->count * sizeof *items);
  return items;
}

static Value *with_item(Tablegen *tablegen, Value *node, uint32_t position, Value *item) {
  Value *dag = node->items[0];
  Value **items = copy_items(tablegen, node, dag, 0);
  items[position] = item;
  return make_dag(tablegen, node, dag->count, items);
}

static bool is_or_is_unset(Value *value, Kind kind) {
  return value->kind == kind || value->kind == VALUE_UNSET;
}

static Value *concatenate(Tablegen *tablegen, Value *node, Value *left, Value *right) {
  if (right->kind != VALUE_DAG)
    return NULL;
  Value *first = left->items[OPERATOR];
  Value *second = right->items[OPERATOR];
  if (!is_or_is_unset(first, VALUE_RECORD) || !is_or_is_unset(second, VALUE_RECORD))
    return NULL;
  if (first->kind == second->kind && first != second)
    td_fail(tablegen, node->place, "cannot concatenate dags with the operators '%s' and '%s'",
            td_excerpt(tablegen, first), td_excerpt(tablegen, second));
  size_t added = right->count - FIRST_ARGUMENT;
  Value **items = copy_items(tablegen, node, left, added);
  memcpy((void *)(items + left->count), (const void *)(right->items + FIRST_ARGUMENT),
         added * sizeof *items);
  for (int i = OPERATOR; i <= OPERATOR_NAME; ++i)
    if (items[i]->kind == VALUE_UNSET)
      items[i] = right->items[i];
  return make_dag(tablegen, node, left->count + added, items);
}

static Value *construct(Tablegen *tablegen, Value *node, Value *arguments, Value *names) {
  bool has_arguments = arguments->kind == VALUE_LIST;
  bool has_names = names->kind == VALUE_LIST;
  if (!is_or_is_unset(arguments, VALUE_LIST) || !is_or_is_unset(names, VALUE_LIST) ||
      (has_arguments ? has_names && arguments->count != names->count : !has_names))
    return NULL;
  size_t count = has_arguments ? arguments->count : names->count;
  Value **items = td_make_items(tablegen, node->place, FIRST_ARGUMENT + (2 * count));
  items[OPERATOR] = node->items[0];
  items[OPERATOR_NAME] = tablegen->unset;
  for (size_t i = 0; i < count; ++i) {
    Value **pair = &items[FIRST_ARGUMENT + (2 * i)];
    pair[0] = has_arguments ? arguments->items[i] : tablegen->unset;
    pair[1] = has_names ? names->items[i] : tablegen->unset;
    if (!is_or_is_unset(pair[1], VALUE_STRING))
      return NULL;
  }
  return make_dag(tablegen, node, FIRST_ARGUMENT + (2 * count), items);
}

// Where among the dag's items the argument with this index or name is.
static uint32_t position_of(Tablegen *tablegen, Value *node, Value *dag, Value *key) {
  if (key->kind == VALUE_INT && (uint64_t)key->integer < td_count(dag))
    return FIRST_ARGUMENT + (2 * (uint32_t)key->integer);
  td_spend(tablegen, node->place, dag->weight);
  for (uint32_t i = FIRST_ARGUMENT; key->kind == VALUE_STRING && i < dag->count; i += 2)
    if (text_equal(td_string(dag->items[i + 1]), key->text))
      return i;
  td_fail(tablegen, node->place, "%s has no argument %s", td_excerpt(tablegen, dag),
          td_excerpt(tablegen, key));
}

static Value *fold_by_key(Tablegen *tablegen, Value *node, Value *dag, Value *key) {
  if (key->kind != VALUE_INT && key->kind != VALUE_STRING)
    return NULL;
  uint32_t position = position_of(tablegen, node, dag, key);
  Value *argument = dag->items[position];
  switch (node->kind) {
  case OP_GETDAGARG:
    return argument->type && td_type_converts(argument->type, node->type) ? argument
                                                                          : tablegen->unset;
  case OP_GETDAGNAME:
    return dag->items[position + 1];
  case OP_SETDAGARG:
    return with_item(tablegen, node, position, node->items[2]);
  default:
    return is_or_is_unset(node->items[2], VALUE_STRING)
               ? with_item(tablegen, node, position + 1, node->items[2])
               : NULL;
  }
}

static Value *get_operator(Tablegen *tablegen, Value *node, Value *value) {
  if (!value->type || !td_type_is_subtype(value->type, node->type))
    td_fail(tablegen, node->place, "the dag's operator '%s' is not a record of type '%s'",
            td_excerpt(tablegen, value), td_type_text(tablegen->arena, node->type));
  return value;
}

// The old operator's name goes with it.
static Value *set_operator(Tablegen *tablegen, Value *node, Value *dag, Value *record) {
  Value **items = copy_items(tablegen, node, dag, 0);
  items[OPERATOR] = record;
  items[OPERATOR_NAME] = tablegen->unset;
  return make_dag(tablegen, node, dag->count, items);
}

Value *td_fold_dag(const Context *context, Value *node) {
  Tablegen *tablegen = context->tablegen;
  Value *const *items = node->items;
  if (node->kind == OP_DAG)
    return construct(tablegen, node, items[1], items[2]);
  if (items[0]->kind != VALUE_DAG)
    return NULL;
  switch (node->kind) {
  case OP_CON:
    return concatenate(tablegen, node, items[0], items[1]);
  case OP_GETDAGOP:
    return get_operator(tablegen, node, items[0]->items[OPERATOR]);
  case OP_GETDAGOPNAME:
    return items[0]->items[OPERATOR_NAME];
  case OP_SETDAGOP:
    return items[1]->kind == VALUE_RECORD ? set_operator(tablegen, node, items[0], items[1]) : NULL;
  case OP_SETDAGOPNAME:
    return items[1]->kind == VALUE_STRING ? with_item(tablegen, node, OPERATOR_NAME, items[1])
                                          : NULL;
  default:
    return fold_by_key(tablegen, node, items[0], items[1]);
  }
}
