// Chooses what to ask of each site, and turns faults into findings.
#include "check/uses/use_check.h"

#include "support/file.h"
#include "support/suggest.h"

static const char *kept(UseCheck *check, const char *text) {
  return text ? map_intern(check->arena, &check->texts, slice_of(text)) : NULL;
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
  const Map *silences = &judge->check->file.silences;
  const AsmInstruction *instruction = judge->site->instruction;
  const char *name = use_rules.rules[rule].name;
  return silences->count &&
         (map_get(silences, silence_key(judge->arena, judge->site->line, name)) ||
          (instruction &&
           map_get(silences, silence_key(judge->arena, instruction->statement_line, name))));
}

static bool is_repeated(const Judge *judge, UseRule rule, const char *detail) {
  UseCheck *check = judge->check;
  const char *key =
      text_format(check->arena, "%s:%d:%d %s %d %s", judge->site->file->path, judge->site->line,
                  judge->site->column, judge->subject, (int)rule, detail ? detail : "");
  bool is_known = map_get(&check->parsed_findings, key);
  map_put(check->arena, &check->parsed_findings, key, key);
  return is_known;
}

void report_live_site(const Judge *judge, UseRule rule, Liveness liveness, const char *detail,
                      const char *message) {
  const Site *site = judge->site;
  bool is_dormant = liveness == LIVE_MAYBE && use_rules.rules[rule].severity == SEVERITY_ERROR;
  UseRule reported = is_dormant ? RULE_DORMANT : rule;
  judge->verification->has_fault |=
      use_rules.rules[rule].severity == SEVERITY_ERROR && rule != RULE_TARGET;
  // No project replaces a builtin or an intrinsic that LLVM has.
  bool may_be_own = site->dialect || rule == RULE_UNKNOWN_NAME || rule == RULE_DROPPED_MACRO;
  if (liveness == LIVE_NO || is_silenced(judge, rule) || is_silenced(judge, reported) ||
      (rule == RULE_IMMEDIATE_IGNORED && is_silenced(judge, RULE_IMMEDIATE)))
    return;
  if (may_be_own && project_defines(judge->check->own_names, site)) {
    ++judge->check->with_own_name;
    return;
  }
  if (site->parsed && is_repeated(judge, reported, detail))
    return;
  if (site->parsed && site->parsed->chain)
    message = text_format(judge->arena, "%s; reached from %s", message, site->parsed->chain);
  Finding *finding =
      add_finding(judge->check, reported, judge->subject,
                  (Location){judge->site->file->path, site->line, site->column}, detail, message);
  finding->width = (int)(site->name_span.end - site->name_span.start);
  // Nothing mends the suffix in a FileCheck line, which then cannot match.
  if (rule == RULE_SUFFIX && site->pattern)
    finding->severity = SEVERITY_WARNING;
}

static void report_formatted(const Judge *judge, Tool tool, UseRule rule, const char *detail,
                             const char *format, va_list arguments) {
  Buffer message = {.arena = judge->arena};
  buffer_vprintf(&message, format, arguments);
  report_live_site(judge, rule, fault_liveness(judge, NULL, tool), detail, buffer_text(&message));
}

void report_fault(const Judge *judge, Tool tool, UseRule rule, const char *detail,
                  const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_formatted(judge, tool, rule, detail, format, arguments);
  va_end(arguments);
}

void report_site(const Judge *judge, UseRule rule, const char *detail, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_formatted(judge, TOOL_PARSER, rule, detail, format, arguments);
  va_end(arguments);
}

void report_unconfirmed(const Judge *judge, UseRule rule, const char *detail, const char *message,
                        const char *doubt) {
  if (!is_silenced(judge, rule))
    report_site(judge, RULE_UNCONFIRMED, detail, "%s; %s", message, doubt);
}

void report_lacking(const Judge *judge, const char *detail, const char *message,
                    const char *doubt) {
  if (!is_silenced(judge, RULE_TARGET) && !is_silenced(judge, RULE_DORMANT))
    report_live_site(judge, RULE_LACKING, LIVE_YES, detail,
                     doubt ? text_format(judge->arena, "%s; %s", message, doubt) : message);
}

