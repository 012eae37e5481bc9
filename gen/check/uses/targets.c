// Which targets a use is judged for, and whether they can run it.
#include "check/uses/use_check.h"
#include "support/suggest.h"
#include "syntax/tokens.h"

#include <string.h>

static void add_target(Arena *arena, UseTargets *targets, UseTarget added) {
  VEC_FOR (seen, targets)
    if (seen->target.chip == added.target.chip && seen->target.wave == added.target.wave &&
        seen->kind == added.kind && text_equal(seen->wrong_subarch, added.wrong_subarch))
      return;
  VEC_PUSH(arena, targets, added);
}

// A tool that compiles uses the chip's default wave size; the others leave it open.
static UseTarget settle_wave(const Chip *chip, int wave, HintKind kind) {
  if (!chip_has_wave(chip, wave))
    wave = kind == HINT_COMPILED || chip->waves.count == 1 ? chip->waves.items[0] : 0;
  return (UseTarget){{chip, wave}, .kind = kind};
}

static const Chip *chip_named(const Judge *judge, const char *name) {
  Target target = {0};
  if (name)
    target_parse(judge->arena, &judge->model->chips, name, 0, &target);
  return target.chip;
}

static const Chip *chip_of(const Judge *judge, const TargetHint *hint) {
  return chip_named(judge, hint->chip);
}

// A triple alone leaves the choice within its family open.
static bool admits(const Judge *judge, const TargetHint *hint, const Chip *chip) {
  const Chip *named = chip_of(judge, hint);
  return named == chip ||
         (named && hint_is_from_triple(hint) && subarch_admits(hint->subarch, named, chip));
}

static bool names_chip(const Judge *judge, const TargetHints *hints, const Chip *chip) {
  VEC_FOR (hint, hints)
    if (hint->kind != HINT_FAILS && admits(judge, hint, chip))
      return true;
  return false;
}

// The user's target, in each wave size that the file names for that chip, or else for any chip.
static void add_user_target(const Judge *judge, const TargetHints *hints, Target target,
                            UseTargets *targets) {
  size_t before = targets->count;
  bool fails = false, is_named = names_chip(judge, hints, target.chip);
  VEC_FOR (hint, hints) {
    bool applies = !hint->chip || admits(judge, hint, target.chip);
    fails |= applies && hint->kind == HINT_FAILS;
    if ((applies || !is_named) && hint->kind != HINT_FAILS && hint->wave && !target.wave)
      add_target(judge->arena, targets, settle_wave(target.chip, hint->wave, HINT_COMPILED));
  }
  if (fails && !is_named)
    targets->count = before;
  else if (targets->count == before && !fails)
    add_target(judge->arena, targets, settle_wave(target.chip, target.wave, HINT_COMPILED));
}

UseTargets targets_of_use(const Judge *judge, const TargetHints *hints) {
  const UseCheck *check = judge->check;
  UseTargets targets = {0};
  // Code that is written for some of the user's chips is not judged for the others.
  bool is_narrowed = false;
  VEC_FOR (target, &check->targets)
    is_narrowed |= names_chip(judge, hints, target->chip);
  VEC_FOR (target, &check->targets)
    if (!is_narrowed || names_chip(judge, hints, target->chip))
      add_user_target(judge, hints, *target, &targets);
  if (check->targets.count)
    return targets;
  VEC_FOR (hint, hints) {
    const Chip *chip = chip_of(judge, hint);
    if (hint->chip && !chip && hint->kind != HINT_COMPILED && hint->kind != HINT_FAILS)
      return (UseTargets){0}; // A candidate that we do not know may run anything.
    if (!chip || hint->kind == HINT_FAILS)
      continue;
    UseTarget target = settle_wave(chip, check->wave ? check->wave : hint->wave, hint->kind);
    const Chip *of_triple = chip_named(judge, hint->subarch);
    if (of_triple && !chip->is_new && !subarch_admits(hint->subarch, of_triple, chip))
      target.wrong_subarch = hint->subarch;
    add_target(judge->arena, &targets, target);
  }
  return targets;
}

void check_user_targets(UseCheck *check, Location location) {
  VEC_FOR (target, &check->targets)
    if (!target->chip->in_llvm)
      report_at(
          check, RULE_UNKNOWN_CHIP, target->chip->name, location,
          text_format(check->arena, "%s has no chip %s", check->model->origin, target->chip->name));
}

// Not a variable of lit or of a build system, and not a word such as `generic`.
static bool is_meant_as_chip(const Judge *judge, const char *name) {
  const char *rest = name;
  while (is_word_character(*rest) || *rest == '-' || *rest == '.')
    ++rest;
  return *name && !*rest && !strings_contain(&judge->model->use_facts.no_chip_words, name);
}

// LLVM takes neither a product's name nor capitals.
static bool llvm_has_chip(const Judge *judge, const TargetHint *hint, const char *name) {
  const Chip *chip = chip_named(judge, name);
  return chip && chip->in_llvm &&
         (hint_is_from_triple(hint) || text_equal(chip->name, name) ||
          strings_contain(&chip->aliases, name));
}

