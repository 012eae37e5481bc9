#include "cli/check_uses.h"

#include "check/uses/use_check.h"
#include "cli/models/load.h"
#include "cli/output/progress.h"
#include "cli/sources.h"
#include "cli/verifier.h"
#include "support/file.h"
#include "clang/parse.h"

#include <string.h>
#include <unistd.h>

enum { DEFAULT_PARSE_SECONDS = 50 };

// The default ones are looked for even in a tree without MLIR, to say that they were not judged.
static bool spell_dialects(Invocation *invocation, const Model *model, const Strings *names,
                           ScanOptions *options) {
  VEC_FOR (dialect, &model->dialects)
    if (!strings_contain(names, (*dialect)->name))
      VEC_PUSH(invocation->arena, &options->text_dialects,
               (DialectSpelling){.name = (*dialect)->name});
  VEC_FOR (name, names) {
    if (text_equal(*name, ALL_DIALECTS))
      continue;
    const Dialect *dialect = model_dialect(model, *name);
    const char *usual = text_equal(*name, ROCDL_DIALECT)    ? "ROCDL"
                        : text_equal(*name, AMDGPU_DIALECT) ? AMDGPU_DIALECT
                                                            : NULL;
    if (!dialect && !usual)
      return DIAG_ERROR(invocation->diagnostics, cli_location(invocation, "dialects"),
                        "%s has no MLIR dialect '%s'", model->origin, *name);
    VEC_PUSH(invocation->arena, &options->dialects,
             dialect_spelling(invocation->arena, *name, dialect ? dialect->cpp_namespace : usual));
  }
  return true;
}

// A wave size that the user did not choose is left 0, for each file to say.
static bool read_request(Invocation *invocation, const Model *model, TargetRequest *request) {
  *request = (TargetRequest){&model->chips, .wave = cli_wave(invocation)};
  if (request->wave < 0 || !cli_targets(invocation, model, &request->targets))
    return false;
  Strings names = cli_list(invocation, "target");
  for (size_t i = 0; i < names.count; ++i)
    if (!request->wave && !text_contains_any_case(names.items[i], WAVE_FEATURE))
      request->targets.items[i].wave = 0;
  return true;
}

static bool open_guards(Invocation *invocation, const CompileFlags *flags, ScanOptions *options) {
  const Model *model = options->catalog->model;
  VEC_FOR (folder, &flags->include_directories)
    if (!file_is_directory(*folder))
      diag_warning(invocation->diagnostics, cli_location(invocation, "include"),
                   "the include folder %s does not exist", *folder);
  const char *path = cli_value(invocation, "compile-commands");
  if (path && !compile_commands_read(invocation->arena, path, &model->use_facts.mode_features,
                                     &options->commands, invocation->diagnostics))
    return false;
  options->guards = guards_create(invocation->arena, model, *flags, options->commands);
  return true;
}

static bool parse(Invocation *invocation, UseCheck *check, const CompileFlags *flags,
                  ScanOptions *scan, const Strings *paths) {
  Arena *arena = invocation->arena;
  Progress progress = progress_start(cli_flag(invocation, "quiet"));
  ParseOptions options = {
      check->model,
      libclang_open(arena, check->model->origin, paths->items[0], invocation->diagnostics),
      scan,
      flags,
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
  Parsed parsed = parse_paths(arena, &options, paths, invocation->diagnostics);
  scan->parsed = parsed.files;
  VEC_FOR (file, &parsed.unparsed)
    report_unparsed(check, file->path, file->reason);
  return true;
}

// A first scan, whose findings are dropped, notes what is to be asked.
static bool verify(Invocation *invocation, const char *build, UseCheck *check, ScanOptions options,
                   const Strings *paths) {
  Progress progress;
  check->verifier = cli_verifier(invocation, check->model, build, false, &progress);
  if (!check->verifier)
    return false;
  UseCheck first = *check;
  first.arena = arena_create();
  first.report = &(Report){0};
  options.walk.tally = NULL;
  SiteVisitor visitor = use_check_visitor(&first);
  scan_paths(&options, paths, &visitor, &(Diagnostics){.arena = first.arena});
  arena_destroy(first.arena);
  const char *missing = verifier_missing_program(check->verifier);
  if (missing)
    return DIAG_ERROR(invocation->diagnostics, NO_LOCATION,
                      "--verify needs %s, and %s has no bin/%s; build it, or name the folder that "
                      "has it with --build",
                      missing, build ? build : check->model->origin, missing);
  cli_flush_diagnostics(invocation->diagnostics);
  return verifier_run(check->verifier);
}

bool cli_check_uses(Invocation *invocation, const CheckedLlvm *llvm, const Strings *paths,
                    Report *report) {
  Strings dialects = cli_list(invocation, "dialects");
  strings_add_unique(invocation->arena, &dialects, ROCDL_DIALECT);
  strings_add_unique(invocation->arena, &dialects, AMDGPU_DIALECT);
  const Model *model = cli_load_for_uses(invocation, llvm->name, &dialects);
  report->files.arena = invocation->arena;
  ScanOptions options = {PURPOSE_CHECK, cli_walk_options(invocation, &report->files),
                         .catalog = &(Catalog){invocation->arena, .model = model}};
  CompileFlags flags = {.include_directories = cli_values(invocation, "include"),
                        .defines = cli_values(invocation, "define")};
  if (!model || !spell_dialects(invocation, model, &dialects, &options) ||
      !read_request(invocation, model, &options.request) ||
      !open_guards(invocation, &flags, &options))
    return false;
  OwnNames own_names = cli_own_names(invocation, &options, paths);
  UseCheck check = {invocation->arena,
                    model,
                    report,
                    &options.request,
                    &own_names,
                    .lists_unjudged = cli_flag(invocation, "list-unjudged"),
                    .parses = cli_flag(invocation, "parse")};
  check_user_targets(&check, cli_location(invocation, "target"));
  if (check.parses && !parse(invocation, &check, &flags, &options, paths))
    return false;
  if (llvm->verifies && !verify(invocation, llvm->build, &check, options, paths))
    return false;
  report->coverage.is_verified = llvm->verifies;
  // A file that cannot be read leaves an error, and so status 2; the others are still reported.
  SiteVisitor visitor = use_check_visitor(&check);
  scan_paths(&options, paths, &visitor, invocation->diagnostics);
  check_uses_finish(&check);
  return true;
}
