// Reads the section builtins. An overlay adds to what is built in.
#ifndef READ_CLANG_FACTS_H
#define READ_CLANG_FACTS_H

#include "model/model.h"
#include "read/facts.h"

void read_builtin_naming(Facts *facts, BuiltinNaming *naming);

#endif
