// Reads the `bundles` section of the YAML facts.
#ifndef READ_BUNDLES_H
#define READ_BUNDLES_H

#include "model/bundle.h"
#include "read/facts.h"

bool read_bundles(Facts *facts, BundleRules *rules);

#endif
