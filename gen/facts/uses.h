// The `uses` section of the facts.
#ifndef FACTS_USES_H
#define FACTS_USES_H

#include "facts/facts.h"
#include "model/model.h"

// An overlay adds to the lists, and replaces the entries of the maps.
void read_use_facts(Facts *facts, Model *model);

// What the maps list under the key, all together. A pattern must match a whole name.
YamlNodes items_under(const Facts *facts, const YamlNodes *maps, const char *key);
Strings strings_under(const Facts *facts, const YamlNodes *maps, const char *key);
Regexes patterns_under(const Facts *facts, const YamlNodes *maps, const char *key);
Regex *pattern_of(const Facts *facts, const YamlNode *node);

#endif
