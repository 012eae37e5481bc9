#include "model/target_set.h"

void target_set_add_chip(TargetSet *set, const Chip *chip) {
  VEC_FOR (wave, &chip->waves)
    target_set_add(set, (Target){chip, *wave});
}

bool target_set_has_chip(const TargetSet *set, const Chip *chip) {
  return target_set_has(set, (Target){chip, 32}) || target_set_has(set, (Target){chip, 64});
}

TargetSet target_set_of_chips(const Chips *chips) {
  TargetSet set = {0};
  VEC_FOR (chip, chips)
    if (*chip)
      target_set_add_chip(&set, *chip);
  return set;
}

Targets target_set_list(Arena *arena, const Chips *chips, const TargetSet *set) {
  Targets targets = {0};
  VEC_FOR (chip, chips)
    VEC_FOR (wave, &(*chip)->waves)
      if (target_set_has(set, (Target){*chip, *wave}))
        VEC_PUSH(arena, &targets, (Target){*chip, *wave});
  return targets;
}

TargetSet target_set_or(TargetSet left, TargetSet right) {
  for (size_t i = 0; i < TARGET_SET_WORDS; ++i)
    left.words[i] |= right.words[i];
  return left;
}

TargetSet target_set_and(TargetSet left, TargetSet right) {
  for (size_t i = 0; i < TARGET_SET_WORDS; ++i)
    left.words[i] &= right.words[i];
  return left;
}

TargetSet target_set_without(TargetSet set, TargetSet removed) {
  for (size_t i = 0; i < TARGET_SET_WORDS; ++i)
    set.words[i] &= ~removed.words[i];
  return set;
}

bool target_set_is_empty(TargetSet set) {
  return target_set_equal(set, (TargetSet){0});
}

bool target_set_equal(TargetSet left, TargetSet right) {
  return memcmp(&left, &right, sizeof left) == 0;
}

TargetSet target_set_moved(const TargetSet *set, const Chips *sources, const Chips *chips) {
  TargetSet moved = {0};
  if (target_set_is_empty(*set))
    return moved;
  for (size_t i = 0; i < chips->count; ++i)
    VEC_FOR (wave, &chips->items[i]->waves)
      if (sources->items[i] && target_set_has(set, (Target){sources->items[i], *wave}))
        target_set_add(&moved, (Target){chips->items[i], *wave});
  return moved;
}

enum { NO_WAVE = -1, EVERY_WAVE = 0 };

// Neighbours in a list of chips.
typedef struct {
  const Chip *first, *last;
  size_t count;
  int wave;
} Run;

typedef VEC(Run) Runs;

static int listed_wave(const TargetSet *set, const Chip *chip) {
  int listed = NO_WAVE;
  size_t count = 0;
  VEC_FOR (wave, &chip->waves)
    if (target_set_has(set, (Target){chip, *wave})) {
      listed = *wave;
      ++count;
    }
  return count == chip->waves.count ? EVERY_WAVE : listed;
}

static Runs runs_of(Arena *arena, const Chips *chips, const TargetSet *set) {
  Runs runs = {0};
  int previous = NO_WAVE;
  VEC_FOR (chip, chips) {
    int wave = listed_wave(set, *chip);
    if (wave != NO_WAVE && wave == previous) {
      runs.items[runs.count - 1].last = *chip;
      ++runs.items[runs.count - 1].count;
    } else if (wave != NO_WAVE) {
      VEC_PUSH(arena, &runs, (Run){*chip, *chip, 1, wave});
    }
    previous = wave;
  }
  return runs;
}

static const char *run_text(Arena *arena, const Run *run) {
  const char *names = run->count == 1
                          ? run->first->name
                          : text_format(arena, "%s %s %s", run->first->name,
                                        run->count == 2 ? "and" : "to", run->last->name);
  return run->wave == EVERY_WAVE ? names : text_format(arena, "%s in wave%d", names, run->wave);
}

const char *target_set_text(Arena *arena, const Chips *chips, const TargetSet *set) {
  Chips shown = {0};
  // A generic target adds nothing to its members, and would make a confusing end of a range.
  VEC_FOR (chip, chips)
    if ((*chip)->in_llvm && !(*chip)->members.count)
      VEC_PUSH(arena, &shown, *chip);
  Strings parts = {0};
  Runs runs = runs_of(arena, &shown, set);
  VEC_FOR (run, &runs)
    VEC_PUSH(arena, &parts, run_text(arena, run));
  return strings_join(arena, &parts, ", ");
}

Strings target_set_ranges(Arena *arena, const Chips *chips, const TargetSet *set) {
  Strings ranges = {0};
  Runs runs = runs_of(arena, chips, set);
  VEC_FOR (run, &runs) {
    const char *names = run->count == 1
                            ? run->first->name
                            : text_format(arena, "%s..%s", run->first->name, run->last->name);
    VEC_PUSH(arena, &ranges, run->wave ? text_format(arena, "%s/%d", names, run->wave) : names);
  }
  return ranges;
}

static size_t position_of(const Strings *names, const char *name) {
  size_t position = 0;
  while (position < names->count && strcmp(names->items[position], name) != 0)
    ++position;
  return position;
}

// range = chip [".." chip] ["/" wave]
const char *target_set_add_range(Arena *arena, const Strings *names, const Chips *chips,
                                 const char *range, TargetSet *set) {
  char *first = text_copy(arena, range, strlen(range));
  const char *wave_text = text_cut(first, "/"), *last = text_cut(first, "..");
  int wave = text_equal(wave_text, "32") ? 32 : text_equal(wave_text, "64") ? 64 : 0;
  if (wave_text && !wave)
    return text_format(arena, "a wave size is 32 or 64, not '%s'", wave_text);
  size_t from = position_of(names, first), to = last ? position_of(names, last) : from;
  if (from == names->count || to == names->count)
    return text_format(arena, "'%s' is not among this file's chips",
                       from == names->count ? first : last);
  if (from > to)
    return text_format(arena, "'%s' comes after '%s' in this file's chips", first, last);
  for (size_t position = from; position <= to; ++position) {
    const Chip *chip = chips->items[position];
    for (size_t i = 0; chip && i < chip->waves.count; ++i)
      if (!wave || wave == chip->waves.items[i])
        target_set_add(set, (Target){chip, chip->waves.items[i]});
  }
  return NULL;
}
