// Chooses what to ask of each use, and turns faults into findings.
#include "check/uses/use_check.h"

#include "support/file.h"
#include "support/suggest.h"

static void release_recent(void *recent) {
  arena_destroy(((Recent *)recent)->arena);
}

Recent *recent_create(Arena *arena) {
  Recent *recent = ARENA_NEW(arena, Recent);
  recent->arena = arena_create();
  arena_adopt_memory(arena, recent, release_recent);
  return recent;
}

static void forget_if_large(Recent *recent) {
  enum { LARGEST_SIZE = 1024 * 1024 };
  if (arena_size(recent->arena) > LARGEST_SIZE) {
    release_recent(recent);
    *recent = (Recent){.arena = arena_create()};
  }
}

static const char *kept(UseCheck *check, const char *text) {
  if (!text)
    return NULL;
  const char *copy = map_get(&check->recent->texts, text);
  if (!copy) {
    copy = text_copy(check->arena, text, strlen(text));
    map_put(check->recent->arena, &check->recent->texts, copy, copy);
  }
  return copy;
}

static Finding *add_finding(UseCheck *check, UseRule id, const char *subject, Location location,
                            const char *detail, const char *message) {
  const Rule *rule = &use_rules.rules[id];
  location.file = kept(check, location.file);
  subject = kept(check, subject);
  return report_add(check->arena, check->report,
                    (Finding){rule->name, rule->severity, .subject = subject, .location = location,
                              .message = kept(check, message), .detail = kept(check, detail),
                              .group = id == RULE_LACKING ? subject : rule->name});
}

void report_at(UseCheck *check, UseRule rule, const char *subject, Location location,
               const char *message) {
  add_finding(check, rule, subject, location, NULL, message);
}

static const char *silence_key(Arena *arena, int line, const char *rule) {
  return text_format(arena, "%d %s", line, rule);
}

static bool is_silenced(const Judge *judge, UseRule rule) {
  return judge->silences->count &&
         map_get(judge->silences,
                 silence_key(judge->arena, judge->use->line, use_rules.rules[rule].name));
}

static bool is_repeated(const Judge *judge, UseRule rule, const char *detail) {
  UseCheck *check = judge->check;
  const char *key =
      text_format(check->arena, "%s:%d:%d %s %d %s", judge->file->path, judge->use->line,
                  judge->use->column, judge->subject, (int)rule, detail ? detail : "");
  bool is_known = map_get(&check->parsed_findings, key);
  map_put(check->arena, &check->parsed_findings, key, key);
  return is_known;
}

void report_live_use(const Judge *judge, UseRule rule, Liveness liveness, const char *detail,
                     const char *message) {
  const Use *use = judge->use;
  const ProjectQuestions *project = &judge->check->project;
  bool is_dormant = liveness == LIVE_MAYBE && use_rules.rules[rule].severity == SEVERITY_ERROR;
  UseRule reported = is_dormant ? RULE_DORMANT : rule;
  // No project replaces a builtin or an intrinsic that LLVM has.
  bool may_be_own = use->dialect || rule == RULE_UNKNOWN_NAME;
  if (liveness == LIVE_NO || is_silenced(judge, rule) || is_silenced(judge, reported) ||
      (rule == RULE_IMMEDIATE_IGNORED && is_silenced(judge, RULE_IMMEDIATE)))
    return;
  if (may_be_own && project->project_defines(project->context, use)) {
    ++judge->check->own_names;
    return;
  }
  if (use->is_parsed && is_repeated(judge, reported, detail))
    return;
  if (use->chain)
    message = text_format(judge->arena, "%s; reached from %s", message, use->chain);
  Finding *finding =
      add_finding(judge->check, reported, judge->subject,
                  (Location){judge->file->path, use->line, use->column}, detail, message);
  finding->width = (int)(use->name_span.end - use->name_span.start);
}

