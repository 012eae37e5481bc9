// The LLVM types that an ODS constraint admits, read from its description.
//
// A set may hold more than the constraint does, never less. So "admits none" can be relied on.
#ifndef MODEL_TYPE_SET_H
#define MODEL_TYPE_SET_H

#include "model/type.h"

enum { ANY_LANES = -1 };

typedef struct {
  Type element; // A fixed scalar, or an overloaded type for a class of scalars.
  int lanes;    // 0 for the scalar itself.
  // Only in TypeSet.stated, where `element` may be unknown.
  const char *words; // ODS's for the element: "8-bit signed integer".
  bool is_flat;      // With ANY_LANES: it has one dimension.
  bool is_memref;
} TypeForm;

typedef VEC(TypeForm) TypeForms;

typedef struct TypeSet {
  TypeForms forms;
  VEC(struct TypeSet) fields; // Of a struct, which has no forms.
  // What the description says, types that LLVM lacks included. What we cannot take apart is one
  // element. It may hold more than the constraint only with `is_loose`.
  TypeForms stated;
  bool is_loose;
} TypeSet;

// Words that we do not know give the open set, which admits everything.
TypeSet type_set_parse(Arena *arena, const char *description);
// The types that an intrinsic's fixed or overloaded type can be; open for the other kinds.
TypeSet type_set_of(Arena *arena, Type type);

bool type_set_is_open(const TypeSet *set);
// Whether it holds just one type, and which.
bool type_set_single(const TypeSet *set, Type *type);
// A type that is not fixed is admitted.
bool type_set_admits(const TypeSet *set, Type type);
// False when they have no type in common.
bool type_set_intersect(Arena *arena, const TypeSet *left, const TypeSet *right, TypeSet *common);
// Whether every type that is stated for one is known to be stated for the other.
bool type_set_covers(const TypeSet *wide, const TypeSet *narrow);
bool type_set_covers_form(const TypeSet *wide, TypeForm narrow);
// "i32 or <N x i32>"
const char *type_set_text(Arena *arena, const TypeSet *set);

#endif
