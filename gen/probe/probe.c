#include "probe/probe.h"

#include "probe/llc.h"

#include <string.h>

typedef VEC(Column *) Columns;

typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  const ProbeOptions *options;
  Plan plan;
  Llc llc;
  Columns columns;  // The targets that were asked for.
  Columns controls; // Of other chips.
} Probe;

static bool read_version(Probe *run, ProbeResult *result) {
  const char *words[] = {run->options->llc, "--version", NULL};
  if (!pool_start(run->llc.batches.pool, words, slice_of(""), NULL))
    return false;
  const char *version =
      strstr(pool_wait(run->llc.batches.pool, run->arena).output, "LLVM version ");
  version = version ? version + strlen("LLVM version ") : "unknown";
  result->llvm_version = text_copy(run->arena, version, strcspn(version, " \r\n"));
  return true;
}

static Columns make_columns(Probe *run, const Chips *chips) {
  Columns columns = {0};
  VEC_FOR (chip, chips)
    VEC_FOR (wave, &(*chip)->waves) {
      Column *column = ARENA_NEW(run->arena, Column);
      *column = (Column){.target = {*chip, *wave},
                         .answers = ARENA_ARRAY(run->arena, LlcAnswer, run->plan.calls.count + 1)};
      VEC_PUSH(run->arena, &columns, column);
    }
  return columns;
}

static bool find_targets(Probe *run, ProbeResult *result) {
  Columns wanted = make_columns(run, &run->options->chips);
  VEC_FOR (column, &wanted)
    llc_ask(&run->llc, QUESTION_TARGET, *column, &(Ints){0});
  if (!batches_run(&run->llc.batches, "targets"))
    return false;
  const char *fault = NULL;
  Strings left_out = {0};
  VEC_FOR (column, &wanted) {
    const Chip *chip = (*column)->target.chip;
    if ((*column)->fault) {
      fault = fault ? fault : (*column)->fault;
      VEC_PUSH(run->arena, &left_out, target_text(run->arena, (*column)->target));
      continue;
    }
    VEC_PUSH(run->arena, &run->columns, *column);
    if (!chips_contain(&result->chips, chip))
      VEC_PUSH(run->arena, &result->chips, chip);
  }
  if (fault && !run->columns.count)
    return DIAG_ERROR(run->diagnostics, NO_LOCATION,
                      "%s compiles for none of the targets; is its AMDGPU back end built? (%s)",
                      run->options->llc, fault);
  if (fault)
    diag_warning(run->diagnostics, NO_LOCATION, "not probed: %s (%s)",
                 strings_join(run->arena, &left_out, ", "), fault);
  return true;
}

// Such a call may compile without the instruction, so it gives no verdict.
static bool tests_folding(const Probe *run, size_t call) {
  CallStyle style = run->plan.calls.items[call].style;
  return style == CALL_CONSTANT || style == CALL_UNIFORM;
}

static bool is_follow_up(const Probe *run, int call) {
  return run->plan.calls.items[call].style == CALL_DIVERGENT || tests_folding(run, (size_t)call);
}

static bool survey(Probe *run) {
  Ints calls = {0};
  for (int call = 0; (size_t)call < run->plan.calls.count; ++call)
    if (!is_follow_up(run, call))
      VEC_PUSH(run->arena, &calls, call);
  VEC_FOR (column, &run->columns)
    llc_ask(&run->llc, QUESTION_SURVEY, *column, &calls);
  return batches_run(&run->llc.batches, "survey");
}

// The first target that the survey cannot tell from this one, which may be itself. Overloaded calls
// are compared apart, since the two wave sizes of a chip seldom differ in the others.
static const Column *first_twin(const Probe *run, const Column *column, bool overloaded) {
  VEC_FOR (other, &run->columns) {
    bool same = !run->options->exhaustive;
    for (size_t call = 0; same && call < run->plan.calls.count; ++call)
      same = run->llc.goes_alone[call] || (!overloaded && run->plan.calls.items[call].overloaded) ||
             column->answers[call].passed_survey == (*other)->answers[call].passed_survey;
    if (same)
      return *other;
  }
  return column;
}

