// Which chips have which target features and predefined macros.
#ifndef FACTS_FEATURES_H
#define FACTS_FEATURES_H

#include "facts/facts.h"
#include "model/model.h"

// Sets Model.features from what was measured, then the tree, then the overlays. Needs the chips.
void read_features(Facts *facts, Model *model);

// One LLVM's table, from measured_sections() of the form {measured, chips}.
ChipFeatures read_measured_table(const Facts *facts, const Chips *chips, const YamlNodes *sections,
                                 size_t llvm);

#endif
