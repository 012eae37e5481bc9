// Reads the section builtins. An overlay adds to what is built in.
#ifndef FACTS_BUILTINS_H
#define FACTS_BUILTINS_H

#include "facts/facts.h"
#include "model/model.h"

void read_builtin_naming(Facts *facts, const Measurement *measurement, BuiltinNaming *naming);

#endif
