// The C++ for one argument of an op's new builder. Each refuses the site where it cannot be sure.
#ifndef MIGRATE_BUILDER_VALUES_H
#define MIGRATE_BUILDER_VALUES_H

#include "migrate/editor.h"
#include "syntax/cpp_call.h"

typedef struct {
  Editor *editor;
  const CppCall *call;
  CppReading reading;
} BuilderCall;

// Edits what was given for the source of the new slot.
void convert_argument(const BuilderCall *site, int new_slot, CppExpression given);
// For a slot that was given nothing; null after a refusal.
const char *new_argument(const BuilderCall *site, int new_slot);

#endif