static bool survey_can_select(const Probe *run, int call) {
  VEC_FOR (column, &run->columns)
    if ((*column)->answers[call].passed_survey)
      return !run->llc.goes_alone[call];
  return false;
}

// Asks what is still unasked, leaving for the second round what has a twin to learn from.
static void ask_column(Probe *run, Column *column, bool second_round) {
  const Column *twins[] = {first_twin(run, column, false), first_twin(run, column, true)};
  Ints likely = {0};
  for (int call = 0; (size_t)call < run->plan.calls.count; ++call) {
    const Column *twin = twins[run->plan.calls.items[call].overloaded];
    LlcAnswer *answer = &column->answers[call];
    if (is_follow_up(run, call) || answer->outcome != OUTCOME_UNASKED ||
        (twin != column && !second_round))
      continue;
    Outcome twins_outcome = twin->answers[call].outcome;
    // A hang is taken over with no proof: it gives no verdict, and costs a whole timeout.
    if (twins_outcome == OUTCOME_HUNG || (twins_outcome == OUTCOME_REFUSED &&
                                          !answer->passed_survey && survey_can_select(run, call)))
      *answer = twin->answers[call];
    else if (twins_outcome == OUTCOME_UNASKED ? answer->passed_survey
                                              : twins_outcome == OUTCOME_COMPILED)
      VEC_PUSH(run->arena, &likely, call);
    else
      llc_ask_alone(&run->llc, QUESTION_COMPILE, column, call);
  }
  llc_ask(&run->llc, QUESTION_COMPILE, column, &likely);
}

static bool compile(Probe *run, bool second_round) {
  VEC_FOR (column, &run->columns)
    ask_column(run, *column, second_round);
  return batches_run(&run->llc.batches, second_round ? "twins" : "compile");
}

static bool compiles_on_any(const Columns *columns, size_t call) {
  VEC_FOR (column, columns)
    if ((*column)->answers[call].outcome == OUTCOME_COMPILED)
      return true;
  return false;
}

static bool is_well_formed(const Probe *run, size_t call) {
  return compiles_on_any(&run->columns, call) || compiles_on_any(&run->controls, call);
}

// The answer that stands for all the form's calls: one that compiled, else one that failed.
static LlcAnswer form_answer(const Probe *run, const PlannedForm *form, const Column *column) {
  LlcAnswer summary = {0};
  for (size_t call = form->first_call; call < form->end_call; ++call) {
    LlcAnswer answer = column->answers[call];
    if (tests_folding(run, call) || answer.outcome == OUTCOME_UNASKED)
      continue;
    if (answer.outcome == OUTCOME_COMPILED)
      return answer;
    if (summary.outcome == OUTCOME_UNASKED || summary.outcome == OUTCOME_REFUSED)
      summary = answer;
  }
  return summary;
}

// When only some chips are probed, what was known before suggests where else a call compiles.
static void ask_control(Probe *run, const PlannedForm *form) {
  Verdicts known =
      availability_for(form->intrinsic, (AvailabilityCall){.overloads = &form->overloads});
  Column *control = NULL;
  VEC_FOR (column, &run->controls)
    if (verdicts_at(&known, (*column)->target) == VERDICT_AVAILABLE)
      control = *column;
  if (control && !is_well_formed(run, form->first_call))
    llc_ask_alone(&run->llc, QUESTION_COMPILE, control, (int)form->first_call);
}

// Some patterns select only divergent operands. GlobalISel ignores that, so its refusal settles it.
static void ask_with_divergent_operands(Probe *run, const PlannedForm *form, Column *column) {
  for (int call = (int)form->first_call; (size_t)call + 1 < form->end_call; ++call) {
    const LlcAnswer *answer = &column->answers[call];
    if (run->plan.calls.items[call + 1].style == CALL_DIVERGENT &&
        answer->outcome == OUTCOME_REFUSED && strstr(answer->reason, "Cannot select") &&
        (answer->passed_survey || !survey_can_select(run, call)))
      llc_ask_alone(&run->llc, QUESTION_COMPILE, column, call + 1);
  }
}

