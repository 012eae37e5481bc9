// Conversions between types.
#include "tablegen/value.h"

Value *td_bit_of(Tablegen *tablegen, Value *value, uint32_t index) {
  if (value->kind == VALUE_BITS && index < value->count)
    return value->items[index];
  if (value->kind == VALUE_INT)
    return tablegen->bits[index < 64 && ((uint64_t)value->integer >> index & 1)];
  if (!value->type || value->type->kind == TYPE_BIT)
    return value;
  return td_keep(tablegen, &(TdValue){.kind = OP_BIT_OF,
                                      .place = value->place,
                                      .count = 1,
                                      .type = tablegen->bit_type,
                                      .integer = index,
                                      .items = &value});
}

static Value *spell_out_bits(Tablegen *tablegen, Value *value, Type *type, Place place) {
  Value **bits = td_make_items(tablegen, place, type->count);
  for (uint32_t i = 0; i < type->count; ++i)
    bits[i] = td_bit_of(tablegen, value, i);
  return td_make_from_items(tablegen, VALUE_BITS, type, place, type->count, bits);
}

// As a signed or as an unsigned number.
static bool fits(int64_t integer, uint32_t width) {
  return width >= 64 || integer >> width == 0 || (width && integer >> (width - 1) == -1);
}

static Value *convert_list(Tablegen *tablegen, Value *list, Type *type, Place place) {
  Value **items = td_make_items(tablegen, place, list->count);
  bool changed = false;
  for (uint32_t i = 0; i < list->count; ++i) {
    items[i] = td_convert(tablegen, list->items[i], type->element, place);
    if (!items[i])
      return NULL;
    changed |= items[i] != list->items[i];
  }
  return changed ? td_make_from_items(tablegen, VALUE_LIST, type, place, list->count, items) : list;
}

Value *td_convert(Tablegen *tablegen, Value *value, Type *type, Place place) {
  tablegen->steps += td_type_cost(value->type);
  if (!value->type || td_type_is_subtype(value->type, type))
    return value;
  int64_t integer;
  switch (type->kind) {
  case TYPE_INT:
    return td_as_int(value, &integer) ? td_make_int(tablegen, integer) : NULL;
  case TYPE_BIT:
    if (value->kind == VALUE_BITS && value->count == 1)
      return value->items[0];
    return value->kind == VALUE_INT && (uint64_t)value->integer < 2 ? tablegen->bits[value->integer]
                                                                    : NULL;
  case TYPE_BITS:
    if (value->kind == VALUE_INT ? fits(value->integer, type->count)
                                 : value->type->kind == TYPE_BIT && type->count == 1)
      return spell_out_bits(tablegen, value, type, place);
    return NULL;
  case TYPE_LIST:
    return value->kind == VALUE_LIST ? convert_list(tablegen, value, type, place) : NULL;
  default:
    return NULL;
  }
}

Value *td_cast(Tablegen *tablegen, Value *value, Type *type, Place place) {
  if (value->type == type)
    return value;
  Value *converted = td_convert(tablegen, value, type, place);
  if (converted || !td_type_converts(value->type, type))
    return converted;
  return td_keep(tablegen, &(TdValue){.kind = OP_CAST,
                                      .place = place,
                                      .count = 1,
                                      .type = type,
                                      .operand_type = type,
                                      .items = &value});
}

Value *td_cast_for_field(Tablegen *tablegen, Value *value, Type *type, Place place) {
  value = td_cast(tablegen, value, type, place);
  if (value && type->kind == TYPE_BITS && value->kind != VALUE_BITS)
    return spell_out_bits(tablegen, value, type, place);
  return value;
}
