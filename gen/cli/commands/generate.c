// rocdl-bindgen generate
#include "cli/models/load.h"
#include "cli/output/generated.h"
#include "emit/depfile.h"
#include "read/tree.h"
#include "report/wording.h"
#include "resolve/matrix.h"
#include "support/file.h"

#include <stdio.h>

// The folder given with -o takes the settings of the config file's output for that folder.
static ConfiguredOutputs choose_outputs(Invocation *invocation) {
  Arena *arena = invocation->arena;
  const char *directory = cli_value(invocation, "output");
  ConfiguredOutputs outputs = {0};
  VEC_FOR (output, &invocation->config.outputs)
    if (!directory || path_same(arena, directory, output->directory))
      VEC_PUSH(arena, &outputs, *output);
  if (directory && !outputs.count)
    VEC_PUSH(arena, &outputs, (ConfiguredOutput){.directory = directory});
  VEC_FOR (output, &outputs) {
    if (cli_flag(invocation, "emit"))
      output->kinds = cli_list(invocation, "emit");
    if (cli_flag(invocation, "filter"))
      output->filter = cli_value(invocation, "filter");
    if (cli_flag(invocation, "dialect"))
      output->dialect = cli_value(invocation, "dialect");
    if (cli_flag(invocation, "missing"))
      output->only_missing = true;
  }
  return outputs;
}

static const char *dependencies(Invocation *invocation, const Model *model,
                                const RenderedOutputs *outputs) {
  Arena *arena = invocation->arena;
  Strings targets = cli_values(invocation, "depfile-target");
  Strings inputs = {0};
  VEC_FOR (input, &model->inputs)
    VEC_PUSH(arena, &inputs, *input);
  tree_add_revision_inputs(arena, model->origin, &inputs, invocation->diagnostics);
  if (invocation->config.path)
    VEC_PUSH(arena, &inputs, invocation->config.path);
  VEC_FOR (output, outputs) {
    VEC_FOR (input, &output->emission->inputs)
      strings_add_unique(arena, &inputs, *input);
    if (!cli_flag(invocation, "depfile-target"))
      VEC_FOR (file, &output->emission->files)
        VEC_PUSH(arena, &targets, path_join(arena, output->directory, file->path));
  }
  // A build tool may read the rule from another folder.
  const char *here = path_absolute(arena, ".");
  VEC_FOR (input, &inputs)
    *input = path_join(arena, here, *input);
  return depfile_text(arena, &targets, &inputs);
}

static void report_files(Arena *arena, json_t *list, const char *directory, const Strings *paths,
                         const char *change) {
  VEC_FOR (path, paths) {
    json_t *file = json_push(list, json_object());
    json_put_text(file, "file", path_join(arena, directory, *path));
    json_put_text(file, "change", change);
  }
}

static void report_as_json(Arena *arena, const RenderedOutputs *outputs) {
  json_t *report = json_object();
  json_t *files = json_put(report, "files", json_array());
  VEC_FOR (output, outputs) {
    report_files(arena, files, output->directory, &output->changes.written, "write");
    report_files(arena, files, output->directory, &output->changes.removed, "remove");
  }
  cli_print_json(report);
}

static void report_stale(Arena *arena, const RenderedOutput *output) {
  VEC_FOR (path, &output->changes.written)
    printf("%s: out of date\n", printable_text(arena, path_join(arena, output->directory, *path)));
  VEC_FOR (path, &output->changes.removed)
    printf("%s: no longer generated\n",
           printable_text(arena, path_join(arena, output->directory, *path)));
}