static void ask_whether_it_folds(Probe *run, const PlannedForm *form) {
  Column *refusing = NULL;
  VEC_FOR (column, &run->columns)
    if (form_answer(run, form, *column).outcome == OUTCOME_REFUSED)
      refusing = *column;
  for (size_t call = form->first_call; refusing && call < form->end_call; ++call)
    if (tests_folding(run, call))
      llc_ask_alone(&run->llc, QUESTION_COMPILE, refusing, (int)call);
}

static bool confirm(Probe *run) {
  run->controls = make_columns(run, &run->options->control_chips);
  VEC_FOR (form, &run->plan.forms) {
    ask_control(run, form);
    ask_whether_it_folds(run, form);
    VEC_FOR (column, &run->columns)
      ask_with_divergent_operands(run, form, *column);
  }
  return batches_run(&run->llc.batches, "confirm");
}

static ProbedForm judge(const Probe *run, const PlannedForm *form) {
  ProbedForm probed = {.intrinsic = form->intrinsic, .form.overloads = form->overloads};
  bool well_formed = false;
  for (size_t call = form->first_call; call < form->end_call; ++call)
    if (run->plan.calls.items[call].style == CALL_CONSTANT)
      probed.form.folds = is_well_formed(run, call);
    else if (run->plan.calls.items[call].style == CALL_UNIFORM)
      probed.form.folds_uniform = is_well_formed(run, call);
    else
      well_formed = well_formed || is_well_formed(run, call);
  VEC_FOR (column, &run->columns) {
    LlcAnswer answer = form_answer(run, form, *column);
    bool refused = answer.outcome == OUTCOME_REFUSED;
    if (answer.outcome == OUTCOME_COMPILED)
      target_set_add(&probed.form.available, (*column)->target);
    else if (refused && well_formed && !form->guessed)
      target_set_add(&probed.form.unavailable, (*column)->target);
    else if (!probed.why_unknown)
      probed.why_unknown = !refused ? answer.reason
                           : well_formed
                               ? "llc refuses types that were only guessed"
                               : "the call compiles for no target, so it may be ill-formed";
  }
  probed.form.folds = probed.form.folds && !target_set_is_empty(probed.form.unavailable);
  probed.form.folds_uniform =
      probed.form.folds_uniform && !target_set_is_empty(probed.form.unavailable);
  return probed;
}

static void judge_all(const Probe *run, ProbeResult *result) {
  bool decided = false;
  VEC_FOR (form, &run->plan.forms) {
    ProbedForm probed = judge(run, form);
    VEC_PUSH(run->arena, &result->forms, probed);
    decided = decided ||
              !target_set_is_empty(target_set_or(probed.form.available, probed.form.unavailable));
    bool is_last = form + 1 == run->plan.forms.items + run->plan.forms.count ||
                   form[1].intrinsic != form->intrinsic;
    if (is_last && !decided)
      VEC_PUSH(run->arena, &result->undecided, (Unprobed){form->intrinsic, probed.why_unknown});
    decided = decided && !is_last;
  }
}

bool probe(Arena *arena, const ProbeOptions *options, ProbeResult *result,
           Diagnostics *diagnostics) {
  Probe run = {.arena = arena, .diagnostics = diagnostics, .options = options};
  VEC_FOR (intrinsic, &options->intrinsics) {
    const char *reason = plan_add(arena, &run.plan, options->hints, *intrinsic);
    if (reason)
      VEC_PUSH(arena, &result->undecided, (Unprobed){*intrinsic, reason});
  }
  llc_open(&run.llc, arena, options, &run.plan, diagnostics);
  bool finished = read_version(&run, result) && find_targets(&run, result) && survey(&run) &&
                  compile(&run, false) && compile(&run, true) && confirm(&run);
  pool_close(run.llc.batches.pool);
  if (finished)
    judge_all(&run, result);
  result->process_count = run.llc.batches.process_count;
  return finished && !diagnostics->error_count;
}
