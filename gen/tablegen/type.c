#include "tablegen/type.h"

#include "tablegen/body.h"

#include <string.h>

static Type *new_type(Tablegen *tablegen, TypeKind kind) {
  Type *type = TD_NEW(tablegen, Type);
  type->kind = kind;
  return type;
}

void td_make_basic_types(Tablegen *tablegen) {
  tablegen->any_type = new_type(tablegen, TYPE_ANY);
  tablegen->any_type->element = tablegen->any_type;
  tablegen->bit_type = new_type(tablegen, TYPE_BIT);
  tablegen->int_type = new_type(tablegen, TYPE_INT);
  tablegen->string_type = new_type(tablegen, TYPE_STRING);
  tablegen->dag_type = new_type(tablegen, TYPE_DAG);
  tablegen->any_record_type = new_type(tablegen, TYPE_RECORD);
}

// The key is a width or an array of classes; their sizes keep the two apart.
static Type *composite_type(Tablegen *tablegen, TypeKind kind, uint32_t count, Slice key) {
  MapEntry *entry = map_entry(tablegen->arena, &tablegen->composite_types, key);
  if (!entry->value) {
    Type *type = new_type(tablegen, kind);
    void *copy = memcpy(td_allocate(tablegen, key.size), key.data, key.size);
    type->count = count;
    type->classes = kind == TYPE_RECORD ? (const TdClass **)copy : NULL;
    entry->key = copy;
    entry->value = type;
  }
  return entry->value;
}

Type *td_bits_type(Tablegen *tablegen, Place place, uint64_t width) {
  if (width > MOST_BITS)
    td_fail(tablegen, place, "the width of bits must be from 0 to the limit of %d", MOST_BITS);
  const unsigned char key[] = {width & 0xFF, (width >> 8) & 0xFF, (width >> 16) & 0xFF};
  return composite_type(tablegen, TYPE_BITS, (uint32_t)width,
                        (Slice){(const char *)key, sizeof key});
}

Type *td_list_type(Tablegen *tablegen, Type *element) {
  if (!element->list_of_this) {
    element->list_of_this = new_type(tablegen, TYPE_LIST);
    element->list_of_this->element = element;
    element->list_of_this->count = element->kind == TYPE_LIST ? element->count + 1 : 1;
  }
  return element->list_of_this;
}

Type *td_type_with_class(Tablegen *tablegen, Type *record_type, const TdClass *class) {
  if (!record_type->count && class->type)
    return class->type;
  uint32_t count = record_type->count;
  const TdClass **classes = TD_ARRAY(tablegen, const TdClass *, count + 1);
  uint32_t position = 0;
  for (uint32_t i = 0; i < count; ++i) {
    const TdClass *other = record_type->classes[i];
    if (other == class)
      return record_type;
    bool is_before = strcmp(other->name->text, class->name->text) < 0;
    position += is_before;
    classes[i + !is_before] = other;
  }
  classes[position] = class;
  Type *type = composite_type(tablegen, TYPE_RECORD, count + 1,
                              (Slice){(const char *)classes, (count + 1) * sizeof *classes});
  type->ancestor_count = record_type->ancestor_count + (uint32_t)class->body.ancestors.count;
  return type;
}

bool td_type_derives_from(const Type *type, const TdClass *class) {
  for (uint32_t i = 0; i < type->count; ++i)
    if (type->classes[i] == class || td_find_ancestor(&type->classes[i]->body, class))
      return true;
  return false;
}

bool td_type_is_subtype(const Type *type, const Type *wider) {
  for (; type->kind == TYPE_LIST && wider->kind == TYPE_LIST; wider = wider->element)
    type = type->element;
  if (type == wider || type->kind == TYPE_ANY || wider->kind == TYPE_ANY)
    return true;
  if (type->kind != TYPE_RECORD || wider->kind != TYPE_RECORD)
    return false;
  for (uint32_t i = 0; i < wider->count; ++i)
    if (!td_type_derives_from(type, wider->classes[i]))
      return false;
  return true;
}

static bool is_one_bit(const Type *type) {
  return type->kind == TYPE_BIT || (type->kind == TYPE_BITS && type->count == 1);
}

static bool is_bit_or_bits(const Type *type) {
  return type->kind == TYPE_BIT || type->kind == TYPE_BITS;
}

bool td_type_converts(const Type *from, const Type *to) {
  for (; from->kind == TYPE_LIST && to->kind == TYPE_LIST; to = to->element)
    from = from->element;
  return td_type_is_subtype(from, to) || (is_one_bit(from) && is_one_bit(to)) ||
         (from->kind == TYPE_INT && is_bit_or_bits(to)) ||
         (to->kind == TYPE_INT && is_bit_or_bits(from));
}

// Adds the nearest classes above `left` that `right` derives from too.
static Type *add_common_classes(Tablegen *tablegen, Type *common, const Type *left,
                                const Type *right) {
  for (uint32_t i = 0; i < left->count; ++i) {
    const TdClass *class = left->classes[i];
    td_spend(tablegen, class->place, 1 + class->body.ancestors.count);
    common = td_type_derives_from(right, class)
                 ? td_type_with_class(tablegen, common, class)
                 : add_common_classes(tablegen, common, class->body.type, right);
  }
  return common;
}

Type *td_common_type(Tablegen *tablegen, Type *left, Type *right) {
  if (left == right || right->kind == TYPE_ANY)
    return left;
  if (left->kind == TYPE_RECORD && right->kind == TYPE_RECORD)
    return add_common_classes(tablegen, tablegen->any_record_type, left, right);
  if (td_type_converts(left, right))
    return right;
  if (td_type_converts(right, left))
    return left;
  if (left->kind != TYPE_LIST || right->kind != TYPE_LIST)
    return NULL;
  Type *element = td_common_type(tablegen, left->element, right->element);
  return element ? td_list_type(tablegen, element) : NULL;
}

static void append_classes(Buffer *text, const Type *type) {
  buffer_puts(text, type->count == 1 ? "" : "{");
  for (uint32_t i = 0; i < type->count; ++i)
    buffer_printf(text, "%s%s", i ? ", " : "", type->classes[i]->name->text);
  buffer_puts(text, type->count == 1 ? "" : "}");
}

const char *td_type_text(Arena *arena, const Type *type) {
  static const char *const names[] = {"unknown", "bit", "bits", "int", "string", "dag"};
  if (!type)
    return "?";
  Buffer text = {.arena = arena};
  size_t depth = 0;
  for (; type->kind == TYPE_LIST; type = type->element, ++depth)
    buffer_puts(&text, "list<");
  if (type->kind == TYPE_RECORD)
    append_classes(&text, type);
  else if (type->kind == TYPE_BITS)
    buffer_printf(&text, "bits<%u>", type->count);
  else
    buffer_puts(&text, names[type->kind]);
  for (; depth; --depth)
    buffer_putc(&text, '>');
  return buffer_text(&text);
}
