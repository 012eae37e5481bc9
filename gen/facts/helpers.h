// The section `helpers`.
#ifndef FACTS_HELPERS_H
#define FACTS_HELPERS_H

#include "facts/facts.h"
#include "model/declaration.h"

// An overlay adds files. `about` is null after an error.
HelperFiles read_helper_files(Facts *facts);

#endif
