// The section availability.
#ifndef FACTS_AVAILABILITY_H
#define FACTS_AVAILABILITY_H

#include "facts/facts.h"
#include "model/availability.h"
#include "model/model.h"

// Sets Intrinsic.availability from the shipped measurements. Needs the model's chips. Returns, for
// each intrinsic, what was measured on the release whose back end is BackEnds.shipped.
const Availability *read_measured_availability(Facts *facts, Model *model);
// Comes last: the tree's word corrects what another LLVM answered, but not what the user measured.
void read_overlaid_availability(Facts *facts, Model *model);

// Reads types such as "v4f32", and reports a bad one at the node.
Types read_mangled_types(Arena *arena, const YamlNode *node, const char *text, char separator);

#endif