static ExitStatus report(Invocation *invocation, const RenderedOutputs *outputs) {
  Arena *arena = invocation->arena;
  bool checking = cli_flag(invocation, "check");
  bool as_json = text_equal(cli_value(invocation, "format"), "json");
  bool changed = false;
  if (as_json)
    report_as_json(arena, outputs);
  VEC_FOR (output, outputs) {
    const OutputChanges *changes = &output->changes;
    changed = changed || changes->written.count || changes->removed.count;
    if (checking && !as_json)
      report_stale(arena, output);
    else if (!checking && !cli_flag(invocation, "quiet"))
      fprintf(stderr, "%s: %zu files, %zu written, %zu removed\n",
              printable_text(arena, output->directory), output->emission->files.count,
              changes->written.count, changes->removed.count);
  }
  return checking && changed ? EXIT_FINDINGS : EXIT_FINE;
}

static bool compare(Invocation *invocation, RenderedOutputs *outputs) {
  VEC_FOR (output, outputs)
    if (!output_compare(invocation->arena, output->directory, &output->emission->files,
                        &output->changes, invocation->diagnostics))
      return false;
  return true;
}

static bool write_all(Invocation *invocation, const Model *model, RenderedOutputs *outputs) {
  FileBatch *batch = file_batch_create(invocation->arena, invocation->diagnostics);
  const char *depfile = cli_value(invocation, "depfile");
  if ((depfile &&
       !depfile_check_replaceable(invocation->arena, depfile, invocation->diagnostics)) ||
      !cli_stage_outputs(invocation, batch, outputs))
    return false;
  if (depfile)
    file_batch_write(batch, depfile, slice_of(dependencies(invocation, model, outputs)));
  return file_batch_commit(batch);
}

static ExitStatus run(Invocation *invocation) {
  ConfiguredOutputs wanted = choose_outputs(invocation);
  if (!wanted.count)
    return cli_usage_error(invocation, "say where to write: -o DIR, or 'outputs' in %s",
                           CONFIG_FILE_NAME);
  const Model *model =
      cli_load_model(invocation, cli_llvm_name(invocation), cli_parts_of_outputs(&wanted));
  RenderedOutputs outputs = {0};
  if (!model || !cli_render_outputs(invocation, model, &wanted, &outputs))
    return EXIT_CANNOT_RUN;
  warn_of_misfits(model, invocation->diagnostics);
  bool done = cli_flag(invocation, "check") ? compare(invocation, &outputs)
                                            : write_all(invocation, model, &outputs);
  cli_flush_diagnostics(invocation->diagnostics);
  return done ? report(invocation, &outputs) : EXIT_CANNOT_RUN;
}

const Command command_generate = {
    .name = "generate",
    .summary = "Write C tables, a Python module, a HIP header, an MLIR dialect or docs",
    .description = "Writes bindings for an LLVM's AMDGPU intrinsics. Unchanged files are left "
                   "alone, and generated files that are no longer needed are removed.",
    .example = "rocdl-bindgen generate -o out --emit c --filter 'mfma|wmma'",
    .options =
        (const Option[]){
            OPTION_LLVM,
            {"output", 'o', "DIR", NULL, "Where to write; else the config file's outputs"},
            {"emit", 0, "KINDS", NULL,
             "What to write: c, mlir, python, hip, docs, or a folder of your own templates "
             "(default: c, mlir and all such folders)"},
            {"filter", 0, "REGEX", NULL, "Only the intrinsics whose names match"},
            {"dialect", 0, "NAME", NULL,
             "The MLIR dialect's name (default: amdgcn); rocdl gives a fragment for ROCDLOps.td"},
            {"missing", 0, NULL, NULL, "With --dialect rocdl: only the ops that the tree lacks"},
            {"check", 0, NULL, NULL, "Write nothing, and exit with 1 if the output is stale"},
            {"depfile", 0, "FILE", NULL, "Write a Make rule that lists every file read"},
            {"depfile-target", 0, "NAME", NULL, "That rule's target; else the generated files"},
            {"format", 0, "FORMAT", "text|json", "How to report the changed files"},
            {"quiet", 'q', NULL, NULL, "Print no summary"},
            OPTION_TEMPLATES,
            OPTIONS_OF_PROJECT,
            {0}},
    .run = run,
};
