#include "emit/emit.h"

#include "emit/context.h"
#include "emit/context_bindings.h"
#include "emit/context_matrix.h"
#include "support/file.h"
#include "support/thread.h"

#include <string.h>

static const struct {
  const char *kind;
  bool (*run)(Emission *emission);
} emitters[] = {
    {"c", emit_c},     {"mlir", emit_mlir}, {"python", emit_python},
    {"hip", emit_hip}, {"docs", emit_docs},
};

bool emit_file(Emission *emission, const char *template_name, const char *path,
               const json_t *scope) {
  Buffer *text = &emission->text;
  buffer_truncate(text, 0);
  if (!template_render(&emission->templates, template_name, emission->root, scope, text))
    return false;
  Slice kept = {text_copy(emission->arena, text->data, text->size), text->size};
  VEC_PUSH(emission->arena, &emission->files, (OutputFile){path, kept});
  return true;
}

bool emit_folder(Emission *emission, const char *folder, const json_t *scope) {
  Arena *arena = emission->arena;
  const char *prefix = text_format(arena, "%s/", folder);
  Strings names = {0};
  VEC_FOR (file, &emission->templates.files)
    if (text_starts_with(file->name, prefix) && path_base(file->name)[0] != '_')
      strings_add_unique(arena, &names,
                         text_copy(arena, file->name, path_extension(file->name) - file->name));
  VEC_FOR (name, &names)
    if (!emit_file(emission, *name, *name, scope))
      return false;
  return true;
}

// Rendering only reads the JSON, so all that a thread needs of its own is where it writes.
typedef struct FolderJob {
  Thread thread;
  Emission emission;
  Diagnostics diagnostics;
  const char *folder;
  const json_t *scope;
  bool succeeded;
} FolderJob;

static void *render_folder(void *data) {
  FolderJob *job = data;
  job->succeeded = emit_folder(&job->emission, job->folder, job->scope);
  return NULL;
}

bool emit_folder_meanwhile(Emission *emission, const char *folder, const json_t *scope) {
  Arena *own = thread_arena(emission->arena, arena_create_large());
  FolderJob *job = ARENA_NEW(own, FolderJob);
  *job = (FolderJob){
      .emission = {.arena = own,
                   .root = emission->root,
                   .templates = {own, &job->diagnostics, .files = emission->templates.files},
                   .text = {.arena = own}},
      .diagnostics = {.arena = own},
      .folder = folder,
      .scope = scope};
  if (!thread_start(&job->thread, render_folder, job))
    return emit_folder(emission, folder, scope);
  emission->pending = job;
  return true;
}

// After another emitter's error, the job's own are dropped: they may be of the same partial.
static bool finish_pending(Emission *emission, bool others_succeeded) {
  FolderJob *job = emission->pending;
  if (!job)
    return others_succeeded;
  thread_finish(&job->thread);
  if (!others_succeeded)
    return false;
  diag_append(emission->diagnostics, &job->diagnostics);
  VEC_FOR (file, &job->emission.files)
    VEC_PUSH(emission->arena, &emission->files, *file);
  return job->succeeded;
}

static bool select_intrinsics(Emission *emission) {
  const char *pattern = emission->options->filter;
  if (!pattern) {
    emission->selected = emission->model->intrinsics;
    return true;
  }
  Diagnostics *diagnostics = emission->diagnostics;
  size_t errors_before = diagnostics->error_count;
  Regex *filter = regex_compile(emission->arena, pattern, REGEX_SEARCH, NO_LOCATION, diagnostics);
  VEC_FOR (intrinsic, &emission->model->intrinsics)
    if (filter && regex_match(filter, (*intrinsic)->name))
      VEC_PUSH(emission->arena, &emission->selected, *intrinsic);
  if (diagnostics->error_count > errors_before)
    return false;
  return emission->selected.count ||
         DIAG_ERROR(diagnostics, NO_LOCATION,
                    "the filter '%s' matches no intrinsic; names look like %s", pattern,
                    emission->model->intrinsics.items[0]->name);
}

