#include "model/availability.h"

bool targets_contain(const Targets *targets, Target target) {
  VEC_FOR (member, targets)
    if (member->chip == target.chip && member->wave == target.wave)
      return true;
  return false;
}

Targets targets_without(Arena *arena, const Targets *targets, const Targets *removed) {
  Targets rest = {0};
  VEC_FOR (target, targets)
    if (!targets_contain(removed, *target))
      VEC_PUSH(arena, &rest, *target);
  return rest;
}

Targets targets_joined(Arena *arena, const Targets *targets, const Targets *added) {
  Targets all = targets_without(arena, targets, added);
  VEC_FOR (target, added)
    VEC_PUSH(arena, &all, *target);
  return all;
}

AvailabilityForm *availability_form(const Availability *availability, const Types *overloads) {
  VEC_FOR (form, &availability->forms) {
    bool same = form->overloads.count == overloads->count;
    for (size_t i = 0; same && i < overloads->count; ++i)
      same = type_equal(form->overloads.items[i], overloads->items[i]);
    if (same)
      return form;
  }
  return NULL;
}

bool overloads_fit(const Intrinsic *intrinsic, const Types *overloads) {
  bool fit = overloads->count == intrinsic->overloads.count;
  for (size_t i = 0; fit && i < overloads->count; ++i)
    fit = type_admits(intrinsic->overloads.items[i], overloads->items[i]);
  return fit;
}

// FNV-1a. Stored files hold its result, so it cannot follow the hash of the maps.
const char *signature_digest(Arena *arena, const Intrinsic *intrinsic) {
  enum { DIGITS = 6 };
  uint32_t hash = 2166136261U;
  for (const char *at = intrinsic_signature(arena, intrinsic); *at; ++at)
    hash = (hash ^ (unsigned char)*at) * 16777619U;
  char *digest = arena_alloc(arena, DIGITS + 1);
  for (int i = 0; i < DIGITS; ++i, hash <<= 4)
    digest[i] = "0123456789abcdef"[hash >> 28];
  return digest;
}

static bool form_fits(const AvailabilityForm *form, const AvailabilityCall *call) {
  if (!call || !call->overloads)
    return true;
  for (size_t i = 0; i < call->overloads->count && i < form->overloads.count; ++i) {
    Type chosen = call->overloads->items[i], own = form->overloads.items[i];
    if (type_is_fixed(chosen) && type_is_fixed(own) && !type_equal(chosen, own))
      return false;
  }
  return true;
}

static Verdict form_verdict(const AvailabilityForm *form, const AvailabilityCall *call,
                            Target target, bool trusts_other_llvms) {
  if (targets_contain(&form->available, target))
    return VERDICT_AVAILABLE;
  bool may_fold = form->folds && !(call && call->run_time_operands);
  bool is_refused = targets_contain(&form->unavailable, target) ||
                    (trusts_other_llvms && targets_contain(&form->unconfirmed, target));
  return !may_fold && is_refused ? VERDICT_UNAVAILABLE : VERDICT_UNKNOWN;
}

static Verdict call_verdict(const Intrinsic *intrinsic, const AvailabilityCall *call, Target target,
                            bool trusts_other_llvms) {
  if (!intrinsic->availability || !target.chip)
    return VERDICT_UNKNOWN;
  size_t asked = 0, refused = 0;
  VEC_FOR (form, &intrinsic->availability->forms) {
    if (!form_fits(form, call))
      continue;
    VEC_FOR (wave, &target.chip->waves) {
      if (target.wave && target.wave != *wave)
        continue;
      Verdict verdict = form_verdict(form, call, (Target){target.chip, *wave}, trusts_other_llvms);
      if (verdict == VERDICT_AVAILABLE)
        return verdict;
      ++asked;
      refused += verdict == VERDICT_UNAVAILABLE;
    }
  }
  return asked && refused == asked ? VERDICT_UNAVAILABLE : VERDICT_UNKNOWN;
}

Verdict availability_on(const Intrinsic *intrinsic, const AvailabilityCall *call, Target target) {
  return call_verdict(intrinsic, call, target, false);
}

bool availability_is_unconfirmed(const Intrinsic *intrinsic, const AvailabilityCall *call,
                                 Target target) {
  return call_verdict(intrinsic, call, target, false) == VERDICT_UNKNOWN &&
         call_verdict(intrinsic, call, target, true) == VERDICT_UNAVAILABLE;
}

bool availability_folds_uniform(const Intrinsic *intrinsic, const AvailabilityCall *call) {
  if (intrinsic->availability)
    VEC_FOR (form, &intrinsic->availability->forms)
      if (form->folds_uniform && form_fits(form, call))
        return true;
  return false;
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

ChipRuns targets_runs(Arena *arena, const Chips *chips, const Targets *targets) {
  ChipRuns runs = {0};
  int previous = NO_WAVE;
  VEC_FOR (chip, chips) {
    int wave = listed_wave(targets, *chip);
    if (wave != NO_WAVE && wave == previous) {
      runs.items[runs.count - 1].last = *chip;
      ++runs.items[runs.count - 1].count;
    } else if (wave != NO_WAVE) {
      VEC_PUSH(arena, &runs, (ChipRun){*chip, *chip, 1, wave});
    }
    previous = wave;
  }
  return runs;
}

static const char *run_text(Arena *arena, const ChipRun *run) {
  const char *names = run->count == 1
                          ? run->first->name
                          : text_format(arena, "%s %s %s", run->first->name,
                                        run->count == 2 ? "and" : "to", run->last->name);
  return run->wave == EVERY_WAVE ? names : text_format(arena, "%s in wave%d", names, run->wave);
}

const char *targets_text(Arena *arena, const Chips *chips, const Targets *targets) {
  Chips shown = {0};
  // A generic target adds nothing to its members, and would make a confusing end of a range.
  VEC_FOR (chip, chips)
    if ((*chip)->in_llvm && !(*chip)->members.count)
      VEC_PUSH(arena, &shown, *chip);
  Strings parts = {0};
  ChipRuns runs = targets_runs(arena, &shown, targets);
  VEC_FOR (run, &runs)
    VEC_PUSH(arena, &parts, run_text(arena, run));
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
  const char *where = target_text(arena, target);
  Strings symbols = symbols_available_on(arena, intrinsic, target);
  if (symbols.count)
    return text_format(arena, "%s cannot run %s with these types; it can run %s", where,
                       intrinsic->name, strings_join(arena, &symbols, ", "));
  Targets others = availability_targets(arena, chips, intrinsic, call, VERDICT_AVAILABLE);
  const char *others_text = targets_text(arena, chips, &others);
  return text_format(arena, "%s cannot run %s%s%s", where, intrinsic->name,
                     *others_text ? RUNS_ON : "", others_text);
}
