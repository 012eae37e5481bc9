// Operators on lists.
#include "tablegen/record.h"

#include <string.h>

static Value *make_list(Tablegen *tablegen, Value *node, Type *type, size_t count,
                        Value *const *items) {
  return td_make_from_items(tablegen, VALUE_LIST, type, node->place, count, items);
}

static Value *join(Tablegen *tablegen, Value *node, Type *type, uint32_t list_count,
                   Value *const *lists) {
  uint64_t count = 0;
  for (uint32_t i = 0; i < list_count; ++i) {
    if (lists[i]->kind != VALUE_LIST)
      return NULL;
    count += lists[i]->count;
  }
  for (uint32_t i = 0; i < list_count; ++i)
    if (lists[i]->count == count && lists[i]->type == type)
      return lists[i];
  Value **items = td_make_items(tablegen, node->place, count);
  size_t size = 0;
  for (uint32_t i = 0; i < list_count; size += lists[i++]->count)
    if (lists[i]->count)
      memcpy((void *)(items + size), (const void *)lists[i]->items,
             lists[i]->count * sizeof *items);
  return make_list(tablegen, node, type, count, items);
}

static Value *flatten(Tablegen *tablegen, Value *node, Value *list) {
  Type *inner = list->type->element;
  td_spend(tablegen, node->place, list->count);
  return inner->kind == TYPE_LIST ? join(tablegen, node, inner, list->count, list->items) : list;
}

static bool contains(Value *list, Value *item) {
  int order;
  for (uint32_t i = 0; i < list->count; ++i)
    if (td_compare(item, list->items[i], &order) && order == 0)
      return true;
  return false;
}

static Value *remove_items(Tablegen *tablegen, Value *node, Value *list, Value *unwanted) {
  if (unwanted->kind != VALUE_LIST)
    return NULL;
  td_spend(tablegen, node->place, (uint64_t)list->count * unwanted->weight);
  Value **items = td_make_items(tablegen, node->place, list->count);
  size_t count = 0;
  for (uint32_t i = 0; i < list->count; ++i)
    if (!contains(unwanted, list->items[i]))
      items[count++] = list->items[i];
  return make_list(tablegen, node, list->type, count, items);
}

static Value *element(Value *list, Value *index) {
  bool exists = index->kind == VALUE_INT && (uint64_t)index->integer < list->count;
  return exists ? list->items[index->integer] : NULL;
}

static Value *slice(Tablegen *tablegen, Value *node, Value *list, Value *indices) {
  if (indices->kind != VALUE_LIST)
    return NULL;
  Value **items = td_make_items(tablegen, node->place, indices->count);
  for (uint32_t i = 0; i < indices->count; ++i)
    if (!(items[i] = element(list, indices->items[i])))
      return NULL;
  return make_list(tablegen, node, list->type, indices->count, items);
}

static Value *splat(Tablegen *tablegen, Value *node, Value *item, Value *count) {
  if (!item->type || count->kind != VALUE_INT)
    return NULL;
  if (count->integer < 0)
    td_fail(tablegen, node->place, "the count for !listsplat is negative");
  Value **items = td_make_items(tablegen, node->place, (uint64_t)count->integer);
  for (int64_t i = 0; i < count->integer; ++i)
    items[i] = item;
  Type *type = td_list_type(tablegen, item->type);
  return make_list(tablegen, node, type, (size_t)count->integer, items);
}

// !range leaves its end out. An interval includes it, and runs in either direction.
static Value *count_out(Tablegen *tablegen, Value *node) {
  for (uint32_t i = 0; i < node->count; ++i)
    if (node->items[i]->kind != VALUE_INT)
      return NULL;
  int64_t start = node->items[0]->integer;
  int64_t end = node->items[1]->integer;
  bool rises = start < end;
  uint64_t distance = rises ? (uint64_t)end - (uint64_t)start : (uint64_t)start - (uint64_t)end;
  int64_t step = rises ? 1 : -1;
  uint64_t count = distance + (distance != UINT64_MAX);
  if (node->kind == OP_RANGE) {
    step = node->items[2]->integer;
    if (!step)
      td_fail(tablegen, node->place, "the step of !range is 0");
    uint64_t stride = step > 0 ? (uint64_t)step : -(uint64_t)step;
    count = distance && rises == (step > 0) ? ((distance - 1) / stride) + 1 : 0;
  }
  Value **items = td_make_items(tablegen, node->place, count);
  for (uint64_t i = 0; i < count; ++i)
    items[i] = td_make_int(tablegen, (int64_t)((uint64_t)start + (i * (uint64_t)step)));
  return make_list(tablegen, node, node->type, count, items);
}

static Value *measure(Tablegen *tablegen, Value *node, Value *value) {
  if (value->kind != VALUE_LIST && value->kind != VALUE_STRING && value->kind != VALUE_DAG)
    return NULL;
  int64_t size = value->kind == VALUE_STRING ? value->count : (int64_t)td_count(value);
  return td_make_int(tablegen, node->kind == OP_SIZE ? size : size == 0);
}

Value *td_fold_list(const Context *context, Value *node) {
  Tablegen *tablegen = context->tablegen;
  Value *first = node->items[0];
  if (node->kind == OP_SIZE || node->kind == OP_EMPTY)
    return measure(tablegen, node, first);
  if (node->kind == OP_RANGE || node->kind == OP_INTERVAL)
    return count_out(tablegen, node);
  if (node->kind == OP_LISTSPLAT)
    return splat(tablegen, node, first, node->items[1]);
  if (first->kind != VALUE_LIST)
    return NULL;
  switch (node->kind) {
  case OP_ELEMENT:
    return element(first, node->items[1]);
  case OP_SLICE:
    return slice(tablegen, node, first, node->items[1]);
  case OP_LISTCONCAT:
    return join(tablegen, node, first->type, node->count, node->items);
  case OP_LISTREMOVE:
    return remove_items(tablegen, node, first, node->items[1]);
  case OP_LISTFLATTEN:
    return flatten(tablegen, node, first);
  default:
    // Of an empty list these stay unresolved, which is an error only if the value is used.
    if (!first->count)
      return NULL;
    if (node->kind == OP_HEAD)
      return first->items[0];
    td_spend(tablegen, node->place, first->count);
    return make_list(tablegen, node, first->type, first->count - 1, first->items + 1);
  }
}