// On any of its targets, or on any chip at all when it has none.
static Liveness liveness_anywhere(const Judge *judge) {
  const ProjectQuestions *project = &judge->check->project;
  if (judge->use->check_lines.count)
    return LIVE_YES;
  // Beside code, a declaration that no call uses is a harmless leftover. Alone it is an interface.
  bool has_code = judge->file->called.count || judge->file->language == LANGUAGE_MIR;
  if (judge->file->language != LANGUAGE_C)
    return judge->use->form == FORM_DECLARATION && has_code ? LIVE_MAYBE : LIVE_YES;
  Targets targets = {0};
  VEC_FOR (each, &judge->targets)
    VEC_PUSH(judge->arena, &targets, each->target);
  if (!targets.count)
    VEC_FOR (chip, &judge->model->chips)
      VEC_FOR (wave, &(*chip)->waves)
        if ((*chip)->in_llvm)
          VEC_PUSH(judge->arena, &targets, (Target){*chip, *wave});
  Liveness most = LIVE_NO;
  for (size_t i = 0; i < targets.count && most != LIVE_YES; ++i) {
    Liveness liveness = project->guarding(project->context, judge->use, targets.items[i]).liveness;
    most = liveness > most ? liveness : most;
  }
  return most;
}

void report_use(const Judge *judge, UseRule rule, const char *detail, const char *format, ...) {
  Buffer message = {.arena = judge->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&message, format, arguments);
  va_end(arguments);
  report_live_use(judge, rule, liveness_anywhere(judge), detail, buffer_text(&message));
}

void report_unconfirmed(const Judge *judge, UseRule rule, const char *detail, const char *message,
                        const char *doubt) {
  if (!is_silenced(judge, rule))
    report_use(judge, RULE_UNCONFIRMED, detail, "%s; %s", message, doubt);
}

void report_lacking(const Judge *judge, const char *detail, const char *message,
                    const char *doubt) {
  if (!is_silenced(judge, RULE_TARGET) && !is_silenced(judge, RULE_DORMANT))
    report_live_use(judge, RULE_LACKING, LIVE_YES, detail,
                    doubt ? text_format(judge->arena, "%s; %s", message, doubt) : message);
}

static Map read_silences(UseCheck *check, const SourceFile *file) {
  Map silences = {0};
  VEC_FOR (silence, &file->silences) {
    map_put(file->arena, &silences, silence_key(file->arena, silence->line, silence->rule),
            silence);
    if (rule_find(silence->rule, NULL) || (file->uses.count && file->uses.items->is_parsed))
      continue;
    Strings names = rule_names(file->arena);
    const char *message = *silence->rule
                              ? text_format(file->arena, "there is no rule '%s'%s", silence->rule,
                                            suggest_hint(file->arena, silence->rule, &names))
                              : "the comment names no rule to ignore";
    report_at(check, RULE_SILENCE, silence->rule, (Location){file->path, silence->comment_line, 0},
              message);
  }
  return silences;
}

static void judge_use(Judge *judge) {
  const Use *use = judge->use;
  if (use->kind == USE_OP_PARAMETER)
    return;
  if (use->kind == USE_INTRINSIC || use->kind == USE_INTRINSIC_ENUM)
    judge_intrinsic(judge);
  else if (use->kind == USE_BUILTIN && judge->model->has_builtins)
    judge_builtin(judge);
  else if (use->kind == USE_BUILTIN)
    judge->check->without_clang += !use->tentative;
  else if (model_dialect(judge->model, use->dialect->name))
    (use->kind == USE_BINDING ? judge_binding : judge_op)(judge);
  else
    judge->check->without_mlir += !use->tentative;
}

static bool is_left_out_on(const Judge *judge, Target target) {
  const ProjectQuestions *project = &judge->check->project;
  return project->guarding(project->context, judge->use, target).liveness == LIVE_NO;
}

