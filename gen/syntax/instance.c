#include "syntax/instance.h"

Instance instance_empty(Arena *arena, const Format *format) {
  Instance instance = {format, .fields = VEC_WITH_ROOM(arena, Field, format->fields.count)};
  for (size_t i = 0; i < format->fields.count; ++i) {
    Spelling spelling = format->spellings[i];
    VEC_PUSH(arena, &instance.fields,
             (Field){format->fields.items[i].name, .spelling = spelling,
                     .in_properties = format->has_properties && spelling_is_keyed(spelling)});
  }
  return instance;
}

Presence hidden_presence(const Format *format, size_t field) {
  const OpValue *value = &format->fields.items[field];
  // The generic form prints an attribute that has its default.
  bool is_optional =
      value->is_attribute && format->is_generic ? value->may_be_absent : value->optional;
  return is_optional || value->variadic ? PRESENCE_MAYBE : PRESENCE_HIDDEN;
}

Instance instance_hidden(Arena *arena, const Format *format) {
  Instance instance = instance_empty(arena, format);
  for (size_t i = 0; i < instance.fields.count; ++i)
    instance.fields.items[i].value.presence = instance.fields.items[i].type.presence =
        hidden_presence(format, i);
  return instance;
}

Instance instance_copy(Arena *arena, const Instance *instance) {
  Instance copy = *instance;
  copy.fields = (Fields){0};
  VEC_FOR (field, &instance->fields)
    VEC_PUSH(arena, &copy.fields, *field);
  return copy;
}

bool instance_integer(const Instance *instance, size_t field, int64_t *integer) {
  const Atom *atom = &instance->fields.items[field].value;
  if (atom->presence == PRESENCE_ABSENT)
    return op_value_default(&instance->format->fields.items[field], integer);
  *integer = atom->integer;
  return atom->is_known;
}

const Field *fields_find(const Fields *fields, const char *name) {
  VEC_FOR (field, fields)
    if (text_equal(field->name, name))
      return field;
  return NULL;
}

static bool is_hidden(const Atom *atom) {
  return atom->presence == PRESENCE_MAYBE || atom->presence == PRESENCE_HIDDEN;
}

static bool values_agree(const Instance *left, const Instance *right, size_t field) {
  const Atom *one = &left->fields.items[field].value, *other = &right->fields.items[field].value;
  int64_t first, second;
  if (is_hidden(one) || is_hidden(other))
    return true;
  if (instance_integer(left, field, &first) && instance_integer(right, field, &second))
    return first == second &&
           (one->enumeration == other->enumeration || one->presence != other->presence);
  return one->presence == other->presence && text_equal(one->text, other->text);
}

static bool types_agree(const Atom *one, const Atom *other) {
  return one->presence != PRESENCE_STATED || other->presence != PRESENCE_STATED ||
         text_equal(one->text, other->text);
}

static bool has_all_of(const Fields *fields, const Fields *wanted) {
  VEC_FOR (each, wanted) {
    const Field *found = fields_find(fields, each->name);
    if (!found || !text_equal(found->value.text, each->value.text))
      return false;
  }
  return true;
}

bool instances_agree(const Instance *left, const Instance *right) {
  for (size_t i = 0; i < left->fields.count; ++i)
    if (!values_agree(left, right, i) ||
        !types_agree(&left->fields.items[i].type, &right->fields.items[i].type))
      return false;
  return left->others.count == right->others.count && has_all_of(&left->others, &right->others) &&
         has_all_of(&left->opaque, &right->opaque);
}
