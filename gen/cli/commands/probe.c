// rocdl-bindgen probe
#include "probe/probe.h"
#include "cli/models/load.h"
#include "cli/models/lookup.h"
#include "cli/output/progress.h"
#include "support/file.h"
#include "support/file_batch.h"

#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_TIMEOUT = 10, EXAMPLE_COUNT = 3 };

// Never one from PATH, which would answer for another LLVM.
static const char *find_llc(Invocation *invocation, const char *llvm) {
  static const char *const places[] = {"bin/llc", "build/bin/llc"};
  if (cli_value(invocation, "llc"))
    return cli_value(invocation, "llc");
  for (size_t i = 0; i < COUNT_OF(places); ++i)
    if (file_is_regular(path_join(invocation->arena, llvm, places[i])))
      return path_join(invocation->arena, llvm, places[i]);
  diag_error(invocation->diagnostics, NO_LOCATION,
             "%s has no bin/llc; name the llc that was built from it with --llc", llvm);
  return NULL;
}

static bool choose_chips(Invocation *invocation, const Model *model, ProbeOptions *options) {
  Targets targets = {0};
  // The config file's targets say what a project runs on, not what to probe.
  if (cli_flag(invocation, "target") && !cli_targets(invocation, model, &targets))
    return false;
  Chips named = {0};
  VEC_FOR (target, &targets)
    VEC_PUSH(invocation->arena, &named, target->chip);
  VEC_FOR (chip, &model->chips)
    if (named.count ? chips_contain(&named, *chip) : (*chip)->in_llvm)
      VEC_PUSH(invocation->arena, &options->chips, *chip);
    else if ((*chip)->in_llvm && !(*chip)->members.count)
      VEC_PUSH(invocation->arena, &options->control_chips, *chip);
  return true;
}

static bool choose_intrinsics(Invocation *invocation, const Model *model, ProbeOptions *options) {
  const char *pattern = cli_value(invocation, "filter");
  Regex *filter = regex_compile(invocation->arena, pattern ? pattern : "", REGEX_SEARCH,
                                NO_LOCATION, invocation->diagnostics);
  if (!filter)
    return false;
  VEC_FOR (intrinsic, &model->intrinsics)
    if (regex_match(filter, (*intrinsic)->name))
      VEC_PUSH(invocation->arena, &options->intrinsics, *intrinsic);
  // Chips that agree on a few intrinsics are not shown to be twins.
  options->exhaustive = pattern || cli_flag(invocation, "exhaustive");
  return options->intrinsics.count ||
         DIAG_ERROR(invocation->diagnostics, NO_LOCATION, "no intrinsic to probe matches '%s'",
                    pattern ? pattern : "");
}

static bool is_probe_result(Slice text) {
  return has_banner(text, "rocdl-bindgen probe");
}

// Checked first, since a probe takes minutes.
static bool is_writable(Invocation *invocation, const char *path) {
  if (file_is_directory(path))
    return DIAG_ERROR(invocation->diagnostics, NO_LOCATION, "%s is a folder; -o takes a file",
                      path);
  return file_check_replaceable(invocation->arena, path, is_probe_result, "a file that probe wrote",
                                invocation->diagnostics) &&
         file_check_writable(path, invocation->diagnostics);
}

static json_t *undecided_json(Arena *arena, const ProbeResult *result) {
  json_t *list = json_array();
  Strings reasons = {0};
  VEC_FOR (entry, &result->undecided)
    strings_add_unique(arena, &reasons, entry->reason);
  VEC_FOR (reason, &reasons) {
    Strings names = {0}, examples = {0};
    VEC_FOR (entry, &result->undecided) {
      if (!text_equal(entry->reason, *reason))
        continue;
      if (names.count <= EXAMPLE_COUNT)
        VEC_PUSH(arena, &examples,
                 names.count < EXAMPLE_COUNT ? intrinsic_short_name(entry->intrinsic) : "...");
      VEC_PUSH(arena, &names, entry->intrinsic->name);
    }
    json_t *json = json_push(list, json_object());
    json_put_text(json, "reason", *reason);
    json_put_int(json, "count", (int64_t)names.count);
    json_put(json, "names", json_texts(&names));
    json_put_text(json, "examples", strings_join(arena, &examples, ", "));
  }
  return list;
}

