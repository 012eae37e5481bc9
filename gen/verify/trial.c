// Takes each question through the wrappers that its use may stand for, to a reply.
#include "verify/trial.h"

// What the user's code leaves open. An attempt is a number with one digit for each.
typedef struct {
  size_t uniformity, wave, system, selector;
} Choices;

static Choices choices_for(const Trial *trial) {
  const WrappedUse *use = trial->use;
  const Chip *chip = trial->target.chip;
  if (!chip)
    return (Choices){1, 1, 1, 1};
  return (Choices){1 + use->wrapping.has_free_values, trial->target.wave ? 1 : chip->waves.count,
                   use->habits->systems.count, 1 + use->habits->may_use_global_isel};
}

static size_t attempt_count(const Trial *trial) {
  Choices counts = choices_for(trial);
  return counts.uniformity * counts.wave * counts.system * counts.selector;
}

static Choices chosen_for(const Trial *trial) {
  Choices counts = choices_for(trial);
  size_t rest = trial->attempt / counts.uniformity;
  return (Choices){trial->attempt % counts.uniformity, rest % counts.wave,
                   rest / counts.wave % counts.system, rest / counts.wave / counts.system};
}

bool trial_is_uniform(const Trial *trial) {
  return !chosen_for(trial).uniformity;
}

static void finish(Trial *trial, Reply reply) {
  trial->is_done = true;
  trial->reply = reply;
}

void trial_accept(Trial *trial) {
  ReplyKind kind = trial->use->wrapping.is_bare_mnemonic ? REPLY_NONE : REPLY_ACCEPTED;
  finish(trial, trial->is_control ? trial->accusation : (Reply){.kind = kind});
}

static bool matches_any(const Regexes *patterns, const char *message) {
  VEC_FOR (pattern, patterns)
    if (regex_match(*pattern, message))
      return true;
  return false;
}

// The verifier of another dialect's op may look at what stands around it.
static bool may_be_about_wrapper(const VerifyHints *hints, const Wrapping *wrapping,
                                 const char *message) {
  return matches_any(&hints->wrapper_errors, message) ||
         (wrapping->may_hide_constants && matches_any(&hints->constant_errors, message)) ||
         (wrapping->sort == SORT_OP && !wrapping->is_for_amdgpu &&
          !matches_any(&hints->syntax_errors, message));
}

void trial_refuse(Verifier *verifier, Trial *trial, const RouteStep *step, const char *message) {
  const VerifyHints *hints = &verifier->options.hints->verify;
  Wrapping *wrapping = &trial->use->wrapping;
  if (message && trial->route == ROUTE_READ_OP && learn_op_type(verifier->arena, wrapping, message))
    return;
  if (message && wrapping->is_bare_mnemonic && !matches_any(&hints->mnemonic_errors, message)) {
    finish(trial, (Reply){0});
    return;
  }
  Reply reply = {
      REPLY_NONE, step->tool, step->program,
      text_format(verifier->arena, "%s", message ? message : "it does not finish in time"),
      trial->line};
  if (!message || trial->is_control || part_expects(wrapping, message) ||
      may_be_about_wrapper(hints, wrapping, message)) {
    finish(trial, reply);
    return;
  }
  reply.kind = REPLY_REFUSED;
  if (!trial->attempt)
    trial->accusation = reply;
  // Only the back end knows what is uniform.
  bool is_last = step->tool != TOOL_BACK_END && trial->target.wave;
  if (is_last || ++trial->attempt == attempt_count(trial)) {
    trial->attempt = 0;
    trial->is_control = true;
    trial->is_done = trial->route == ROUTE_COMPILE_FILE;
  }
}

static RouteSetting setting_for(const Verifier *verifier, const Trial *trial) {
  Choices chosen = chosen_for(trial);
  RouteSetting setting = {
      trial->route, trial->target, trial->use->habits->systems.items[chosen.system],
      trial->target.chip ? verifier->lowering : verifier->options.hints->verify.plain_lowering,
      chosen.selector};
  if (setting.target.chip && !setting.target.wave)
    setting.target.wave = setting.target.chip->waves.items[chosen.wave];
  return setting;
}

