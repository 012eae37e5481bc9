// The section probes.
#ifndef FACTS_PROBE_HINTS_H
#define FACTS_PROBE_HINTS_H

#include "facts/facts.h"
#include "model/probe_hints.h"

bool read_probe_hints(Facts *facts, ProbeHints *hints);

#endif
