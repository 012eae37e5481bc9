// Makes values, within the limits on their size, and searches them.
#include "tablegen/body.h"

#include <string.h>

enum { BYTES_PER_WEIGHT = 8 };

static TdValue *make_leaf(Tablegen *tablegen, Kind kind, Type *type) {
  TdValue *value = TD_NEW(tablegen, TdValue);
  *value = (TdValue){.kind = kind, .is_concrete = true, .weight = 1, .type = type};
  value->is_number = kind == VALUE_INT || kind == VALUE_BIT;
  return value;
}

void td_make_basic_values(Tablegen *tablegen) {
  tablegen->unset = make_leaf(tablegen, VALUE_UNSET, NULL);
  for (int integer = 0; integer < 2; ++integer) {
    TdValue *bit = make_leaf(tablegen, VALUE_BIT, tablegen->bit_type);
    bit->integer = integer;
    tablegen->bits[integer] = bit;
  }
}

Value *td_make_int(Tablegen *tablegen, int64_t integer) {
  bool is_small = (uint64_t)integer < COUNT_OF(tablegen->small_ints);
  if (is_small && tablegen->small_ints[integer])
    return tablegen->small_ints[integer];
  TdValue *value = make_leaf(tablegen, VALUE_INT, tablegen->int_type);
  value->integer = integer;
  if (is_small)
    tablegen->small_ints[integer] = value;
  return value;
}

void td_check_weight(Tablegen *tablegen, Place place, uint64_t weight) {
  if (weight > MOST_VALUE_WEIGHT)
    td_fail(tablegen, place, "this value exceeds the limit of %d elements or %d bytes of text",
            MOST_VALUE_WEIGHT, MOST_VALUE_WEIGHT * BYTES_PER_WEIGHT);
}

void td_check_text_size(Tablegen *tablegen, Place place, uint64_t size) {
  td_check_weight(tablegen, place, size / BYTES_PER_WEIGHT);
}

Value *td_make_string(Tablegen *tablegen, Place place, Slice text, bool is_code) {
  td_check_text_size(tablegen, place, text.size);
  TdValue *value = make_leaf(tablegen, VALUE_STRING, tablegen->string_type);
  value->is_code = is_code;
  value->weight += (uint32_t)(text.size / BYTES_PER_WEIGHT);
  value->count = (uint32_t)text.size;
  value->text = text.data;
  return value;
}

Variable *td_make_variable(Tablegen *tablegen, VariableKind kind, const Symbol *name, Type *type,
                           Place place) {
  Variable *variable = TD_NEW(tablegen, Variable);
  variable->reference = (TdValue){.kind = VALUE_VARIABLE,
                                  .has_variables = true,
                                  .weight = 1 + (name->size / BYTES_PER_WEIGHT),
                                  .place = place,
                                  .type = type,
                                  .variable = variable};
  variable->kind = kind;
  variable->name = name;
  return variable;
}

Value **td_make_items(Tablegen *tablegen, Place place, uint64_t count) {
  td_check_weight(tablegen, place, count);
  td_spend(tablegen, place, count);
  return TD_ARRAY(tablegen, Value *, count);
}

char *td_make_text(Tablegen *tablegen, Place place, uint64_t size) {
  td_check_text_size(tablegen, place, size);
  td_spend(tablegen, place, size / BYTES_PER_WEIGHT);
  return td_allocate(tablegen, size + 1);
}

static void add_up_bits(TdValue *bits) {
  uint64_t sum = 0;
  uint32_t left = bits->count;
  for (; left && bits->items[left - 1]->kind == VALUE_BIT; --left)
    sum = sum << 1 | (uint64_t)bits->items[left - 1]->integer;
  bits->is_number = !left;
  bits->integer = (int64_t)sum;
}

// What a node prints besides its items.
static uint32_t name_size(Value *node) {
  if (node->kind == VALUE_FIELD || node->kind == VALUE_UNKNOWN || node->kind == OP_FIELD_OF)
    return node->name->size;
  return node->kind == OP_CALL ? node->class->name->size : 0;
}

static Value *summarize(Tablegen *tablegen, TdValue *node) {
  bool is_concrete = node->kind <= VALUE_NAMED_ARGUMENT;
  bool has_variables = node->kind == VALUE_FIELD;
  uint64_t weight = 1 + (name_size(node) / BYTES_PER_WEIGHT);
  int height = 0;
  for (uint32_t i = 0; i < node->count; ++i) {
    Value *item = node->items[i];
    is_concrete &= item->is_concrete;
    has_variables |= item->has_variables;
    weight += item->weight;
    if (item->height >= height)
      height = item->height + 1;
  }
  td_check_weight(tablegen, node->place, weight - 1);
  if (height > MOST_VALUE_HEIGHT)
    td_fail(tablegen, node->place, "this value is nested deeper than the limit of %d",
            MOST_VALUE_HEIGHT);
  if (node->kind == VALUE_BITS)
    add_up_bits(node);
  node->is_concrete = is_concrete;
  node->has_variables = has_variables;
  node->weight = (uint32_t)weight;
  node->height = (uint16_t)height;
  return node;
}

Value *td_keep(Tablegen *tablegen, Value *node) {
  size_t items_size = node->count * sizeof(Value *);
  TdValue *copy = td_allocate(tablegen, sizeof(TdValue) + items_size);
  *copy = *node;
  if (node->count)
    copy->items = (Value **)memcpy(copy + 1, (const void *)node->items, items_size);
  return summarize(tablegen, copy);
}

Value *td_make_from_items(Tablegen *tablegen, Kind kind, Type *type, Place place, size_t count,
                          Value *const *items) {
  TdValue *node = TD_NEW(tablegen, TdValue);
  *node = (TdValue){
      .kind = kind, .place = place, .count = (uint32_t)count, .type = type, .items = items};
  return summarize(tablegen, node);
}

// The first unresolved node of this kind; among variables, only the given one counts.
static Value *search(Value *value, Kind kind, const Variable *variable) {
  Value *found = value->kind == kind && (!variable || value->variable == variable) ? value : NULL;
  for (uint32_t i = 0; !found && !value->is_concrete && i < value->count; ++i)
    found = search(value->items[i], kind, variable);
  return found;
}

Value *td_find_unknown_operator(Value *value) {
  return search(value, VALUE_UNKNOWN, NULL);
}

bool td_mentions(Value *value, const Variable *variable) {
  return search(value, VALUE_VARIABLE, variable);
}

bool td_is_complete(Value *value) {
  if (value->kind == VALUE_BITS || value->kind == VALUE_LIST)
    for (uint32_t i = 0; i < value->count; ++i)
      if (!td_is_complete(value->items[i]))
        return false;
  return value->kind != VALUE_UNSET;
}

// The operators around a node that declare iterators.
typedef struct Binder {
  Value *node;
  const struct Binder *outer;
} Binder;

static bool declares(Value *node, Value *variable) {
  return node->kind == OP_FOLDL ? node->items[2] == variable || node->items[3] == variable
                                : node->items[0] == variable;
}

static bool has_free_variables(Value *value, const Binder *binders) {
  if (!value->has_variables)
    return false;
  if (!value->count) {
    while (binders && !declares(binders->node, value))
      binders = binders->outer;
    return !binders;
  }
  Binder binder = {value, binders};
  for (uint32_t i = 0; i < value->count; ++i)
    if (has_free_variables(value->items[i], td_declares_iterators(value) ? &binder : binders))
      return true;
  return false;
}

bool td_has_free_variables(Value *value) {
  return has_free_variables(value, NULL);
}