// The option that names the chip has had several names.
static bool choose_lowering(Verifier *verifier, Arena *scratch, Target target) {
  const RouteStep *step = route_of(ROUTE_COMPILE_OP)->steps;
  const char *path = verifier_program(verifier, step->program), *errors = "";
  VEC_FOR (lowering, &verifier->options.hints->verify.lowerings) {
    Strings words =
        step->command(scratch, path, &(RouteSetting){.target = target, .lowering = *lowering});
    VEC_PUSH(scratch, &words, NULL);

    if (!pool_start(verifier->batches.pool, words.items, slice_of(""), NULL))
      return false;
    Finished run = pool_wait(verifier->batches.pool, scratch);
    errors = run.errors;
    verifier->lowering = *lowering;
    if (run.status == 0)
      return true;
  }
  return DIAG_ERROR(verifier->diagnostics, NO_LOCATION,
                    "%s takes none of the known lowerings: %.*s", path, (int)strcspn(errors, "\n"),
                    errors);
}

// What an earlier route has refused, or could not read, goes no further.
static bool is_due(const Trial *trial) {
  VEC_FOR (other, &trial->use->trials)
    if ((*other)->route < trial->route &&
        ((*other)->route == ROUTE_TRANSLATE_OP ? (*other)->reply.kind == REPLY_REFUSED
                                               : (*other)->reply.kind != REPLY_ACCEPTED))
      return false;
  bool is_needed = trial->route != ROUTE_COMPILE_FILE;
  VEC_FOR (call, &trial->calls)
    is_needed |= (*call)->reply.kind == REPLY_REFUSED;
  return is_needed && !trial->is_done;
}

// Asks the next attempt of each trial on these routes.
static void ask_round(Verifier *verifier, RouteKind first, RouteKind last) {
  Arena *scratch = arena_create();
  Map by_setting = {0};
  VEC(Batch *) batches = {0};
  for (size_t i = 0; i < verifier->trials.count && !verifier->batches.has_failed; ++i) {
    const Trial *trial = verifier->trials.items[i];
    if (trial->route < first || trial->route > last || !(verifier->routes >> trial->route & 1) ||
        !is_due(trial))
      continue;
    if (trial->route == ROUTE_COMPILE_OP && !verifier->lowering)
      verifier->batches.has_failed = !choose_lowering(verifier, scratch, trial->target);
    RouteSetting setting = setting_for(verifier, trial);
    const char *key = text_format(scratch, "%d %p %d %d %s", (int)setting.route,
                                  (const void *)setting.target.chip, setting.target.wave,
                                  setting.uses_global_isel, setting.system);
    Batch *batch = map_get(&by_setting, key);
    if (!batch || trial->route == ROUTE_COMPILE_FILE) {
      batch = ARENA_NEW(scratch, Batch);
      batch->subject = arena_copy(verifier->arena, &setting, sizeof setting);
      map_put(scratch, &by_setting, key, batch);
      VEC_PUSH(scratch, &batches, batch);
    }
    VEC_PUSH(scratch, &batch->items, (int)i);
  }
  VEC_FOR (batch, &batches)
    batches_ask(&verifier->batches, **batch);
  arena_destroy(scratch);
}

// Only a stage's first round is long, and shows its progress.
static bool run_stage(Verifier *verifier, RouteKind first, RouteKind last, const char *name) {
  Batches *batches = &verifier->batches;
  for (batches->progress = verifier->options.progress;; batches->progress = (Reporter){0}) {
    ask_round(verifier, first, last);
    if (!batches->asked)
      return !batches->has_failed;
    if (!batches_run(batches, name))
      return false;
  }
}

bool verifier_run(Verifier *verifier) {
  const VerifyOptions *options = &verifier->options;
  for (RouteKind route = 0; verifier->routes >> route; ++route)
    if (missing_program(verifier, route))
      verifier->routes &= ~(1U << route);
  // A symbolized backtrace costs many times the compilation.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", true);
  Pool *pool =
      pool_open(verifier->arena, options->jobs, options->timeout_seconds, verifier->diagnostics);
  verifier->batches = (Batches){verifier->arena, pool, .context = verifier, .start = start_batch,
                                .take = take_batch};
  bool is_done = run_stage(verifier, ROUTE_READ_CALL, ROUTE_READ_OP, "read") &&
                 run_stage(verifier, ROUTE_TRANSLATE_OP, ROUTE_TRANSLATE_OP, "translate") &&
                 run_stage(verifier, ROUTE_COMPILE_CALL, ROUTE_ASSEMBLE, "compile") &&
                 run_stage(verifier, ROUTE_COMPILE_FILE, ROUTE_COMPILE_FILE, "confirm");
  pool_close(pool);
  return is_done;
}