static ExitStatus report(Invocation *invocation, const ProbeOptions *options,
                         const ProbeResult *result) {
  json_t *json = json_object();
  json_put_text(json, "file", cli_value(invocation, "output"));
  json_put_int(json, "intrinsics", (int64_t)options->intrinsics.count);
  json_put_int(json, "decided", (int64_t)(options->intrinsics.count - result->undecided.count));
  json_put_int(json, "runs", (int64_t)result->process_count);
  json_put(json, "undecided", undecided_json(invocation->arena, result));
  return cli_report(invocation, "probe/report.txt", json);
}

static ExitStatus run(Invocation *invocation) {
  const char *path = cli_value(invocation, "output");
  if (!path)
    return cli_usage_error(invocation, "name the file to write with -o");
  Progress progress = progress_start(cli_flag(invocation, "quiet"));
  ProbeOptions options = {.jobs = (int)sysconf(_SC_NPROCESSORS_ONLN),
                          .timeout_seconds = DEFAULT_TIMEOUT,
                          .progress = {progress_show, &progress}};
  if (!cli_count(invocation, "jobs", MOST_JOBS, &options.jobs) ||
      !cli_count(invocation, "timeout", MOST_SECONDS, &options.timeout_seconds))
    return EXIT_CANNOT_RUN;
  const Model *model = cli_load_model(invocation, cli_llvm_name(invocation), LOAD_USAGE);
  if (!model)
    return EXIT_CANNOT_RUN;
  options.hints = &model->probe_hints;
  options.llc = find_llc(invocation, model->origin);
  ProbeResult result = {0};
  if (!options.llc || !choose_chips(invocation, model, &options) ||
      !choose_intrinsics(invocation, model, &options) || !is_writable(invocation, path) ||
      !probe(invocation->arena, &options, &result, invocation->diagnostics))
    return EXIT_CANNOT_RUN;
  const char *yaml = probe_result_yaml(invocation->arena, &result, invocation->diagnostics);
  if (!yaml || !file_replace(invocation->arena, path, slice_of(yaml), invocation->diagnostics))
    return EXIT_CANNOT_RUN;
  return report(invocation, &options, &result);
}

const Command command_probe = {
    .name = "probe",
    .summary = "Ask an LLVM's llc what each chip can run",
    .description = "Compiles a call of each intrinsic for each chip and wave size, and writes the "
                   "verdicts as YAML. Put the file in a folder that --intrinsics names, and they "
                   "take the place of the built-in ones.",
    .example = "rocdl-bindgen probe --llvm llvm-project --llc build/bin/llc -o facts/probed.yaml",
    .options =
        (const Option[]){
            OPTION_LLVM,
            {"output", 'o', "FILE", NULL, "Write the verdicts here"},
            {"llc", 0, "PROGRAM", NULL, "That LLVM's llc; else its bin/llc or build/bin/llc"},
            {"target", 0, "GFX", NULL, "Only this chip, in all its wave sizes; repeatable"},
            {"filter", 0, "REGEX", NULL, "Only the intrinsics whose names match"},
            {"exhaustive", 0, NULL, NULL,
             "Ask llc about every target, and infer nothing from similar ones"},
            {"jobs", 'j', "N", NULL, "Run this many llc at once; else one for each processor"},
            {"timeout", 0, "SECONDS", NULL, "Give up on an llc after this long (default: 10)"},
            {"format", 0, "FORMAT", "text|json", "How to report"},
            {"quiet", 'q', NULL, NULL, "Show no progress"},
            OPTIONS_OF_PROJECT,
            {0}},
    .run = run,
};
