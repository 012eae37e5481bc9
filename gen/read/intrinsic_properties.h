// IntrinsicProperty records, and what each says about an intrinsic.
#ifndef READ_INTRINSIC_PROPERTIES_H
#define READ_INTRINSIC_PROPERTIES_H

#include "model/intrinsic.h"
#include "support/map.h"
#include "tablegen/tablegen.h"

// A set of kinds of memory.
typedef enum {
  MEMORY_ARGUMENT = 1,
  MEMORY_INACCESSIBLE = 2,
  MEMORY_OTHER = 4,
  MEMORY_ALL = 7,
} MemorySet;

typedef struct {
  const char *name; // "Align"
  const char *text; // "Align<4>"
  bool known;
  enum { ON_FUNCTION, ON_RESULT, ON_PARAMETER } subject;
  int64_t parameter;
  unsigned unreadable, unwritable; // MemorySets that it rules out.
  // Set where the model has a field for what it says, in place of its text.
  bool has_own_field;
  Operand operand;
} Property;

const Property *read_property(Arena *arena, TdRecord *record);

typedef VEC(const Property *) Properties;

// Thousands of intrinsics share a few hundred lists of properties.
typedef struct {
  Arena *scratch;
  Map first_users;
} PropertyLists;

// Sets the intrinsic's effects and its operands' details. Returns an ImmArg that names a parameter
// which is not there, or null.
const Property *apply_properties(Arena *arena, PropertyLists *lists, Intrinsic *intrinsic,
                                 const Properties *properties);
// The part of that which follows from Intrinsic.properties alone.
void set_flags_from_properties(Intrinsic *intrinsic);

#endif
