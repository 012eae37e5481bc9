// The section probes.
#ifndef READ_PROBE_HINTS_H
#define READ_PROBE_HINTS_H

#include "model/probe_hints.h"
#include "read/facts.h"

bool read_probe_hints(Facts *facts, ProbeHints *hints);

#endif
