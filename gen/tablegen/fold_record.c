// Field access, casts, and the operators that ask about types and records.
#include "tablegen/record.h"

#include <string.h>

Value *td_field_of(const Context *context, Value *node, Value *owner) {
  if (owner->kind != VALUE_RECORD)
    return NULL;
  if (owner->record == context->record && !owner->record->call)
    td_fail(context->tablegen, node->place, "a record cannot read its field '%s' through its name",
            node->name->text);
  int index = td_field_index(owner->record->body, node->name);
  context->tablegen->steps += owner->record->body->fields.count / 4;
  Value *value = index < 0 ? NULL : td_field_value(owner->record, index);
  if (!value || value->is_concrete)
    return value;
  // The other record's references mean nothing here; but an error should name an unknown operator.
  context->tablegen->steps += value->weight;
  return td_find_unknown_operator(value);
}

static bool is_visible(const Context *context, const TdRecord *record) {
  return record->call ? record->visible_defs <= context->visible_defs
                      : record->visible_defs < context->visible_defs;
}

static TdRecord *find_def(const Context *context, Value *name) {
  context->tablegen->steps += name->weight;
  const Symbol *symbol = map_get_slice(&context->tablegen->symbols, td_text_of(name));
  if (!symbol)
    return NULL;
  if (context->is_final && context->record && context->record->name == symbol)
    return context->record;
  context->tablegen->steps += symbol->def ? td_type_cost(symbol->def->value.type) : 0;
  return symbol->def && is_visible(context, symbol->def) ? symbol->def : NULL;
}

static Value *cast_to_string(Tablegen *tablegen, Value *node, Value *value) {
  int64_t integer;
  if (value->kind == VALUE_RECORD) {
    const Symbol *name = td_name_symbol(value->record);
    return td_make_string(tablegen, node->place, (Slice){name->text, name->size}, false);
  }
  return td_as_int(value, &integer) ? td_decimal(tablegen, integer) : NULL;
}

static Value *cast_to_record(const Context *context, Value *node, Value *name) {
  Tablegen *tablegen = context->tablegen;
  const TdRecord *record = find_def(context, name);
  if (!record && context->is_final)
    td_fail(tablegen, node->place, "there is no def named %s", td_excerpt(tablegen, name));
  if (record && !td_type_is_subtype(record->value.type, node->type))
    td_fail(tablegen, node->place, "the def %s is not of type '%s'", td_excerpt(tablegen, name),
            td_type_text(tablegen->arena, node->type));
  return record ? &record->value : NULL;
}

static Value *cast(const Context *context, Value *node, Value *value) {
  if (node->type->kind == TYPE_RECORD && value->kind == VALUE_STRING)
    return cast_to_record(context, node, value);
  Value *string =
      node->type->kind == TYPE_STRING ? cast_to_string(context->tablegen, node, value) : NULL;
  return string ? string : td_convert(context->tablegen, value, node->type, node->place);
}

static Value *is_a(Tablegen *tablegen, Value *value, const Type *type) {
  if (!value->type || value->type->kind == TYPE_ANY)
    return NULL;
  if (td_type_converts(value->type, type))
    return td_make_int(tablegen, 1);
  // An expression may yet turn out to be a record of a narrower type.
  return type->kind == TYPE_RECORD && !value->is_concrete ? NULL : td_make_int(tablegen, 0);
}

static Value *exists(const Context *context, Value *name, const Type *type) {
  if (name->kind != VALUE_STRING)
    return NULL;
  const TdRecord *record = find_def(context, name);
  if (!record && !context->is_final)
    return NULL;
  return td_make_int(context->tablegen, record && td_type_is_subtype(record->value.type, type));
}

// LLVM's order of records: by bytes, except that of two runs of digits the longer comes later.
static int compare_names(const void *left_item, const void *right_item) {
  const char *left = td_name((*(Value *const *)left_item)->record);
  const char *right = td_name((*(Value *const *)right_item)->record);
  for (;;) {
    size_t left_digits = strspn(left, "0123456789");
    size_t right_digits = strspn(right, "0123456789");
    if (left_digits && right_digits && left_digits != right_digits)
      return left_digits < right_digits ? -1 : 1;
    size_t size = left_digits && right_digits ? left_digits : 1;
    int order = memcmp(left, right, size);
    if (order || !*left)
      return order;
    left += size;
    right += size;
  }
}

static Value *instances(const Context *context, Value *node, Value *pattern) {
  Tablegen *tablegen = context->tablegen;
  if (pattern->kind != VALUE_STRING || (context->is_in_record && !context->is_final))
    return NULL;
  bool takes_all = text_equal(pattern->text, ".*");
  if (!takes_all)
    td_matches(tablegen, node->place, pattern, slice_of(""));
  size_t def_count = tablegen->defs.count;
  size_t total = def_count + tablegen->instances.count;
  Value **items = td_make_items(tablegen, node->place, total);
  size_t count = 0;
  for (size_t i = 0; i < total; ++i) {
    TdRecord *record =
        i < def_count ? tablegen->defs.items[i] : tablegen->instances.items[i - def_count];
    td_spend(tablegen, node->place, td_type_cost(record->value.type));
    if (record != context->record && is_visible(context, record) &&
        td_type_is_subtype(record->value.type, node->operand_type) &&
        (takes_all || td_matches(tablegen, node->place, pattern, slice_of(td_name(record)))))
      items[count++] = &record->value;
  }
  td_spend(tablegen, node->place, 32 * count);
  qsort((void *)items, count, sizeof *items, compare_names);
  return td_make_from_items(tablegen, VALUE_LIST, node->type, node->place, count, items);
}

Value *td_fold_record(const Context *context, Value *node) {
  Value *operand = node->items[0];
  context->tablegen->steps += td_type_cost(operand->type);
  switch (node->kind) {
  case OP_CAST:
    return cast(context, node, operand);
  case OP_ISA:
    return is_a(context->tablegen, operand, node->operand_type);
  case OP_EXISTS:
    return exists(context, operand, node->operand_type);
  case OP_INSTANCES:
    return instances(context, node, operand);
  default:
    return operand->is_concrete ? td_make_int(context->tablegen, operand->kind != VALUE_UNSET)
                                : NULL;
  }
}
