// Reads the sections builtins and features. An overlay adds to what is built in.
#ifndef READ_CLANG_FACTS_H
#define READ_CLANG_FACTS_H

#include "model/model.h"
#include "read/facts.h"

void read_builtin_naming(Facts *facts, BuiltinNaming *naming);
void read_chip_features(Facts *facts, const Chips *chips, ChipFeatures *features);

#endif
