// rocdl-bindgen bump
#include "cli/models/comparison.h"
#include "cli/output/generated.h"
#include "cli/sources.h"
#include "cli/verifier.h"
#include "lock/read.h"
#include "lock/write.h"
#include "migrate/patch.h"
#include "report/hits.h"
#include "report/report.h"
#include "source/walk.h"
#include "support/file.h"

#include <stdio.h>

typedef struct {
  const char *path;
  Slice original, edited; // Only under --write.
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

static bool prints_json(const Bump *bump) {
  return text_equal(cli_value(bump->invocation, "format"), "json");
}

static void keep_edits(void *context, const char *path, Slice bytes, const Edits *edits) {
  Bump *bump = context;
  Arena *arena = bump->invocation->arena;
  EditedFile kept = {.path = text_format(arena, "%s", path)};
  if (bump->writes) {
    kept.original = (Slice){arena_copy(arena, bytes.data, bytes.size), bytes.size};
    kept.edited = edits_apply(arena, bytes, edits);
  } else if (!prints_json(bump)) {
    patch_append(&bump->patch, path_in_patch(arena, path), bytes, edits);
  }
  VEC_PUSH(arena, &bump->files, kept);
}

typedef struct {
  Arena *arena;
  Map read;
  const char *unread;
} FilesRead;

static void mark_read(void *context, const char *path) {
  FilesRead *files = context;
  Arena *arena = files->arena;
  map_put(arena, &files->read, text_format(arena, "%s", path_absolute(arena, path)), files);
}

static void find_unread(void *context, const char *path) {
  FilesRead *files = context;
  if (!files->unread && !map_get(&files->read, path_absolute(files->arena, path)))
    files->unread = text_format(files->arena, "%s", path);
}

// A file of the configured sources that the command line's paths leave out, or null. Files are
// compared, since a folder may hold a source and yet ignore it.
static const char *unread_source(Invocation *invocation) {
  if (!invocation->operands.count)
    return NULL;
  WalkOptions options = cli_walk_options(invocation, NULL);
  FilesRead files = {.arena = invocation->arena};
  Diagnostics unreported = {.arena = invocation->arena};
  walk_paths(&options, &invocation->operands, mark_read, &files, &unreported);
  walk_paths(&options, &invocation->config.sources, find_unread, &files, &unreported);
  return !files.unread && unreported.error_count ? "one of the sources" : files.unread;
}

// A dialect of the lock's that this run did not compare, or null.
static const char *uncompared_dialect(Invocation *invocation, const char *path,
                                      const Comparison *comparison) {
  Strings names = lock_dialect_names(invocation->arena, path);
  VEC_FOR (name, &names)
    if (!model_dialect(comparison->old, *name))
      return *name;
  return NULL;
}

// Whether the lock describes neither LLVM, so that changes since its own were not looked at.
static bool starts_elsewhere(Invocation *invocation, const char *path,
                             const Comparison *comparison) {
  return cli_flag(invocation, "from") &&
         !path_same(invocation->arena, cli_value(invocation, "from"), path) &&
         !file_holds(path, emit_lock(invocation->arena, comparison->old)) &&
         !file_holds(path, emit_lock(invocation->arena, comparison->new));
}

// Why the bump is not complete, and how to go on; or null.
static const char *why_incomplete(Invocation *invocation, const char *path,
                                  const Comparison *comparison) {
  Arena *arena = invocation->arena;
  if (comparison->unread_source)
    return text_format(arena, "%s could not be read; convert it or exclude it",
                       comparison->unread_source);
  const char *unread = unread_source(invocation);
  if (unread)
    return text_format(arena, "%s was not read; 'bump --write' with no PATH does both", unread);
  if (comparison->skipped_parts)
    return text_format(arena,
                       "this run skipped %s; bump again with an LLVM that has them, or run "
                       "'rocdl-bindgen lock' to go on without",
                       comparison->skipped_parts);
  if (file_is_regular(path) && starts_elsewhere(invocation, path, comparison))
    return "it does not describe the LLVM of --from; bump again without --from, or run "
           "'rocdl-bindgen lock' to go on from here";
  const char *dialect =
      file_is_regular(path) ? uncompared_dialect(invocation, path, comparison) : NULL;
  if (dialect)
    return text_format(arena, "its dialect %s was not compared; bump again with --dialects %s",
                       dialect, lock_has_all_dialects(arena, path) ? ALL_DIALECTS : dialect);
  return count_distinct_hits(comparison, HIT_LEFT)
             ? "sites are left to a person; fix them and bump again, and once those that remain "
               "need no change, run 'rocdl-bindgen lock'"
             : NULL;
}

// The next bump starts from the lock, so it moves only when this one has left nothing undone.
static bool stage_lock(Bump *bump, FileBatch *batch, const Comparison *comparison) {
  Invocation *invocation = bump->invocation;
  Arena *arena = invocation->arena;
  const char *path = invocation->config.lock;
  if (!path)
    return true;
  if (!lock_check_replaceable(arena, path, invocation->diagnostics))
    return false;
  const char *reason = why_incomplete(invocation, path, comparison);
  if (reason)
    diag_note(invocation->diagnostics, NO_LOCATION, "%s is not refreshed, since %s", path, reason);
  else if (file_batch_write(batch, path, emit_lock(arena, comparison->new)))
    VEC_PUSH(arena, &bump->refreshed, path);
  return true;
}

// An output that was never generated is not wanted yet.
static bool stage_existing_outputs(Bump *bump, FileBatch *batch, const Model *model) {
  Invocation *invocation = bump->invocation;
  Arena *arena = invocation->arena;
  RenderedOutputs all = {0}, existing = {0};
  if (!cli_render_outputs(invocation, model, &invocation->config.outputs, &all))
    return false;
  VEC_FOR (output, &all)
    if (output_exists(arena, output->directory, &output->emission->files))
      VEC_PUSH(arena, &existing, *output);
  if (!cli_stage_outputs(invocation, batch, &existing))
    return false;
  VEC_FOR (output, &existing)
    if (output->changes.written.count || output->changes.removed.count)
      VEC_PUSH(arena, &bump->refreshed, output->directory);
  return true;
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
static bool stage_all(Bump *bump, FileBatch *batch, const Comparison *comparison) {
  if (!stage_existing_outputs(bump, batch, comparison->new))
    return false;
  remove_leftovers(bump);
  VEC_FOR (file, &bump->files)
    file_batch_edit(batch, file->path, file->original, file->edited);
  return stage_lock(bump, batch, comparison);
}

static void print(const Bump *bump, const Comparison *comparison) {
  BumpResult result = {bump->writes, .refreshed = bump->refreshed};
  VEC_FOR (file, &bump->files)
    VEC_PUSH(bump->invocation->arena, &result.edited, file->path);
  if (prints_json(bump)) {
    write_changes_json(stdout, comparison, &result);
  } else {
    fwrite(buffer_text(&bump->patch), 1, bump->patch.size, stdout);
    fflush(stdout);
    write_bump_summary(stderr, comparison, &result);
  }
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
  FileBatch *batch = file_batch_create(invocation->arena, invocation->diagnostics);
  if (!comparison ||
      !cli_find_sites(
          invocation, comparison, paths,
          &(SiteSearch){bump.writes, !cli_flag(invocation, "no-verify"), keep_edits, &bump}) ||
      (bump.writes && !stage_all(&bump, batch, comparison)) || !file_batch_commit(batch))
    return EXIT_CANNOT_RUN;
  cli_flush_diagnostics(invocation->diagnostics);
  print(&bump, comparison);
  return count_distinct_hits(comparison, HIT_LEFT) ? EXIT_FINDINGS : EXIT_FINE;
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
             "Make the edits, refresh the outputs that exist, and refresh the lock if nothing is "
             "left undone"},
            OPTION_COMPARED_DIALECTS,
            OPTION_TARGETS_OF_SOURCES,
            {"format", 0, "FORMAT", "text|json", "A patch, or the changes with their sites"},
            {"no-verify", 0, NULL, NULL,
             "Do not have the new LLVM's opt and mlir-opt read the result"},
            {"build", 0, "DIR", NULL, "Where the new LLVM was built, if it is a checkout"},
            OPTIONS_OF_VERIFIER,
            OPTION_TEMPLATES,
            OPTIONS_OF_PROJECT,
            {0}},
    .run = run,
};
