// The C++ for one argument of an op's new builder. Each refuses the site where it cannot be sure.
#ifndef MIGRATE_WRITE_CPP_VALUES_H
#define MIGRATE_WRITE_CPP_VALUES_H

#include "lang/c/builder_call.h"
#include "migrate/apply.h"

typedef struct {
  Editor *editor;
  const CppCall *call;
  CppReading reading;
} BuilderCall;

// Edits what was given for the source of the new slot.
void convert_argument(const BuilderCall *builder, const Move *move, CppExpression given);
// For a slot that was given nothing; null after a refusal.
const char *new_argument(const BuilderCall *builder, const Move *move);

#endif
