// The section availability.
#ifndef FACTS_AVAILABILITY_H
#define FACTS_AVAILABILITY_H

#include "facts/facts.h"
#include "model/model.h"

// Sets Intrinsic.availability. Needs the model's chips and features.
// `only_for_builtins` skips what was measured of the intrinsics that no builtin is bound to.
void read_availability(Facts *facts, Model *model, bool only_for_builtins);

// Reads types such as "v4f32", and reports a bad one at the node.
Types read_mangled_types(Arena *arena, const YamlNode *node, const char *text, char separator);

#endif
