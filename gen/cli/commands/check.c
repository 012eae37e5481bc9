// rocdl-bindgen check
#include "check/baseline.h"
#include "check/tree/tree_check.h"
#include "cli/check_uses.h"
#include "cli/models/load.h"
#include "cli/sources.h"
#include "read/built_files.h"
#include "read/tree.h"
#include "report/report.h"
#include "report/wording.h"
#include "support/file.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// `build` is null when the built files are the tree's own.
static bool read_built(Invocation *invocation, const char *llvm, const char *build,
                       BuiltFiles *built) {
  Arena *arena = invocation->arena;
  if (build && !file_is_directory(build))
    return DIAG_ERROR(invocation->diagnostics, NO_LOCATION, "--build: there is no folder %s",
                      build);
  const char *directory = build ? build : llvm;
  if (!cli_flag(invocation, "header"))
    built->header.absence = "it runs only under --header";
  return read_built_conversions(arena, directory, &built->conversions, invocation->diagnostics) &&
         (built->header.absence ||
          read_built_header(arena, directory, &built->header, invocation->diagnostics));
}

static bool check_tree_of(Invocation *invocation, const char *llvm, const char *build,
                          Report *report) {
  const Model *model = cli_load_model(invocation, llvm, LOAD_CORE);
  BuiltFiles built = {0};
  if (!model || !read_built(invocation, llvm, build, &built))
    return false;
  check_tree(model, &built, &invocation->config.rules, report);
  return true;
}

static bool find(Invocation *invocation, const CheckedLlvm *llvm, const Strings *paths,
                 Report *report) {
  bool done = paths->count ? cli_check_uses(invocation, llvm, paths, report)
                           : check_tree_of(invocation, llvm->name, llvm->build, report);
  rules_finish_report(&invocation->config.rules, report);
  return done;
}

static bool apply_baseline(Invocation *invocation, const char *path, const Strings *paths,
                           Baseline *baseline, Report *report) {
  *baseline = baseline_create(invocation->arena, path);
  BaselineScope scope = {paths, &invocation->config.rules, report};
  bool updating = cli_flag(invocation, "update-baseline");
  // `touch` and `mktemp` leave an empty file, which holds nothing to keep.
  struct stat status;
  bool is_new = stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size;
  if ((!updating || !is_new) && !baseline_read(baseline, path, invocation->diagnostics)) {
    if (!path_resolve(invocation->arena, path))
      diag_note(invocation->diagnostics, NO_LOCATION, "--update-baseline writes a new baseline");
    return false;
  }
  if (updating && !invocation->diagnostics->error_count)
    baseline_update(baseline, &scope);
  baseline_apply(baseline, report);
  baseline_report_stale(baseline, &scope, report);
  rules_finish_report(scope.settings, report);
  return true;
}

// After an error, findings may be missing, and their entries would be lost.
static void save_baseline(Invocation *invocation, const char *path, Baseline *baseline) {
  if (invocation->diagnostics->error_count)
    diag_note(invocation->diagnostics, NO_LOCATION, "%s is not updated, since the check failed",
              path);
  else if (baseline_write(baseline, path, invocation->diagnostics))
    fprintf(stderr, "%s: %zu findings accepted\n", printable_text(invocation->arena, path),
            baseline->entries.count);
}

// A name that is no LLVM by itself is a revision of the checkout being checked.
static const char *older_name(Arena *arena, const char *llvm, const char *older) {
  bool is_revision = !path_resolve(arena, older) && !tree_revision_separator(arena, older) &&
                     path_resolve(arena, path_join(arena, llvm, ".git"));
  return is_revision ? text_format(arena, "%s@%s", llvm, older) : older;
}

static bool verifies(const Invocation *invocation) {
  return !cli_flag(invocation, "no-verify") &&
         (cli_flag(invocation, "verify") || invocation->config.verifies);
}

static bool leave_out_older(Invocation *invocation, const char *llvm, const Strings *paths,
                            Report *report) {
  Report older = {0};
  // A revision has no programs, and then all that they say of the newer LLVM counts as new.
  bool has_programs = file_is_directory(path_join(invocation->arena, llvm, "bin"));
  if (!find(invocation, &(CheckedLlvm){llvm, .verifies = has_programs && verifies(invocation)},
            paths, &older))
    return false;
  Baseline baseline = baseline_create(invocation->arena, ".");
  baseline_update(&baseline, &(BaselineScope){paths, &invocation->config.rules, &older});
  baseline_apply(&baseline, report);
  return true;
}

static void print(Invocation *invocation, const char *llvm, const Report *report) {
  const char *format = cli_value(invocation, "format");
  if (text_equal(format, "json"))
    write_findings_json(stdout, report);
  else if (text_equal(format, "sarif"))
    write_findings_sarif(stdout, invocation->arena, report, llvm, invocation->diagnostics);
  else if (text_equal(format, "github"))
    write_findings_github(stdout, stderr, report);
  else
    write_findings_text(
        stdout, invocation->arena, report,
        (TextStyle){!cli_flag(invocation, "no-group"), cli_wants_colour(STDOUT_FILENO)});
}

// A job that uploads SARIF needs a log that says that the run failed.
static void report_failure(Invocation *invocation) {
  if (text_equal(cli_value(invocation, "format"), "sarif"))
    write_findings_sarif(stdout, invocation->arena, NULL, NULL, invocation->diagnostics);
}

