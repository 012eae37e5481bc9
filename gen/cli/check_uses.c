#include "cli/check_uses.h"

#include "check/uses/use_check.h"
#include "cli/models/load.h"
#include "cli/output/progress.h"
#include "cli/sources.h"
#include "scan/guards.h"
#include "support/file.h"
#include "clang/parse.h"

#include <string.h>
#include <unistd.h>

enum { DEFAULT_PARSE_SECONDS = 50 };

typedef struct {
  UseCheck check;
  Guards *guards;
  FileGuards *file_guards;
  OwnNames own_names;
  CompileFlags flags;
  CompileCommands commands;
  Parsed parsed;
} Checker;

static Guarding guarding(void *context, const Use *use, Target target) {
  return use->is_parsed
             ? (Guarding){LIVE_YES, false}
             : guards_around(((Checker *)context)->file_guards, use->name_span.start, target);
}

static bool project_defines(void *context, const Use *use) {
  return cli_project_defines(&((Checker *)context)->own_names, use);
}

static bool is_wanted(void *context, const Use *use) {
  return name_may_be_faulty(&((Checker *)context)->check, use);
}

static void visit(void *context, const SourceFile *file) {
  Checker *checker = context;
  SourceFile rest = *file;
  if (checker->parsed.parsed.count)
    parse_take_over(&checker->parsed, &rest);
  checker->file_guards = guards_for_file(checker->guards, file);
  check_uses(&checker->check, &rest, guards_targets(checker->file_guards));
}

// The default ones are looked for even in a tree without MLIR, to say that they were not judged.
static bool spell_dialects(Invocation *invocation, const Model *model, const Strings *names,
                           DialectSpellings *spellings) {
  VEC_FOR (name, names) {
    const Dialect *dialect = model_dialect(model, *name);
    const char *usual = text_equal(*name, ROCDL_DIALECT)    ? "ROCDL"
                        : text_equal(*name, AMDGPU_DIALECT) ? AMDGPU_DIALECT
                                                            : NULL;
    if (!dialect && !usual)
      return DIAG_ERROR(invocation->diagnostics, cli_location(invocation, "dialects"),
                        "%s has no MLIR dialect '%s'", model->origin, *name);
    VEC_PUSH(invocation->arena, spellings,
             dialect_spelling(invocation->arena, *name, dialect ? dialect->cpp_namespace : usual));
  }
  return true;
}

// A wave size that the user did not choose is left 0, for each file to say.
static bool read_targets(Invocation *invocation, UseCheck *check) {
  check->wave = cli_wave(invocation);
  if (check->wave < 0 || !cli_targets(invocation, check->model, &check->targets))
    return false;
  Strings names = cli_list(invocation, "target");
  for (size_t i = 0; i < names.count; ++i)
    if (!check->wave && !text_contains_any_case(names.items[i], WAVE_FEATURE))
      check->targets.items[i].wave = 0;
  return true;
}

static bool open_guards(Invocation *invocation, Checker *checker) {
  const Model *model = checker->check.model;
  checker->flags = (CompileFlags){.include_directories = cli_values(invocation, "include"),
                                  .defines = cli_values(invocation, "define")};
  VEC_FOR (folder, &checker->flags.include_directories)
    if (!file_is_directory(*folder))
      diag_warning(invocation->diagnostics, cli_location(invocation, "include"),
                   "the include folder %s does not exist", *folder);
  const char *path = cli_value(invocation, "compile-commands");
  if (path && !compile_commands_read(invocation->arena, path, &model->use_facts.mode_features,
                                     &checker->commands, invocation->diagnostics))
    return false;
  checker->guards = guards_create(invocation->arena, model, checker->flags, checker->commands);
  return true;
}

static bool parse(Invocation *invocation, Checker *checker, const ScanOptions *scan,
                  const Strings *paths) {
  Arena *arena = invocation->arena;
  UseCheck *check = &checker->check;
  Progress progress = progress_start(cli_flag(invocation, "quiet"));
  ParseOptions options = {
      check->model,
      libclang_open(arena, check->model->origin, paths->items[0], invocation->diagnostics),
      scan,
      &checker->commands,
      &checker->flags,
      check->targets,
      check->wave,
      (int)sysconf(_SC_NPROCESSORS_ONLN),
      DEFAULT_PARSE_SECONDS,
      {progress_show, &progress}};
  if (!options.libclang || !cli_count(invocation, "jobs", MOST_JOBS, &options.jobs) ||
      !cli_count(invocation, "timeout", MOST_SECONDS, &options.timeout_seconds))
    return false;
  const LibclangOrigin *origin = libclang_origin(options.libclang);
  if (!origin->can_follow_calls)
    return DIAG_ERROR(invocation->diagnostics, NO_LOCATION,
                      "--parse needs libclang 17 or newer, and found %d; set " LIBCLANG_VARIABLE
                      " to a newer one",
                      origin->major);
  if (!origin->is_of_prefix)
    diag_note(invocation->diagnostics, NO_LOCATION,
              "parsing with libclang %d from %s, which is not that of %s", origin->major,
              origin->library, check->model->origin);
  cli_flush_diagnostics(invocation->diagnostics);
  checker->parsed = parse_paths(arena, &options, paths, invocation->diagnostics);
  VEC_FOR (file, &checker->parsed.unparsed)
    report_unparsed(check, file->path, file->reason);
  return true;
}

bool cli_check_uses(Invocation *invocation, const char *llvm, const Strings *paths,
                    Report *report) {
  Strings dialects = cli_list(invocation, "dialects");
  strings_add_unique(invocation->arena, &dialects, ROCDL_DIALECT);
  strings_add_unique(invocation->arena, &dialects, AMDGPU_DIALECT);
  const Model *model = cli_load_for_uses(invocation, llvm, &dialects);
  ScanOptions options = cli_scan_options(invocation);
  options.is_wanted = is_wanted;
  report->files.arena = invocation->arena;
  options.tally = &report->files;
  Checker checker = {.check = {.arena = invocation->arena,
                               .model = model,
                               .report = report,
                               .recent = recent_create(invocation->arena),
                               .lists_unjudged = cli_flag(invocation, "list-unjudged"),
                               .parses = cli_flag(invocation, "parse"),
                               .project = {&checker, guarding, project_defines}},
                     .own_names = {.invocation = invocation, .options = &options, .paths = paths}};
  if (!model || !spell_dialects(invocation, model, &dialects, &options.dialects) ||
      !read_targets(invocation, &checker.check) || !open_guards(invocation, &checker))
    return false;
  check_user_targets(&checker.check, cli_location(invocation, "target"));
  options.mode_features = model->use_facts.mode_features;
  options.constants = model->constants;
  if (checker.check.parses && !parse(invocation, &checker, &options, paths))
    return false;
  // libclang's uses replace some of a file's own, which takes them all at once.
  options.takes_batches = !checker.parsed.parsed.count;
  // A file that cannot be read leaves an error, and so status 2; the others are still reported.
  scan_paths(&options, paths, visit, &checker, invocation->diagnostics);
  VEC_FOR (file, &checker.parsed.files)
    check_uses(&checker.check, *file, (TargetHints){0});
  check_uses_finish(&checker.check);
  return true;
}
