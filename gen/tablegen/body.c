#include "tablegen/body.h"

#include <string.h>

int td_search_field(const Body *body, const Symbol *name) {
  for (uint32_t i = 0; i < body->fields.count; ++i)
    if (body->fields.items[i]->name == name)
      return (int)(((Symbol *)name)->field_position = i);
  return -1;
}

const Field *td_find_field(const Body *body, const Symbol *name) {
  int index = td_field_index(body, name);
  return index < 0 ? NULL : body->fields.items[index];
}

static void *copy_with_room(Tablegen *tablegen, const void *items, size_t size, size_t room) {
  void *copy = td_allocate(tablegen, size + room);
  return size ? memcpy(copy, items, size) : copy;
}

// Gives a vector an array of its own, with room for `extra` more items.
#define RESERVE(tablegen, vec, extra)                                                              \
  do {                                                                                             \
    size_t item_size = sizeof *(vec)->items;                                                       \
    (vec)->items = (__typeof__((vec)->items))copy_with_room(                                       \
        tablegen, (const void *)(vec)->items, (vec)->count * item_size, (extra) * item_size);      \
    (vec)->capacity = (vec)->count + (extra);                                                      \
  } while (0)

static void own_fields(Tablegen *tablegen, Body *body) {
  if (!body->fields.capacity)
    RESERVE(tablegen, &body->fields, 2);
}

Body *td_copy_body(Tablegen *tablegen, const Body *body) {
  Body *copy = TD_NEW(tablegen, Body);
  *copy = *body;
  RESERVE(tablegen, &copy->fields, 1);
  RESERVE(tablegen, &copy->ancestors, 1);
  RESERVE(tablegen, &copy->checks, 0);
  return copy;
}

static void set_field(Tablegen *tablegen, Body *body, int index, Value *value, Place place) {
  own_fields(tablegen, body);
  Field *field = TD_NEW(tablegen, Field);
  *field = *body->fields.items[index];
  field->value = td_cast_for_field(tablegen, value, field->type, place);
  field->place = place;
  if (!field->value)
    td_fail(tablegen, place, "field '%s' of type '%s' cannot hold '%s' of type '%s'",
            field->name->text, td_type_text(tablegen->arena, field->type),
            td_excerpt(tablegen, value), td_type_text(tablegen->arena, value->type));
  body->fields.items[index] = field;
}

static int search_fields(Tablegen *tablegen, const Body *body, const Symbol *name, Place place) {
  td_spend(tablegen, place, 1 + (body->fields.count / 4));
  return td_field_index(body, name);
}

void td_declare_field(Tablegen *tablegen, Body *body, const Field *field) {
  int index = search_fields(tablegen, body, field->name, field->place);
  if (index >= 0) {
    set_field(tablegen, body, index, field->value, field->place);
    return;
  }
  own_fields(tablegen, body);
  VEC_PUSH(tablegen->arena, &body->fields, field);
}

static Value *replace_bits(Tablegen *tablegen, const Field *field, const Let *let) {
  if (field->value->kind != VALUE_BITS)
    td_fail(tablegen, let->place, "field '%s' is not of type bits", let->name->text);
  Type *type = td_bits_type(tablegen, let->place, let->bits.count);
  Value *source = td_cast(tablegen, let->value, type, let->place);
  if (!source)
    td_fail(tablegen, let->place, "'%s' does not fit in %zu bits", td_excerpt(tablegen, let->value),
            let->bits.count);
  uint32_t width = field->value->count;
  Value **bits = td_make_items(tablegen, let->place, width);
  for (uint32_t i = 0; i < let->bits.count; ++i) {
    int64_t position = let->bits.items[i]->integer;
    if (position >= width || bits[position])
      td_fail(tablegen, let->place, "bit %lld of '%s' %s", (long long)position, let->name->text,
              position >= width ? "does not exist" : "is set twice");
    bits[position] = td_bit_of(tablegen, source, i);
  }
  for (uint32_t i = 0; i < width; ++i)
    if (!bits[i])
      bits[i] = field->value->items[i];
  return td_make_from_items(tablegen, VALUE_BITS, field->type, let->place, width, bits);
}

