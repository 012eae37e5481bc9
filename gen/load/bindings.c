#include "load/bindings.h"

#include "lock/read.h"
#include "read/builtins.h"
#include "read/ods.h"
#include "support/thread.h"

struct BindingsJob {
  Origin origin;
  const Strings *dialects;
  Thread thread;
  // The thread writes to nothing but these.
  Tree tree;
  Model model;
  Diagnostics diagnostics;
  bool was_read;
};

static bool read_bindings(const BindingsJob *job, Origin origin, Model *model) {
  Strings names = {0};
  VEC_PUSH(model->arena, &names, ROCDL_DIALECT);
  VEC_FOR (dialect, job->dialects)
    VEC_PUSH(model->arena, &names, *dialect);
  return origin.lock
             ? lock_read_dialects(origin.lock, model, &names) &&
                   lock_read_builtins(origin.lock, model)
             : read_dialects(origin.tree, model, &names) && read_builtins(origin.tree, model);
}

static void *work(void *data) {
  BindingsJob *job = data;
  job->was_read = read_bindings(job, (Origin){.tree = &job->tree}, &job->model);
  return NULL;
}

BindingsJob *bindings_start(Arena *arena, Origin origin, const Strings *dialects) {
  BindingsJob *job = ARENA_NEW(arena, BindingsJob);
  *job = (BindingsJob){origin, dialects, .was_read = false};
  if (!origin.tree || origin.tree->git)
    return job;
  Arena *own = thread_arena(arena, arena_create_large());
  job->model.arena = job->diagnostics.arena = own;
  job->tree = (Tree){own, &job->diagnostics, origin.tree->root,
                     .include_directories = origin.tree->include_directories};
  thread_start(&job->thread, work, job);
  return job;
}

void bindings_wait(BindingsJob *job) {
  thread_finish(&job->thread);
}

bool bindings_finish(BindingsJob *job, Model *model) {
  if (!thread_finish(&job->thread))
    return read_bindings(job, job->origin, model);
  Tree *tree = job->origin.tree;
  diag_append(tree->diagnostics, &job->diagnostics);
  VEC_FOR (input, &job->tree.inputs)
    strings_add_unique(tree->arena, &tree->inputs, *input);
  model->dialects = job->model.dialects;
  model->all_dialects = job->model.all_dialects;
  model->has_builtins = job->model.has_builtins;
  model->builtins = job->model.builtins;
  model->builtins_by_name = job->model.builtins_by_name;
  return job->was_read;
}
