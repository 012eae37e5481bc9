#include "model/availability.h"

const char *verdict_name(Verdict verdict) {
  static const char *const names[] = {[VERDICT_UNKNOWN] = "unknown",
                                      [VERDICT_AVAILABLE] = "available",
                                      [VERDICT_UNAVAILABLE] = "unavailable"};
  return names[verdict];
}

bool targets_contain(const Targets *targets, Target target) {
  VEC_FOR (member, targets)
    if (member->chip == target.chip && member->wave == target.wave)
      return true;
  return false;
}

static bool form_fits(const AvailabilityForm *form, const AvailabilityCall *call) {
  if (!call || !call->overloads)
    return true;
  for (size_t i = 0; i < call->overloads->count && i < form->overloads.count; ++i) {
    Type chosen = call->overloads->items[i];
    if (type_is_fixed(chosen) && !type_equal(chosen, form->overloads.items[i]))
      return false;
  }
  return true;
}

static Verdict form_verdict(const AvailabilityForm *form, const AvailabilityCall *call,
                            Target target) {
  if (targets_contain(&form->available, target))
    return VERDICT_AVAILABLE;
  bool may_fold = form->folds && !(call && call->run_time_operands);
  return !may_fold && targets_contain(&form->unavailable, target) ? VERDICT_UNAVAILABLE
                                                                  : VERDICT_UNKNOWN;
}

Verdict availability_on(const Intrinsic *intrinsic, const AvailabilityCall *call, Target target) {
  if (!intrinsic->availability || !target.chip)
    return VERDICT_UNKNOWN;
  size_t asked = 0, refused = 0;
  VEC_FOR (form, &intrinsic->availability->forms) {
    if (!form_fits(form, call))
      continue;
    VEC_FOR (wave, &target.chip->waves) {
      if (target.wave && target.wave != *wave)
        continue;
      Verdict verdict = form_verdict(form, call, (Target){target.chip, *wave});
      if (verdict == VERDICT_AVAILABLE)
        return verdict;
      ++asked;
      refused += verdict == VERDICT_UNAVAILABLE;
    }
  }
  return asked && refused == asked ? VERDICT_UNAVAILABLE : VERDICT_UNKNOWN;
}

Targets availability_targets(Arena *arena, const Chips *chips, const Intrinsic *intrinsic,
                             const AvailabilityCall *call, Verdict verdict) {
  Targets targets = {0};
  VEC_FOR (chip, chips)
    VEC_FOR (wave, &(*chip)->waves) {
      Target target = {*chip, *wave};
      if ((*chip)->in_llvm && availability_on(intrinsic, call, target) == verdict)
        VEC_PUSH(arena, &targets, target);
    }
  return targets;
}

enum { NO_WAVE = -1, EVERY_WAVE = 0 };

static int listed_wave(const Targets *targets, const Chip *chip) {
  int wave = NO_WAVE;
  size_t count = 0;
  VEC_FOR (target, targets)
    if (target->chip == chip) {
      wave = target->wave;
      ++count;
    }
  return count == chip->waves.count ? EVERY_WAVE : wave;
}

static const char *run_text(Arena *arena, const Chips *run, int wave) {
  const char *first = run->items[0]->name, *last = run->items[run->count - 1]->name;
  const char *names =
      run->count == 1 ? first
                      : text_format(arena, "%s %s %s", first, run->count == 2 ? "and" : "to", last);
  return wave == EVERY_WAVE ? names : text_format(arena, "%s in wave%d", names, wave);
}

const char *targets_text(Arena *arena, const Chips *chips, const Targets *targets) {
  Strings parts = {0};
  Chips run = {0};
  int run_wave = NO_WAVE;
  VEC_FOR (chip, chips) {
    // A generic target adds nothing to its members, and would make a confusing end of a range.
    if (!(*chip)->in_llvm || (*chip)->members.count)
      continue;
    int wave = listed_wave(targets, *chip);
    if (wave != run_wave && run.count) {
      VEC_PUSH(arena, &parts, run_text(arena, &run, run_wave));
      run.count = 0;
    }
    run_wave = wave;
    if (wave != NO_WAVE)
      VEC_PUSH(arena, &run, *chip);
  }
  if (run.count)
    VEC_PUSH(arena, &parts, run_text(arena, &run, run_wave));
  return strings_join(arena, &parts, ", ");
}

static Strings symbols_available_on(Arena *arena, const Intrinsic *intrinsic, Target target) {
  Strings symbols = {0};
  VEC_FOR (form, &intrinsic->availability->forms)
    if (availability_on(intrinsic, &(AvailabilityCall){.overloads = &form->overloads}, target) ==
        VERDICT_AVAILABLE)
      VEC_PUSH(arena, &symbols, intrinsic_symbol(arena, intrinsic, &form->overloads));
  return symbols;
}

const char *availability_refusal(Arena *arena, const Chips *chips, const Intrinsic *intrinsic,
                                 const AvailabilityCall *call, Target target) {
  if (availability_on(intrinsic, call, target) != VERDICT_UNAVAILABLE)
    return NULL;
  const char *where = target_text(arena, target);
  Strings symbols = symbols_available_on(arena, intrinsic, target);
  if (symbols.count)
    return text_format(arena, "%s cannot run %s with these types; it can run %s", where,
                       intrinsic->name, strings_join(arena, &symbols, ", "));
  Targets others = availability_targets(arena, chips, intrinsic, call, VERDICT_AVAILABLE);
  const char *others_text = targets_text(arena, chips, &others);
  return text_format(arena, "%s cannot run %s%s%s", where, intrinsic->name,
                     *others_text ? "; it runs on " : "", others_text);
}
