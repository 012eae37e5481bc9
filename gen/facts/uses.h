// The `uses` section of the facts.
#ifndef FACTS_USES_H
#define FACTS_USES_H

#include "facts/facts.h"
#include "model/model.h"

// An overlay adds to the lists, and replaces the entries of the maps.
void read_use_facts(Facts *facts, Model *model);

#endif
