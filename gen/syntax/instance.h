// One use of an op, whatever its syntax: what it gives for each operand, attribute and result.
#ifndef SYNTAX_INSTANCE_H
#define SYNTAX_INSTANCE_H

#include "syntax/format.h"
#include "syntax/span.h"

#define FUNCTION_TYPE_ALIAS "functional-type"

// The two middle states occur only in FileCheck patterns.
typedef enum {
  PRESENCE_ABSENT,
  PRESENCE_MAYBE,  // A wildcard hides it, if it is there.
  PRESENCE_HIDDEN, // It is there, and a wildcard hides it.
  PRESENCE_STATED,
} Presence;

// A value or a type. That of a variadic operand is the whole list.
typedef struct {
  Presence presence;
  const char *text;
  Span origin;   // The text that it was read from; empty for one that is new.
  bool is_known; // An attribute's value is `integer`.
  int64_t integer;
  const OpEnum *enumeration; // Whose keywords it is written with, or null.
} Atom;

typedef struct {
  const char *name;
  Atom value;
  Atom type; // Of an attribute, what follows the colon in a dictionary.
  Spelling spelling;
  bool in_properties; // It stands between `<` and `>`.
} Field;

typedef VEC(Field) Fields;

typedef struct {
  const Format *format;
  Fields fields; // In the order of the format's.
  Fields others; // The dictionary's entries that the op does not declare.
  bool may_have_others;
  Fields opaque;         // The text of each opaque node and body, and of a FUNCTION_TYPE_ALIAS.
  bool brackets_results; // Its function type has parentheses after the arrow.
} Instance;

// With every field absent.
Instance instance_empty(Arena *arena, const Format *format);
// With every field hidden, as in a pattern that has only the op's name.
Instance instance_hidden(Arena *arena, const Format *format);
Instance instance_copy(Arena *arena, const Instance *instance);

// The value of an attribute, or its default if it is absent. False when that is not known.
bool instance_integer(const Instance *instance, size_t field, int64_t *integer);
// Whether all that both state is the same. They have one format.
bool instances_agree(const Instance *left, const Instance *right);

const Field *fields_find(const Fields *fields, const char *name);
// The presence of a value that a wildcard hides.
Presence hidden_presence(const Format *format, size_t field);

#endif
