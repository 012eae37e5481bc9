// The sections immediates and operands.
#ifndef FACTS_OPERANDS_H
#define FACTS_OPERANDS_H

#include "facts/facts.h"
#include "model/model.h"

// immediates.c: after the chips, and the dialects whose enums add to the kinds.
void read_kinds(Facts *facts, Model *model);
// From a map's keys `llc` and `clang`.
Interval read_interval(Arena *arena, const YamlNode *node, int64_t least, int64_t most);
Refusal read_refusal(const YamlNode *map, const Measurement *measurement);
// Null after an error.
const OperandKind *read_kind_name(const Facts *facts, const YamlNode *node, const char *name,
                                  const OperandKinds *kinds);

// chip_sets.c: `gfx942`, `cdna3`, `gfx10`, `gfx10+` and `gfx8..gfx9` add chips, and `-` before one
// takes them away. An absent list is all the chips.
Chips read_chip_set(const Facts *facts, const YamlNode *list, const Chips *all);

// operands.c: after the kinds.
OperandRules read_operand_rules(Facts *facts, Model *model);

#endif
