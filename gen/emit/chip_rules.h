// The tables from which the generated C and the generated dialect judge a call for a chip. Both get
// the same ones, so that they refuse the same calls.
//
// Something that differs by chip is a string with one character for each of `judged_chips`.
#ifndef EMIT_CHIP_RULES_H
#define EMIT_CHIP_RULES_H

#include "emit/pool.h"
#include "model/model.h"

typedef struct {
  Arena *arena;
  const Model *model;
  Chips chips;                // Those that the LLVM has.
  size_t columns[MOST_CHIPS]; // The place among them of the chip with each index.
  Pool verdicts;
  Map by_grounds[2][2]; // From Grounds to a number in `verdicts`, for each way of marking.
  Map lists, chosen_types, forms, clashes, whole_rules;
} ChipRules;

// Puts `judged_chips`, `kind_rules` and `verdicts` in the scope.
ChipRules chip_rules_start(Arena *arena, const Model *model, json_t *scope);
// The intrinsic's `forms`, `gate`, `clashes` and `channels`.
json_t *chip_rules_of(ChipRules *rules, const Intrinsic *intrinsic);

#endif
