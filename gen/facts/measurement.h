// Places a tree among the measured LLVMs, and gives their facts.
#ifndef FACTS_MEASUREMENT_H
#define FACTS_MEASUREMENT_H

#include "facts/facts.h"
#include "model/model.h"

// Takes a model whose intrinsics have been read.
void read_measurement(Facts *facts, Model *model);

// The section of each measured LLVM, from the oldest to the later of the tree's two. Each holds
// only what changed, and is null where nothing did.
YamlNodes measured_sections(Facts *facts, const Measurement *measurement, const char *name);
// Starts on the files that measured_sections() will want; see facts_read_ahead().
void measured_read_ahead(Facts *facts, const Measurement *measurement, const char *name);
// The entries under a key of those sections, as they stand for one LLVM.
YamlNodes measured_entries(const Facts *facts, const YamlNodes *sections, size_t llvm,
                           const char *key);
// The same for a value that is restated whole; null when none has it.
const YamlNode *measured_value(const YamlNodes *sections, size_t llvm, const char *key);

#endif
