// Classes, and the bodies of classes and defs: fields as expressions, with inheritance applied.
//
// Inheriting substitutes nothing. A field keeps the expression that its class wrote, and a
// template argument in it is looked up among the record's ancestors when the field is read.
#ifndef TABLEGEN_BODY_H
#define TABLEGEN_BODY_H

#include "tablegen/value.h"

typedef struct {
  const Symbol *name;
  Type *type;
  Value *value;
  Place place;
  bool is_marked; // With the keyword `field`.
} Field;

typedef struct {
  const TdClass *class;
  Value *call;         // With the template arguments; null for a class in its own body.
  uint32_t first_slot; // Where a record keeps the arguments' values.
} Ancestor;

// An `assert`, or with no condition a `dump`.
typedef struct {
  Value *condition, *message;
  Place place;
} Check;

typedef struct {
  VEC(const Field *) fields; // Shared with another body while the capacity is 0.
  VEC(Ancestor) ancestors;   // Each after its own. A finished class ends its own list.
  VEC(const Check *) checks;
  Type *type; // Of the direct superclasses.
  uint32_t slot_count;
} Body;

typedef VEC(const struct Statement *) Statements;

// A loop or condition that a multiclass's arguments decide, and the defms that lead to it.
typedef struct {
  const struct Statement *control;
  const Expansion *path;
} OpenControl;

// A class or a multiclass.
struct TdClass {
  const Symbol *name;
  Place place;
  bool is_finished;
  VEC(Variable *) parameters;
  Variable *name_variable;
  Type *type;
  Body body;
  Statements statements;
  VEC(OpenControl) open_controls;
};

typedef enum { LET_REPLACE, LET_APPEND, LET_PREPEND } LetMode;

typedef struct {
  const Symbol *name;
  LetMode mode;
  Values bits; // The positions to set, from the least significant; none for the whole field.
  Value *value;
  Place place;
} Let;

typedef VEC(Let) Lets;

// The last one, since in a diamond the last parent's fields win.
static inline const Ancestor *td_find_ancestor(const Body *body, const TdClass *class) {
  for (size_t i = body->ancestors.count; i--;)
    if (body->ancestors.items[i].class == class)
      return &body->ancestors.items[i];
  return NULL;
}

int td_search_field(const Body *body, const Symbol *name);

// The field's position, or -1.
static inline int td_field_index(const Body *body, const Symbol *name) {
  uint32_t guess = name->field_position;
  bool is_right = guess < body->fields.count && body->fields.items[guess]->name == name;
  return is_right ? (int)guess : td_search_field(body, name);
}

const Field *td_find_field(const Body *body, const Symbol *name);

// A body that can be changed without changing the original.
Body *td_copy_body(Tablegen *tablegen, const Body *body);
// Declaring a field again keeps its first type.
void td_declare_field(Tablegen *tablegen, Body *body, const Field *field);
void td_apply_let(Tablegen *tablegen, Body *body, const Let *let);
void td_inherit(Tablegen *tablegen, Body *body, Value *call);
// Makes the class the last ancestor of a body that was its own.
void td_finish_class_body(Tablegen *tablegen, Body *body, const TdClass *class);

// What a call gives for the parameter, or its default; null if there is neither.
static inline Value *td_argument_for(Value *call, const Variable *parameter) {
  uint32_t index = parameter->index;
  if (index < call->count && call->items[index]->kind != VALUE_NAMED_ARGUMENT)
    return call->items[index];
  for (uint32_t i = call->count; i && call->items[i - 1]->kind == VALUE_NAMED_ARGUMENT; --i)
    if (call->items[i - 1]->variable == parameter)
      return call->items[i - 1]->items[0];
  return parameter->default_value;
}

#endif