static ExitStatus verdict(const Invocation *invocation, const Strings *paths,
                          const Report *report) {
  Severity failing =
      text_equal(cli_value(invocation, "fail-on"), "warning") ? SEVERITY_WARNING : SEVERITY_ERROR;
  VEC_FOR (finding, &report->findings)
    if (finding->severity >= failing)
      return EXIT_FINDINGS;
  return failing == SEVERITY_WARNING && cli_misses_sources(invocation, paths, &report->files)
             ? EXIT_FINDINGS
             : EXIT_FINE;
}

// `check llvm-project` would pass, although the tree was not what it checked.
static void note_trees_among(Invocation *invocation, const Strings *paths) {
  VEC_FOR (path, paths)
    if (file_is_regular(path_join(invocation->arena, *path, "llvm/include/" INTRINSICS_ROOT)))
      diag_note(invocation->diagnostics, NO_LOCATION,
                "only the uses in %s are checked; to check that LLVM against itself, name it with "
                "--llvm and give no PATH",
                *path);
}

// Returns EXIT_CANNOT_RUN only if it has printed no report.
static ExitStatus check(Invocation *invocation) {
  const char *baseline =
      cli_flag(invocation, "no-baseline") ? NULL : cli_value(invocation, "baseline");
  const char *older = cli_value(invocation, "against");
  Strings paths = invocation->operands;
  if (cli_flag(invocation, "tree") && paths.count)
    return cli_usage_error(invocation, "--tree takes no PATH; name the tree with --llvm");
  if (cli_flag(invocation, "update-baseline") && !baseline)
    return cli_usage_error(invocation,
                           "--update-baseline needs --baseline FILE, or 'baseline' in %s",
                           CONFIG_FILE_NAME);
  if (!paths.count && !cli_flag(invocation, "tree"))
    paths = invocation->config.sources;
  if (!rule_settings_check(&invocation->config.rules, invocation->diagnostics))
    return EXIT_CANNOT_RUN;
  if (!cli_flag(invocation, "llvm"))
    note_trees_among(invocation, &invocation->operands);

  const char *llvm = cli_llvm_name(invocation);
  Report report = {.examined = baseline ? ARENA_NEW(invocation->arena, Map) : NULL};
  Baseline accepted = {0};
  if (!find(invocation, &(CheckedLlvm){llvm, cli_value(invocation, "build"), verifies(invocation)},
            &paths, &report) ||
      (baseline && !apply_baseline(invocation, baseline, &paths, &accepted, &report)) ||
      (older &&
       !leave_out_older(invocation, older_name(invocation->arena, llvm, older), &paths, &report)))
    return EXIT_CANNOT_RUN;
  cli_report_unread(invocation, &paths, &report.files);
  if (cli_flag(invocation, "update-baseline"))
    save_baseline(invocation, baseline, &accepted);
  cli_flush_diagnostics(invocation->diagnostics);
  print(invocation, llvm, &report);
  return verdict(invocation, &paths, &report);
}

static ExitStatus run(Invocation *invocation) {
  ExitStatus status = check(invocation);
  if (status == EXIT_CANNOT_RUN)
    report_failure(invocation);
  return status;
}

const Command command_check = {
    .name = "check",
    .summary = "Check an LLVM tree against itself, or the uses in your sources",
    .operands = "[PATH...]",
    .most_operands = ANY_NUMBER,
    .description = "Without PATH, checks an LLVM's ROCDL ops and Clang builtins against its "
                   "intrinsics; the tree need not be built.\n"
                   "With PATH, or with sources in the config file, checks the uses in those files "
                   "and folders. `rocdl-bindgen rules` lists what is looked for.",
    .example = "rocdl-bindgen check --llvm llvm-project --against llvm-project@main",
    .options =
        (const Option[]){
            OPTION_LLVM,
            OPTIONS_OF_USES,
            {"parse", 0, NULL, NULL, "Parse C, HIP and OpenCL with libclang, and follow templates"},
            {"verify", 0, NULL, NULL,
             "Put each use to that LLVM's own opt, llc, mlir-opt, clang or llvm-mc"},
            {"no-verify", 0, NULL, NULL, "Do not, although the config file says so"},
            {"jobs", 'j', "N", NULL,
             "Parse or verify in this many processes; else one for each processor"},
            {"timeout", 0, "SECONDS", NULL,
             "Give up on a process after this long (default: 50 to parse, 20 to verify)"},
            {"quiet", 'q', NULL, NULL, "Show no progress"},
            {"only-sources", 0, NULL, NULL,
             "Pass over each PATH that is excluded or is no source file, as a hook must"},
            {"tree", 0, NULL, NULL, "Check the tree, although the config file has sources"},
            {"build", 0, "DIR", NULL,
             "Where the tree was built: its files are compared with the tree, and --verify runs "
             "its programs"},
            {"header", 0, NULL, NULL, "Also compare the built IntrinsicsAMDGPU.h; needs libclang"},
            {"against", 0, "LLVM", NULL,
             "Leave out the findings that this older LLVM or revision gives too"},
            {"baseline", 0, "FILE", NULL, "Leave out the findings that this file accepts"},
            {"update-baseline", 0, NULL, NULL,
             "Accept today's findings, by writing them to that file"},
            {"no-baseline", 0, NULL, NULL, "Ignore the config file's baseline"},
            {"fail-on", 0, "SEVERITY", "error|warning",
             "The least severity that makes the status 1"},
            {"format", 0, "FORMAT", "text|json|sarif|github", "How to report"},
            {"list-unjudged", 0, NULL, NULL,
             "Add a note for each call that was not judged for the chip"},
            {"no-group", 0, NULL, NULL, "In text, print each of several identical findings"},
            OPTIONS_OF_PROJECT,
            {0}},
    .run = run,
    .report_failure = report_failure,
};
