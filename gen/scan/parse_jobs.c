// Gives each file and chip to libclang, on several threads.
#include "scan/parse.h"

#include "support/file.h"
#include "support/thread.h"

#include <string.h>

typedef struct {
  const ParseOptions *options;
  ParseJobs *jobs;
  pthread_mutex_t lock;
  size_t started, done;
} Queue;

typedef struct {
  Queue *queue;
  Arena *arena;
  Thread thread;
} Worker;

static const char *language_for(const ParseJob *job) {
  const char *extension = path_extension(job->path);
  return job->flags.language               ? job->flags.language
         : text_equal(extension, ".c")     ? "c"
         : text_equal(extension, ".cl")    ? "cl"
         : text_equal(extension, ".clcpp") ? "clcpp"
                                           : "hip";
}

static void add_flags(Arena *arena, Strings *words, const CompileFlags *flags) {
  VEC_FOR (option, &flags->dialect_options)
    VEC_PUSH(arena, words, *option);
  VEC_FOR (folder, &flags->include_directories)
    VEC_PUSH(arena, words, text_format(arena, "-I%s", *folder));
  VEC_FOR (define, &flags->defines)
    VEC_PUSH(arena, words,
             text_format(arena, "-%c%s", **define == '-' ? 'U' : 'D', *define + (**define == '-')));
  VEC_FOR (include, &flags->forced_includes)
    VEC_PUSH(arena, words, text_format(arena, "--include=%s", *include));
}

static ClangUnit parse_once(Arena *arena, const ParseOptions *options, const ParseJob *job,
                            bool with_hip_headers) {
  const char *language = language_for(job), *chip = job->target.chip;
  bool is_hip = text_equal(language, "hip");
  const UseFacts *facts = &options->model->use_facts;
  const Strings *lists[] = {&facts->parse_options,
                            is_hip ? &facts->hip_options : &facts->plain_options,
                            is_hip && !with_hip_headers ? &facts->bare_hip_options : &(Strings){0}};
  Strings words = {0};
  for (size_t i = 0; i < COUNT_OF(lists); ++i)
    VEC_FOR (option, lists[i])
      VEC_PUSH(arena, &words, text_replace(arena, *option, "{chip}", chip));
  if (job->target.wave)
    VEC_PUSH(arena, &words,
             job->target.wave == 64 ? "-m" WAVE_FEATURE "64" : "-mno-" WAVE_FEATURE "64");
  const char *resources = libclang_origin(options->libclang)->resources;
  // The driver heeds the first of these, and the parser only the second.
  if (resources) {
    VEC_PUSH(arena, &words, text_format(arena, "-resource-dir=%s", resources));
    VEC_PUSH(arena, &words, text_format(arena, "-idirafter%s/include", resources));
  }
  add_flags(arena, &words, &job->flags);
  add_flags(arena, &words, options->flags);
  VEC_PUSH(arena, &words, text_format(arena, "-x%s", language));
  // No name may pass for an option.
  VEC_PUSH(arena, &words, strchr("-@", *job->path) ? path_absolute(arena, job->path) : job->path);
  return libclang_find_calls(options->libclang, arena, &words, BUILTIN_PREFIX, is_hip);
}

// A HIP file that includes nothing needs no ROCm. Where that guess is wrong, the other way is
// tried.
static ClangUnit parse(Arena *arena, const ParseOptions *options, const ParseJob *job) {
  Slice text = slice_of("");
  Arena *scratch = arena_create();
  bool includes = file_read(scratch, job->path, &text) && slice_contains(text, "#include");
  arena_destroy(scratch);
  ClangUnit unit = parse_once(arena, options, job, includes);
  if (!unit.errors.count || !text_equal(language_for(job), "hip"))
    return unit;
  ClangUnit other = parse_once(arena, options, job, !includes);
  bool has_place = unit.errors.items->places->location.file;
  return !other.errors.count || !has_place ? other : unit;
}

static void *work(void *data) {
  Worker *worker = data;
  Queue *queue = worker->queue;
  const ParseOptions *options = queue->options;
  pthread_mutex_lock(&queue->lock);
  while (queue->started < queue->jobs->count) {
    ParseJob *job = &queue->jobs->items[queue->started++];
    pthread_mutex_unlock(&queue->lock);
    job->unit = parse(worker->arena, options, job);
    pthread_mutex_lock(&queue->lock);
    options->progress(options->progress_state, "parse", ++queue->done, queue->jobs->count);
  }
  pthread_mutex_unlock(&queue->lock);
  return NULL;
}

void parse_jobs_run(Arena *arena, const ParseOptions *options, ParseJobs *jobs) {
  Queue queue = {options, jobs, .lock = PTHREAD_MUTEX_INITIALIZER};
  Worker *workers = ARENA_ARRAY(arena, Worker, (size_t)options->jobs);
  int count = 0;
  for (; count < options->jobs && (size_t)count < jobs->count; ++count) {
    workers[count] = (Worker){&queue, .arena = thread_arena(arena, arena_create())};
    if (!thread_start(&workers[count].thread, work, &workers[count]))
      break;
  }
  for (int i = 0; i < count; ++i)
    thread_finish(&workers[i].thread);
  // What is left, if no thread could be started.
  work(&(Worker){&queue, .arena = arena});
}