static void judge_site(Judge *judge) {
  const Site *site = judge->site;
  if (site->kind == SITE_OP_PARAMETER)
    return;
  if (site->kind == SITE_INSTRUCTION)
    judge_instruction(judge);
  else if (site->kind == SITE_MACRO)
    judge_macro(judge);
  else if (site->form == FORM_LABEL_CALL)
    judge_label_call(judge);
  else if (site->kind == SITE_INTRINSIC || site->kind == SITE_INTRINSIC_ENUM)
    judge_intrinsic(judge);
  else if (site->kind == SITE_BUILTIN && judge->model->has_builtins)
    judge_builtin(judge);
  else if (site->kind == SITE_BUILTIN)
    judge->check->without_clang += !site->is_tentative;
  else if (model_dialect(judge->model, site->dialect->name))
    (site->kind == SITE_BINDING ? judge_binding : judge_op)(judge);
  else
    judge->check->without_mlir += !site->is_tentative;
}

static void note_examined(const Judge *judge, const char *absolute_path) {
  Arena *arena = judge->check->arena;
  MapEntry *entry =
      map_entry_copied(arena, judge->check->report->examined,
                       slice_of(report_examined_key(judge->arena, absolute_path, judge->subject)));
  Examined *examined = entry->value = entry->value ? entry->value : ARENA_NEW(arena, Examined);
  examined->is_partial |= judge->site->reach == REACH_ON_DEMAND;
  VEC_FOR (each, &judge->site->targets) {
    bool is_known = false;
    VEC_FOR (known, &examined->targets)
      is_known |= known->chip == each->target.chip && known->wave == each->target.wave;
    if (!is_known)
      VEC_PUSH(arena, &examined->targets, each->target);
    examined->is_partial |= site_guarding(judge->site, each->target).liveness == LIVE_NO;
  }
}

static void begin_file(void *context, const SourceFile *file) {
  UseCheck *check = context;
  check->file = (FileNotes){
      .absolute_path = check->report->examined ? path_absolute(file->arena, file->path) : NULL};
  Silences silences = source_silences(file);
  VEC_FOR (silence, &silences) {
    map_put(file->arena, &check->file.silences,
            silence_key(file->arena, silence->line, silence->rule), silence);
    if (rule_find(silence->rule, NULL) || file->is_only_reached)
      continue;
    Strings names = rule_names(file->arena);
    const char *message = *silence->rule
                              ? text_format(file->arena, "there is no rule '%s'%s", silence->rule,
                                            suggest_hint(file->arena, silence->rule, &names))
                              : "the comment names no rule to ignore";
    report_at(check, RULE_SILENCE, silence->rule, (Location){file->path, silence->comment_line, 0},
              message);
  }
}

static void visit(void *context, Arena *scratch, const Site *site) {
  UseCheck *check = context;
  if (site->is_negated)
    return;
  Judge judge = {scratch,
                 check,
                 check->model,
                 site,
                 site->name,
                 .verification = &(Verification){.first_finding = check->report->findings.count}};
  // llvm.assume and the like are in the code of every architecture.
  if (!site->parsed &&
      (site->kind != SITE_INTRINSIC || text_starts_with(site->name, AMDGCN_PREFIX)))
    judge_chip_names(&judge);
  judge_site(&judge);
  verify_if_unasked(&judge);
  if (check->file.absolute_path)
    note_examined(&judge, check->file.absolute_path);
}

SiteVisitor use_check_visitor(UseCheck *check) {
  return (SiteVisitor){check, begin_file, visit, NULL};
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
  if (!check->verifier)
    VEC_PUSH(check->arena, idle, use_rules.rules[RULE_REFUSED].name);
  if (!check->parses) {
    VEC_PUSH(check->arena, idle, use_rules.rules[RULE_CONVERSION].name);
    VEC_PUSH(check->arena, idle, use_rules.rules[RULE_UNPARSED].name);
  }
  check->report->has_coverage = true;
  skip(check, RULE_UNKNOWN_NAME, check->with_own_name, "name", "the project defines the same name");
  skip(check, RULE_UNKNOWN_NAME, check->with_fallback, "name",
       "`try` or `hasattr` guards it, or a later star import may replace it");
  skip(check, RULE_UNKNOWN_NAME, check->without_clang, "builtin", "this LLVM has no Clang");
  skip(check, RULE_UNKNOWN_NAME, check->without_mlir, "op", "this LLVM has no MLIR");
  skip(check, RULE_TARGET, check->report->coverage.unjudged[UNJUDGED_NO_CHIP], "call",
       "neither the file nor --target names a chip");
}
