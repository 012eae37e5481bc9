// Sets of targets. A set belongs to one list of chips, in which each knows its `index`.
#ifndef MODEL_TARGET_SET_H
#define MODEL_TARGET_SET_H

#include "model/chip.h"

enum { MOST_CHIPS = 256, TARGET_SET_WORDS = MOST_CHIPS * 2 / 64 };

// A zeroed one is empty.
typedef struct {
  uint64_t words[TARGET_SET_WORDS];
} TargetSet;

static inline size_t target_bit(Target target) {
  return (2 * target.chip->index) + (target.wave == 64);
}

// These two take a target with a wave size.
static inline bool target_set_has(const TargetSet *set, Target target) {
  return set->words[target_bit(target) / 64] >> (target_bit(target) % 64) & 1;
}

static inline void target_set_add(TargetSet *set, Target target) {
  set->words[target_bit(target) / 64] |= UINT64_C(1) << (target_bit(target) % 64);
}

// In each of its wave sizes, and in any of them.
void target_set_add_chip(TargetSet *set, const Chip *chip);
bool target_set_has_chip(const TargetSet *set, const Chip *chip);
TargetSet target_set_of_chips(const Chips *chips);
Targets target_set_list(Arena *arena, const Chips *chips, const TargetSet *set);

TargetSet target_set_or(TargetSet left, TargetSet right);
TargetSet target_set_and(TargetSet left, TargetSet right);
TargetSet target_set_without(TargetSet set, TargetSet removed);
bool target_set_is_empty(TargetSet set);
bool target_set_equal(TargetSet left, TargetSet right);

// Moves a set to another list of chips. `sources` has, for each of `chips`, the chip of the set's
// own list that it follows, or null.
TargetSet target_set_moved(const TargetSet *set, const Chips *sources, const Chips *chips);

// Short enough for a message: "gfx906, gfx1011 to gfx1036, gfx1100 in wave64". A range follows the
// order of `chips`.
const char *target_set_text(Arena *arena, const Chips *chips, const TargetSet *set);

// As files have it: "gfx906", "gfx908..gfx950", "gfx1010..gfx1201/32".
Strings target_set_ranges(Arena *arena, const Chips *chips, const TargetSet *set);
// Adds one such range. `names` is the file's order of chips, and `chips` has each of those or null.
// Returns null, or what is wrong.
const char *target_set_add_range(Arena *arena, const Strings *names, const Chips *chips,
                                 const char *range, TargetSet *set);

#endif
