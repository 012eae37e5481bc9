#include "verdict/targets.h"

typedef struct {
  Arena *arena;
  const TargetRequest *request;
} Chooser;

static void add_target(Arena *arena, ChosenTargets *targets, ChosenTarget added) {
  VEC_FOR (seen, targets)
    if (seen->target.chip == added.target.chip && seen->target.wave == added.target.wave &&
        seen->kind == added.kind && seen->last_tool == added.last_tool &&
        text_equal(seen->wrong_subarch, added.wrong_subarch))
      return;
  VEC_PUSH(arena, targets, added);
}

// A run that compiles uses the chip's default wave size; the others leave it open.
static ChosenTarget settle_wave(const Chip *chip, int wave, HintKind kind) {
  if (!chip_has_wave(chip, wave))
    wave = kind == HINT_COMPILED || chip->waves.count == 1 ? chip->waves.items[0] : 0;
  return (ChosenTarget){{chip, wave}, .kind = kind};
}

const Chip *chip_named(Arena *arena, const Chips *chips, const char *name) {
  Target target = {0};
  if (name)
    target_parse(arena, chips, name, 0, &target);
  return target.chip;
}

static const Chip *chip_of(const Chooser *chooser, const TargetHint *hint) {
  return chip_named(chooser->arena, chooser->request->chips, hint->chip);
}

// A triple alone leaves the choice within its family open.
static bool admits(const Chooser *chooser, const TargetHint *hint, const Chip *chip) {
  const Chip *named = chip_of(chooser, hint);
  return named == chip ||
         (named && hint_is_from_triple(hint) && subarch_admits(hint->subarch, named, chip));
}

static bool names_chip(const Chooser *chooser, const TargetHints *hints, const Chip *chip) {
  VEC_FOR (hint, hints)
    if (hint->kind != HINT_FAILS && admits(chooser, hint, chip))
      return true;
  return false;
}

// The user's target, in each wave size that the file names for that chip, or else for any chip.
static void add_user_target(const Chooser *chooser, const TargetHints *hints, Target target,
                            ChosenTargets *targets) {
  size_t before = targets->count;
  bool fails = false, is_named = names_chip(chooser, hints, target.chip);
  VEC_FOR (hint, hints) {
    bool applies = !hint->chip || admits(chooser, hint, target.chip);
    fails |= applies && hint->kind == HINT_FAILS;
    if ((applies || !is_named) && hint->kind != HINT_FAILS && hint->wave && !target.wave)
      add_target(chooser->arena, targets, settle_wave(target.chip, hint->wave, HINT_COMPILED));
  }
  if (fails && !is_named)
    targets->count = before;
  else if (targets->count == before && !fails)
    add_target(chooser->arena, targets, settle_wave(target.chip, target.wave, HINT_COMPILED));
}

ChosenTargets choose_targets(Arena *arena, const TargetRequest *request, const TargetHints *hints) {
  const Chooser *chooser = &(Chooser){arena, request};
  ChosenTargets targets = {0};
  // Code that is written for some of the user's chips is not judged for the others.
  bool is_narrowed = false;
  VEC_FOR (target, &request->targets)
    is_narrowed |= names_chip(chooser, hints, target->chip);
  VEC_FOR (target, &request->targets)
    if (!is_narrowed || names_chip(chooser, hints, target->chip))
      add_user_target(chooser, hints, *target, &targets);
  if (request->targets.count)
    return targets;
  VEC_FOR (hint, hints) {
    const Chip *chip = chip_of(chooser, hint);
    if (hint->chip && !chip && hint->kind != HINT_COMPILED && hint->kind != HINT_FAILS)
      return (ChosenTargets){0}; // A candidate that we do not know may run anything.
    if (!chip || hint->kind == HINT_FAILS)
      continue;
    ChosenTarget target = settle_wave(chip, request->wave ? request->wave : hint->wave, hint->kind);
    target.last_tool = hint->last_tool;
    const Chip *of_triple = chip_named(chooser->arena, chooser->request->chips, hint->subarch);
    if (of_triple && !chip->is_new && !subarch_admits(hint->subarch, of_triple, chip))
      target.wrong_subarch = hint->subarch;
    add_target(chooser->arena, &targets, target);
  }
  return targets;
}
