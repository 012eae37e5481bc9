// TableGen's types. Each is made once, so equal types are equal pointers.
#ifndef TABLEGEN_TYPE_H
#define TABLEGEN_TYPE_H

#include "tablegen/state.h"

typedef enum {
  TYPE_ANY, // Of an operator that we do not know: it passes every check.
  TYPE_BIT,
  TYPE_BITS,
  TYPE_INT,
  TYPE_STRING,
  TYPE_DAG,
  TYPE_LIST,
  TYPE_RECORD,
} TypeKind;

struct Type {
  TypeKind kind;
  uint32_t count;          // Of bits, of classes, or of the lists nested here.
  uint32_t ancestor_count; // Of its classes together.
  Type *element;
  Type *list_of_this;
  const TdClass **classes; // A record derives from all of these; sorted by name.
};

void td_make_basic_types(Tablegen *tablegen);
Type *td_bits_type(Tablegen *tablegen, Place place, uint64_t width);
Type *td_list_type(Tablegen *tablegen, Type *element);
// The record type that also derives from the class.
Type *td_type_with_class(Tablegen *tablegen, Type *record_type, const TdClass *class);

// False for null, which is the type of `?`.
static inline bool td_type_is(const Type *type, TypeKind kind) {
  return type && (type->kind == kind || type->kind == TYPE_ANY);
}

// The steps that comparing it with another type may take.
static inline uint32_t td_type_cost(const Type *type) {
  while (type && type->kind == TYPE_LIST)
    type = type->element;
  return type ? type->ancestor_count / 4 : 0;
}

bool td_type_derives_from(const Type *type, const TdClass *class);
// Whether some values of one type can be made into the other.
bool td_type_converts(const Type *from, const Type *to);
// Whether every value of one type is of the other as it stands.
bool td_type_is_subtype(const Type *type, const Type *wider);
// The type that values of both can take, or null.
Type *td_common_type(Tablegen *tablegen, Type *left, Type *right);

const char *td_type_text(Arena *arena, const Type *type);

#endif