// The folder also holds the validator's plain C.
static Resources built_in_templates(Arena *arena) {
  Resources files = resources_built_in(arena, "templates"), templates = {0};
  VEC_FOR (file, &files)
    if (text_ends_with(file->name, ".mustache"))
      VEC_PUSH(arena, &templates, *file);
  return templates;
}

Strings emit_users_kinds(Arena *arena, const Strings *template_directories) {
  Resources own = built_in_templates(arena), users = {0};
  // emit_all() reports a folder that cannot be read.
  resources_add_directories(arena, &users, template_directories, ".mustache", &(Strings){0},
                            &(Diagnostics){.arena = arena});
  Strings kinds = {0};
  VEC_FOR (file, &users) {
    const char *folder = text_copy(arena, file->name, strcspn(file->name, "/"));
    const char *prefix = text_format(arena, "%s/", folder);
    bool is_new = text_starts_with(file->name, prefix) && path_base(file->name)[0] != '_';
    VEC_FOR (built_in, &own)
      is_new &= !text_starts_with(built_in->name, prefix);
    if (is_new)
      strings_add_unique(arena, &kinds, folder);
  }
  return kinds;
}

static bool check_kinds(Arena *arena, const Strings *kinds, const Strings *users_kinds,
                        Diagnostics *diagnostics) {
  Strings known = {0};
  for (size_t i = 0; i < COUNT_OF(emitters); ++i)
    VEC_PUSH(arena, &known, emitters[i].kind);
  VEC_FOR (kind, users_kinds)
    VEC_PUSH(arena, &known, *kind);
  VEC_FOR (kind, kinds)
    if (!strings_contain(&known, *kind))
      return DIAG_ERROR(diagnostics, NO_LOCATION, "cannot emit '%s'; the choices are %s", *kind,
                        strings_join(arena, &known, ", "));
  return true;
}

// No built-in template reads these, and they are large.
static void put_bindings(const Emission *emission) {
  json_put(emission->root, "ops", context_ops(emission->model, false));
  json_put(emission->root, "builtins", context_builtins(emission->arena, emission->model, false));
}

static int compare_paths(const void *left, const void *right) {
  return strcmp(((const OutputFile *)left)->path, ((const OutputFile *)right)->path);
}

const Emission *emit_all(Arena *arena, const Model *model, const EmitOptions *options,
                         Diagnostics *diagnostics) {
  Emission *emission = ARENA_NEW(arena, Emission);
  *emission = (Emission){.arena = arena,
                         .diagnostics = diagnostics,
                         .model = model,
                         .options = options,
                         .root = json_keep(arena, json_object()),
                         .context = context_create(arena, model),
                         .text = {.arena = arena},
                         .templates = {.arena = arena,
                                       .diagnostics = diagnostics,
                                       .files = built_in_templates(arena)}};
  Strings users_kinds = emit_users_kinds(arena, &options->template_directories);
  if (!resources_add_directories(arena, &emission->templates.files, &options->template_directories,
                                 ".mustache", &emission->inputs, diagnostics) ||
      !check_kinds(arena, &options->kinds, &users_kinds, diagnostics) ||
      !select_intrinsics(emission))
    return NULL;
  json_put_text(emission->root, "command", options->command);
  json_put(emission->root, "intrinsics",
           context_intrinsics(emission->context, &emission->selected));
  json_put(emission->root, "chips", context_chips(&model->chips));
  if (options->template_directories.count)
    put_bindings(emission);
  bool succeeded = true;
  for (size_t i = 0; i < COUNT_OF(emitters) && succeeded; ++i)
    succeeded = !strings_contain(&options->kinds, emitters[i].kind) || emitters[i].run(emission);
  VEC_FOR (kind, &users_kinds)
    succeeded = succeeded &&
                (!strings_contain(&options->kinds, *kind) || emit_folder(emission, *kind, NULL));
  if (!finish_pending(emission, succeeded))
    return NULL;
  VEC_SORT(&emission->files, compare_paths);
  return emission;
}
