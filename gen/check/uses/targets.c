// Whether a site's targets exist, and whether they can run it.
#include "check/uses/use_check.h"
#include "support/suggest.h"
#include "syntax/tokens.h"

#include <string.h>

void check_user_targets(UseCheck *check, Location location) {
  VEC_FOR (target, &check->request->targets)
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
  const Chip *chip = chip_named(judge->arena, &judge->model->chips, name);
  return chip && chip->in_llvm &&
         (hint_is_from_triple(hint) || text_equal(chip->name, name) ||
          strings_contain(&chip->aliases, name));
}

void judge_chip_names(const Judge *judge) {
  const SourceFile *file = judge->site->file;
  const TargetHints *hints = &judge->site->hints;
  FileNotes *notes = &judge->check->file;
  if (notes->judged_hints == hints->items)
    return;
  notes->judged_hints = hints->items;
  VEC_FOR (hint, hints) {
    if (!hint->chip || hint->kind == HINT_FAILS || map_get(&notes->chip_names, hint->chip))
      continue;
    map_entry_copied(file->arena, &notes->chip_names, slice_of(hint->chip))->value = judge->check;
    const char *name = text_copy(judge->arena, hint->chip, strcspn(hint->chip, ":"));
    if (!is_meant_as_chip(judge, name) || llvm_has_chip(judge, hint, name))
      continue;
    const Chip *meant = chip_named(judge->arena, &judge->model->chips, name);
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
  TargetTest *test;
  const void *thing;
  const char *exception;
  Unjudged unjudged; // UNJUDGED_COUNT while it is judged on every target.
  bool may_run;      // On some target that keeps the code.
  TargetSet reported;
} Trial;

static bool is_reached(const Judge *judge, Guarding guarding) {
  return guarding.liveness == LIVE_YES && judge->site->reach == REACH_CERTAIN;
}

static bool is_admitted(const Judge *judge, Guarding guarding) {
  return is_reached(judge, guarding) || (guarding.liveness == LIVE_YES && guarding.is_guarded);
}

static TargetAnswer try_target(Trial *trial, const ChosenTarget *each) {
  const Judge *judge = trial->judge;
  TargetAnswer answer =
      verified_answer(judge, each, trial->test(judge, trial->thing, each->target));
  if (each->wrong_subarch)
    answer =
        (TargetAnswer){.refusal = text_format(judge->arena, "llc refuses %s under the triple's %s",
                                              each->target.chip->name, each->wrong_subarch)};
  if (!answer.refusal && !answer.is_unknown && !answer.lacks_value &&
      (!judge->is_unmodelled || answer.is_verified))
    return answer;
  Guarding guarding = answer.guarding = site_guarding(judge->site, each->target);
  if (guarding.liveness == LIVE_NO)
    return (TargetAnswer){0};
  bool is_refused = answer.refusal && !answer.is_ignored;
  trial->may_run |= !is_refused && !answer.is_verified;
  if (is_refused && each->kind == HINT_WITH_FEATURES)
    trial->unjudged = UNJUDGED_NO_VERDICT;
  else if (is_refused && !is_admitted(judge, guarding))
    trial->unjudged = guarding.liveness == LIVE_YES ? UNJUDGED_ON_DEMAND : UNJUDGED_GUARD;
  else if (!is_refused && (answer.is_unknown || answer.lacks_value))
    trial->unjudged = answer.is_unknown ? UNJUDGED_NO_VERDICT : UNJUDGED_VALUE;
  return is_admitted(judge, guarding) || (is_refused && judge->site->file->language == LANGUAGE_C)
             ? answer
             : (TargetAnswer){0};
}

static void report_refusal(const Trial *trial, const ChosenTarget *each, TargetAnswer answer) {
  const Judge *judge = trial->judge;
  const char *exception = trial->exception, *where = target_text(judge->arena, each->target);
  const char *message = text_format(judge->arena, "%s: %s%s%s", judge->subject, answer.refusal,
                                    exception ? "; " : "", exception ? exception : "");
  if (answer.is_ignored)
    report_live_site(judge, RULE_IMMEDIATE_IGNORED, LIVE_YES, where, message);
  else if (!is_admitted(judge, answer.guarding))
    report_lacking(judge, where, message, answer.doubt);
  else if (answer.doubt)
    report_unconfirmed(judge, RULE_TARGET, where, message, answer.doubt);
  else
    report_live_site(judge, RULE_TARGET,
                     exception ? LIVE_MAYBE : fault_liveness(judge, each, answer.tool), where,
                     message);
}

// Runs that get equally far for this fault may differ in where they stop.
static bool was_reported(Trial *trial, const ChosenTarget *each) {
  bool was = !each->wrong_subarch && target_set_has(&trial->reported, each->target);
  if (!each->wrong_subarch)
    target_set_add(&trial->reported, each->target);
  return was;
}

// The bare name of a builtin is called by some macro.
static bool is_call(const Site *site) {
  return !site->pattern && (site->form == FORM_NAME ? site->kind == SITE_BUILTIN && !site->quoting
                                                    : site->form != FORM_DECLARATION);
}

const char *dropped_text(const Site *site) {
  return site->may_be_dropped ? "the optimizer drops it unless a kernel calls this function" : NULL;
}

void count_call(const Judge *judge, Unjudged reason) {
  static const char *const reasons[] = UNJUDGED_NAMES;
  Coverage *coverage = &judge->check->report->coverage;
  if (!is_call(judge->site) || (judge->site->parsed && judge->site->parsed->is_repeat))
    return;
  if (reason == UNJUDGED_NO_VERDICT && judge->site->instruction && !judge->site->is_complete)
    reason = UNJUDGED_MACRO;
  ++coverage->calls;
  ++*(reason == UNJUDGED_COUNT ? &coverage->judged : &coverage->unjudged[reason]);
  const char *obstacle = judge->verification->obstacle;
  if (reason != UNJUDGED_COUNT && judge->check->lists_unjudged)
    report_live_site(judge, RULE_NOT_JUDGED, LIVE_YES, reasons[reason],
                     text_format(judge->arena, "%s was not judged for the chip: %s%s",
                                 judge->subject, reasons[reason], obstacle ? obstacle : ""));
}

void judge_targets(const Judge *judge, TargetTest *test, const void *thing, const char *exception) {
  if (!is_call(judge->site))
    return;
  if (verify_for_any_chip(judge)) {
    count_call(judge, UNJUDGED_COUNT);
    return;
  }
  bool has_chip = judge->site->targets.count || judge->check->request->targets.count;
  Trial trial = {judge,
                 test,
                 thing,
                 exception,
                 has_chip ? UNJUDGED_COUNT : UNJUDGED_NO_CHIP,
                 .may_run = !has_chip};
  // Each target that compiles it must run it. Where none does, one of the others must.
  const ChosenTarget *refused = NULL;
  TargetAnswer first = {0};
  bool is_settled = false;
  VEC_FOR (each, &judge->site->targets) {
    TargetAnswer answer = try_target(&trial, each);
    bool is_shown = target_shows_fault(each, answer.tool);
    bool is_binding = each->kind == HINT_COMPILED && is_shown;
    if (answer.refusal && is_binding && !was_reported(&trial, each))
      report_refusal(&trial, each, answer);
    else if (answer.refusal && !first.doubt && !first.is_ignored &&
             (!refused || (is_shown && !target_shows_fault(refused, first.tool)) || answer.doubt ||
              answer.is_ignored))
      refused = each, first = answer;
    is_settled |= !answer.refusal || is_binding;
  }
  if (refused && !is_settled)
    report_refusal(&trial, refused, first);
  bool lacks_only_chip = !has_chip && judge->verification->use && !judge->verification->obstacle;
  count_call(judge, judge->is_unmodelled && trial.may_run && !lacks_only_chip ? UNJUDGED_CODE
                                                                              : trial.unjudged);
}
