// rocdl-bindgen bump
#include "bump/patch.h"
#include "cli/change_report.h"
#include "cli/comparison.h"
#include "cli/outputs.h"
#include "lock/write.h"
#include "support/file.h"

#include <stdio.h>

typedef struct {
  const char *path;
  Slice text;
} EditedFile;

typedef struct {
  Invocation *invocation;
  bool writes;
  Buffer patch;
  VEC(EditedFile) files;
  Strings refreshed;
} Bump;

// A patch's paths start at the current folder, or for a file outside it at the root.
static const char *path_in_patch(Arena *arena, const char *path) {
  const char *relative = path_relative(arena, path_absolute(arena, "."), path);
  return text_starts_with(relative, "../") ? path_absolute(arena, path) + 1 : relative;
}

static void keep_edits(void *context, const SourceFile *file, Edits *edits) {
  Bump *bump = context;
  Arena *arena = bump->invocation->arena;
  Slice edited = edits_apply(bump->writes ? arena : file->arena, file->text, edits);
  VEC_PUSH(arena, &bump->files,
           (EditedFile){text_format(arena, "%s", file->path), bump->writes ? edited : (Slice){0}});
  if (!bump->writes)
    patch_append(&bump->patch, path_in_patch(file->arena, file->path), file->text, edits);
}

static bool stage_lock(Bump *bump, FileBatch *batch, const Model *model) {
  Arena *arena = bump->invocation->arena;
  const char *path = bump->invocation->config.lock;
  Slice text = path ? emit_lock(arena, model) : (Slice){0}, existing;
  if (!path || (file_read(arena, path, &existing) && slice_equal(existing, text)))
    return true;
  VEC_PUSH(arena, &bump->refreshed, path);
  return file_batch_write(batch, path, text);
}

static void remove_leftovers(const Bump *bump) {
  Arena *arena = bump->invocation->arena;
  Map seen = {0};
  const char *lock = bump->invocation->config.lock;
  for (size_t i = 0; i < bump->files.count + (lock != NULL); ++i) {
    const char *path = i < bump->files.count ? bump->files.items[i].path : lock;
    const char *folder = path_directory(arena, path_absolute(arena, path));
    if (!map_get(&seen, folder))
      file_batch_remove_leftovers(arena, folder);
    map_put(arena, &seen, folder, bump);
  }
}

// The lock goes last: until it is replaced, running again finishes a bump that was killed.
static bool write_all(Bump *bump, const Model *model) {
  Invocation *invocation = bump->invocation;
  FileBatch *batch = file_batch_create(invocation->arena, invocation->diagnostics);
  RenderedOutputs outputs = {0};
  if (!cli_render_outputs(invocation, model, &invocation->config.outputs, &outputs))
    return false;
  remove_leftovers(bump);
  // An output folder clears its own leftovers, so it is staged before anything else that is in it.
  if (!cli_stage_outputs(batch, &outputs))
    return false;
  VEC_FOR (output, &outputs)
    if (output->changes.written.count || output->changes.removed.count)
      VEC_PUSH(invocation->arena, &bump->refreshed, output->directory);
  VEC_FOR (file, &bump->files)
    if (!file_batch_write(batch, file->path, file->text))
      return false;
  return stage_lock(bump, batch, model) && file_batch_commit(batch);
}

static ExitStatus report(const Bump *bump, const Comparison *comparison) {
  Invocation *invocation = bump->invocation;
  Arena *arena = invocation->arena;
  json_t *summary = json_object();
  size_t left_count =
      json_array_size(json_put(summary, "left", distinct_sites_json(comparison, SITE_LEFT)));
  json_put_int(summary, "left_count", (int64_t)left_count);
  json_put_int(
      summary, "fixed_count",
      (int64_t)json_array_size(json_keep(arena, distinct_sites_json(comparison, SITE_FIXED))));
  json_put_int(summary, "file_count", (int64_t)bump->files.count);
  json_put_bool(summary, "written", bump->writes);
  json_put(summary, "refreshed", json_texts(&bump->refreshed));
  Buffer text = {.arena = arena};
  if (!cli_render(invocation, "bump/summary", summary, &text))
    return EXIT_CANNOT_RUN;
  if (text_equal(cli_value(invocation, "format"), "json")) {
    json_t *changes = changes_json(comparison, true);
    json_t *files = json_put(changes, "files", json_array());
    VEC_FOR (file, &bump->files)
      json_push(files, json_text(file->path));
    json_put(changes, "refreshed", json_texts(&bump->refreshed));
    cli_print_json(changes);
  } else {
    fwrite(buffer_text(&bump->patch), 1, bump->patch.size, stdout);
    fflush(stdout);
    fputs(cli_printable(arena, buffer_text(&text)), stderr);
  }
  return left_count ? EXIT_FINDINGS : EXIT_FINE;
}

static ExitStatus run(Invocation *invocation) {
  const Config *config = &invocation->config;
  const char *old = cli_flag(invocation, "from") ? cli_value(invocation, "from") : config->lock;
  const Strings *paths = invocation->operands.count ? &invocation->operands : &config->sources;
  if (!old)
    return cli_usage_error(invocation, "name the old LLVM: --from, or 'lock' in %s",
                           CONFIG_FILE_NAME);
  if (!cli_flag(invocation, "from") && !file_is_regular(old))
    return cli_usage_error(invocation, "there is no %s yet: name the old LLVM with --from", old);
  if (!paths->count && !config->path)
    return cli_usage_error(invocation, "name the files and folders to migrate");
  Bump bump = {invocation, cli_flag(invocation, "write"), .patch = {.arena = invocation->arena}};
  const char *new =
      cli_flag(invocation, "to") ? cli_value(invocation, "to") : cli_llvm_name(invocation);
  Comparison *comparison =
      cli_compare(invocation, old, new, bump.writes ? cli_parts_of_outputs(&config->outputs) : 0);
  if (!comparison || !cli_find_sites(invocation, comparison, paths, keep_edits, &bump) ||
      (bump.writes && !write_all(&bump, comparison->new)))
    return EXIT_CANNOT_RUN;
  cli_flush_diagnostics(invocation->diagnostics);
  return report(&bump, comparison);
}

const Command command_bump = {
    .name = "bump",
    .summary = "Migrate sources from one LLVM to another",
    .operands = "[PATH...]",
    .most_operands = ANY_NUMBER,
    .description = "Prints the edits as a patch, and lists each site that it leaves to a person, "
                   "which makes it exit with 1. By default it goes from the config file's lock to "
                   "its LLVM, over its sources.",
    .example = "rocdl-bindgen bump --from llvm-21 --to llvm-22 lib/ test/ --write",
    .options =
        (const Option[]){
            {"from", 0, "LLVM", NULL, "The old LLVM; else the config file's lock"},
            {"to", 0, "LLVM", NULL,
             "The new LLVM; else the config file's, else the newest installed"},
            {"write", 0, NULL, NULL,
             "Make the edits, and refresh the config file's lock and outputs"},
            OPTION_COMPARED_DIALECTS,
            OPTION_TARGETS_OF_SOURCES,
            {"format", 0, "FORMAT", "text|json", "A patch, or the changes with their sites"},
            OPTION_TEMPLATES,
            OPTIONS_OF_PROJECT,
            {0}},
    .run = run,
};
