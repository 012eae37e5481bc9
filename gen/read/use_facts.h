// The `uses` section of the facts.
#ifndef READ_USE_FACTS_H
#define READ_USE_FACTS_H

#include "model/model.h"
#include "read/facts.h"

// An overlay adds to the lists, and replaces the entries of the maps.
void read_use_facts(Facts *facts, Model *model);

#endif