// Whether it is `?`, or a superclass's argument that was given as `?`.
static bool is_unset_in(const Body *body, Value *value) {
  while (value->kind == VALUE_VARIABLE && value->variable->kind == VARIABLE_OF_CLASS) {
    const Ancestor *ancestor = td_find_ancestor(body, value->variable->owner);
    if (!ancestor)
      return false;
    value = td_argument_for(ancestor->call, value->variable);
  }
  return value->kind == VALUE_UNSET;
}

static Value *concatenate(Tablegen *tablegen, const Body *body, const Field *field,
                          const Let *let) {
  TypeKind kind = field->type->kind;
  if ((kind != TYPE_LIST && kind != TYPE_STRING && kind != TYPE_DAG) || let->bits.count)
    td_fail(tablegen, let->place, "only a list, string, code or dag can be added to; '%s' is '%s'",
            let->name->text, td_type_text(tablegen->arena, field->type));
  Value *added = td_cast(tablegen, let->value, field->type, let->place);
  if (!added || is_unset_in(body, field->value))
    return let->value;
  bool appends = let->mode == LET_APPEND;
  Value *operands[] = {appends ? field->value : added, appends ? added : field->value};
  Kind operation = kind == TYPE_DAG ? OP_CON : OP_STRCONCAT;
  return td_keep(tablegen, &(TdValue){.kind = kind == TYPE_LIST ? OP_LISTCONCAT : operation,
                                      .place = let->place,
                                      .count = 2,
                                      .type = field->type,
                                      .items = operands});
}

// To llvm-tblgen, a loop's variable and a field of the same name are one.
static bool names_itself(const Let *let) {
  Value *value = let->value;
  if (value->kind == VALUE_VARIABLE)
    return !value->variable->owner && value->variable->name == let->name;
  return value->kind == VALUE_FIELD && value->name == let->name;
}

void td_apply_let(Tablegen *tablegen, Body *body, const Let *let) {
  int index = search_fields(tablegen, body, let->name, let->place);
  if (index < 0)
    td_fail(tablegen, let->place, "there is no field '%s' to set", let->name->text);
  const Field *field = body->fields.items[index];
  Value *value = let->value;
  if (let->mode != LET_REPLACE)
    value = concatenate(tablegen, body, field, let);
  else if (let->bits.count)
    value = replace_bits(tablegen, field, let);
  else if (names_itself(let))
    td_fail(tablegen, let->place, "field '%s' is set to itself", let->name->text);
  set_field(tablegen, body, index, value, let->place);
}

void td_finish_class_body(Tablegen *tablegen, Body *body, const TdClass *class) {
  VEC_PUSH(tablegen->arena, &body->ancestors, (Ancestor){class, NULL, body->slot_count});
  body->slot_count += (uint32_t)class->parameters.count;
}

static void inherit_ancestors(Tablegen *tablegen, Body *body, Value *call) {
  const Body *parent = &call->class->body;
  td_spend(tablegen, call->place, body->ancestors.count + parent->ancestors.count);
  if (parent->ancestors.count > MOST_SUPERCLASSES - body->ancestors.count)
    td_fail(tablegen, call->place, "this exceeds the limit of %d superclasses", MOST_SUPERCLASSES);
  RESERVE(tablegen, &body->ancestors, parent->ancestors.count + 1);
  VEC_FOR (ancestor, &parent->ancestors)
    body->ancestors.items[body->ancestors.count++] =
        (Ancestor){ancestor->class, ancestor->call ? ancestor->call : call,
                   body->slot_count + ancestor->first_slot};
  body->slot_count += parent->slot_count;
}

void td_inherit(Tablegen *tablegen, Body *body, Value *call) {
  const TdClass *class = call->class;
  if (!class->is_finished || td_find_ancestor(body, class))
    td_fail(tablegen, call->place, "'%s' %s", class->name->text,
            class->is_finished ? "is already a superclass" : "cannot derive from itself");
  if (body->fields.count) {
    VEC_FOR (field, &class->body.fields)
      td_declare_field(tablegen, body, *field);
  } else {
    body->fields.items = class->body.fields.items;
    body->fields.count = class->body.fields.count;
    body->fields.capacity = 0;
  }
  if (class->body.checks.count)
    RESERVE(tablegen, &body->checks, class->body.checks.count);
  VEC_FOR (check, &class->body.checks)
    body->checks.items[body->checks.count++] = *check;
  inherit_ancestors(tablegen, body, call);
  body->type = td_type_with_class(tablegen, body->type, class);
}
