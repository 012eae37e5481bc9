// The section descriptors.
#ifndef FACTS_DESCRIPTORS_H
#define FACTS_DESCRIPTORS_H

#include "facts/facts.h"
#include "model/descriptor.h"

// An overlay's section takes the place of the whole built-in one.
void read_descriptor(Facts *facts, Descriptor *descriptor);

#endif