void judge_chip_names(const Judge *judge, const TargetHints *hints) {
  const SourceFile *file = judge->file;
  VEC_FOR (hint, hints) {
    if (!hint->chip || hint->kind == HINT_FAILS || map_get(judge->chip_names, hint->chip))
      continue;
    map_entry_copied(file->arena, judge->chip_names, slice_of(hint->chip))->value = judge->check;
    const char *name = text_copy(judge->arena, hint->chip, strcspn(hint->chip, ":"));
    if (!is_meant_as_chip(judge, name) || llvm_has_chip(judge, hint, name))
      continue;
    const Chip *meant = chip_named(judge, name);
    Strings known = chip_names(judge->arena, &judge->model->chips);
    const char *suggestion = !meant ? suggest_hint(judge->arena, name, &known)
                             : meant->in_llvm
                                 ? text_format(judge->arena, "; did you mean '%s'?", meant->name)
                                 : "";
    const char *written = memmem(file->text.data, file->text.size, name, strlen(name));
    report_at(
        judge->check, RULE_UNKNOWN_CHIP, name,
        written ? location_at_offset(file->path, file->text, (size_t)(written - file->text.data))
                : (Location){.file = file->path},
        text_format(judge->arena, "%s has no chip %s%s", judge->model->origin, name, suggestion));
  }
}

// What is needed to judge one call on all its targets.
typedef struct {
  const Judge *judge;
  Ruler *ruler;
  const void *thing;
  const char *way_out;
  Unjudged unjudged; // UNJUDGED_COUNT while it is judged on every target.
} Trial;

static bool is_reached(const Judge *judge, Guarding guarding) {
  return guarding.liveness == LIVE_YES && judge->use->reach == REACH_CERTAIN;
}

static bool is_admitted(const Judge *judge, Guarding guarding) {
  return is_reached(judge, guarding) || (guarding.liveness == LIVE_YES && guarding.is_guarded);
}

static Ruling rule_on(Trial *trial, const UseTarget *each) {
  const Judge *judge = trial->judge;
  const ProjectQuestions *project = &judge->check->project;
  Ruling ruling = trial->ruler(judge, trial->thing, each->target);
  if (each->wrong_subarch)
    ruling = (Ruling){.refusal = text_format(judge->arena, "llc refuses %s under the triple's %s",
                                             each->target.chip->name, each->wrong_subarch)};
  if (!ruling.refusal && !ruling.is_unknown && !ruling.lacks_value)
    return ruling;
  Guarding guarding = ruling.guarding =
      project->guarding(project->context, judge->use, each->target);
  if (guarding.liveness == LIVE_NO)
    return (Ruling){0};
  bool is_refused = ruling.refusal && !ruling.is_mild;
  if (is_refused && !is_admitted(judge, guarding))
    trial->unjudged = guarding.liveness == LIVE_YES ? UNJUDGED_ON_DEMAND : UNJUDGED_GUARD;
  else if (!is_refused && (ruling.is_unknown || ruling.lacks_value))
    trial->unjudged = ruling.is_unknown ? UNJUDGED_NO_VERDICT : UNJUDGED_VALUE;
  return is_admitted(judge, guarding) || (is_refused && judge->use->kind == USE_BUILTIN)
             ? ruling
             : (Ruling){0};
}

static void report_refusal(const Trial *trial, const UseTarget *each, Ruling ruling) {
  const Judge *judge = trial->judge;
  const char *way_out = trial->way_out, *where = target_text(judge->arena, each->target);
  const char *message = text_format(judge->arena, "%s: %s%s%s", judge->subject, ruling.refusal,
                                    way_out ? "; " : "", way_out ? way_out : "");
  bool is_certain = is_reached(judge, ruling.guarding) && each->kind != HINT_READ && !way_out;
  if (ruling.is_mild)
    report_live_use(judge, RULE_IMMEDIATE_IGNORED, LIVE_YES, where, message);
  else if (!is_admitted(judge, ruling.guarding))
    report_lacking(judge, where, message, ruling.doubt);
  else if (ruling.doubt)
    report_unconfirmed(judge, RULE_TARGET, where, message, ruling.doubt);
  else
    report_live_use(judge, RULE_TARGET, is_certain ? LIVE_YES : LIVE_MAYBE, where, message);
}

// The bare name of a builtin is called by some macro.
static bool is_call(const Use *use) {
  return !use->check_lines.count &&
         (use->form == FORM_NAME ? use->kind == USE_BUILTIN && !use->in_string
                                 : use->form != FORM_DECLARATION);
}

void count_call(const Judge *judge, Unjudged reason) {
  static const char *const reasons[] = UNJUDGED_NAMES;
  Coverage *coverage = &judge->check->report->coverage;
  if (!is_call(judge->use) || judge->use->is_repeat)
    return;
  ++coverage->calls;
  ++*(reason == UNJUDGED_COUNT ? &coverage->judged : &coverage->unjudged[reason]);
  if (reason != UNJUDGED_COUNT && judge->check->lists_unjudged)
    report_live_use(judge, RULE_NOT_JUDGED, LIVE_YES, reasons[reason],
                    text_format(judge->arena, "%s was not judged for the chip: %s", judge->subject,
                                reasons[reason]));
}

void judge_targets(const Judge *judge, Ruler *ruler, const void *thing, const char *way_out) {
  if (!is_call(judge->use))
    return;
  bool has_chip = judge->targets.count || judge->check->targets.count;
  Trial trial = {judge, ruler, thing, way_out, has_chip ? UNJUDGED_COUNT : UNJUDGED_NO_CHIP};
  // Each target that compiles it must run it. Where none does, one of the others must.
  const UseTarget *refused = NULL;
  Ruling first = {0};
  bool is_settled = false;
  VEC_FOR (each, &judge->targets) {
    Ruling ruling = rule_on(&trial, each);
    if (ruling.refusal && each->kind == HINT_COMPILED)
      report_refusal(&trial, each, ruling);
    else if (ruling.refusal && !first.doubt && !first.is_mild &&
             (!refused || each->kind < refused->kind || ruling.doubt || ruling.is_mild))
      refused = each, first = ruling;
    is_settled |= !ruling.refusal || each->kind == HINT_COMPILED;
  }
  if (refused && !is_settled)
    report_refusal(&trial, refused, first);
  count_call(judge, trial.unjudged);
}