static void note_examined(const Judge *judge, const char *absolute_path) {
  Arena *arena = judge->check->arena;
  MapEntry *entry =
      map_entry_copied(arena, judge->check->report->examined,
                       slice_of(report_examined_key(judge->arena, absolute_path, judge->subject)));
  Examined *examined = entry->value = entry->value ? entry->value : ARENA_NEW(arena, Examined);
  examined->is_partial |= judge->use->reach == REACH_ON_DEMAND;
  VEC_FOR (each, &judge->targets) {
    bool is_known = false;
    VEC_FOR (known, &examined->targets)
      is_known |= known->chip == each->target.chip && known->wave == each->target.wave;
    if (!is_known)
      VEC_PUSH(arena, &examined->targets, each->target);
    examined->is_partial |= is_left_out_on(judge, each->target);
  }
}

static void judge_batch(Judge judge, const Uses *uses, const TargetHints *file_targets) {
  forget_if_large(judge.check->recent);
  judge.arena = arena_create();
  const TargetHints *latest = NULL;
  const char *examined_path =
      judge.check->report->examined ? path_absolute(judge.arena, judge.file->path) : NULL;
  VEC_FOR (use, uses) {
    if (use->negated)
      continue;
    const TargetHints *hints = use->targets.count ? &use->targets : file_targets;
    if (!latest || latest->items != hints->items) {
      judge.targets = targets_of_use(&judge, latest = hints);
      if (!use->is_parsed)
        judge_chip_names(&judge, hints);
    }
    judge.use = use;
    judge.subject = use->name;
    judge_use(&judge);
    if (examined_path)
      note_examined(&judge, examined_path);
  }
  arena_destroy(judge.arena);
}

void check_uses(UseCheck *check, const SourceFile *file, TargetHints file_targets) {
  Map silences = read_silences(check, file), absent = {0}, chip_names = {0};
  Judge judge = {.check = check,
                 .model = check->model,
                 .file = file,
                 .silences = &silences,
                 .chip_names = &chip_names,
                 .absent = &absent};
  for (Uses uses = file->uses; uses.count; uses = source_file_next_uses(file))
    judge_batch(judge, &uses, &file_targets);
}

void report_unparsed(UseCheck *check, const char *path, const char *reason) {
  report_at(check, RULE_UNPARSED, path, (Location){.file = path},
            text_format(check->arena, "%s was not parsed, and got only the quick check: %s", path,
                        reason));
}

static void skip(UseCheck *check, UseRule rule, size_t count, const char *what, const char *why) {
  if (count)
    VEC_PUSH(check->arena, &check->report->skipped,
             (SkippedRule){use_rules.rules[rule].name,
                           text_format(check->arena, "%zu %s%s not judged: %s", count, what,
                                       count == 1 ? " was" : "s were", why)});
}

void check_uses_finish(UseCheck *check) {
  Strings *idle = &check->report->idle_rules;
  if (!check->lists_unjudged)
    VEC_PUSH(check->arena, idle, use_rules.rules[RULE_NOT_JUDGED].name);
  if (!check->parses) {
    VEC_PUSH(check->arena, idle, use_rules.rules[RULE_CONVERSION].name);
    VEC_PUSH(check->arena, idle, use_rules.rules[RULE_UNPARSED].name);
  }
  check->report->has_coverage = true;
  skip(check, RULE_UNKNOWN_NAME, check->own_names, "name", "the project defines the same name");
  skip(check, RULE_UNKNOWN_NAME, check->adaptive, "name",
       "`try` or `hasattr` guards it, or a later star import may replace it");
  skip(check, RULE_UNKNOWN_NAME, check->without_clang, "builtin", "this LLVM has no Clang");
  skip(check, RULE_UNKNOWN_NAME, check->without_mlir, "op", "this LLVM has no MLIR");
  skip(check, RULE_TARGET, check->report->coverage.unjudged[UNJUDGED_NO_CHIP], "call",
       "neither the file nor --target names a chip");
}
