// Gives each file and chip to libclang, in a process of its own: libclang may crash or hang.
#include "clang/parse.h"

#include "support/file.h"
#include "support/libclang_wire.h"
#include "support/pool.h"

#include <string.h>

typedef struct {
  const ParseOptions *options;
  ParseJob *job;
} Task;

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
  return libclang_find_calls(options->libclang, arena, &words,
                             (ClangPrefixes){BUILTIN_PREFIX, AMDGCN_PREFIX}, is_hip);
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

// The process ends with it, so nothing is freed.
static const char *parse_task(void *data) {
  const Task *task = data;
  Arena *arena = arena_create();
  return clang_unit_encode(arena, parse(arena, task->options, task->job));
}

// Returns what went wrong, or null.
static const char *take_result(Arena *arena, const Finished *finished) {
  const Task *task = finished->tag;
  if (finished->timed_out)
    return text_format(arena, "libclang did not finish within %d s; --timeout gives it longer",
                       task->options->timeout_seconds);
  if (finished->signal)
    return text_format(arena, "libclang crashed (%s)", strsignal(finished->signal));
  return finished->status || !clang_unit_decode(arena, finished->output, &task->job->unit)
             ? "libclang crashed"
             : NULL;
}

static void fail(Arena *arena, ParseJob *job, const char *reason) {
  job->unit = (ClangUnit){0};
  VEC_PUSH(arena, &job->unit.errors, (ClangError){.message = reason});
}

void parse_jobs_run(Arena *arena, const ParseOptions *options, ParseJobs *jobs,
                    Diagnostics *diagnostics) {
  Pool *pool = pool_open(arena, options->jobs, options->timeout_seconds, diagnostics);
  Map failures = {0}; // By path. One failure settles a file, so its other chips need not hang too.
  for (size_t started = 0, done = 0; done < jobs->count;) {
    ParseJob *job;
    const char *failure;
    if (started < jobs->count && !pool_is_full(pool)) {
      job = &jobs->items[started++];
      failure = map_get(&failures, job->path);
      if (!failure && pool_fork(pool, "libclang", parse_task,
                                arena_copy(arena, &(Task){options, job}, sizeof(Task))))
        continue;
      failure = failure ? failure : "libclang could not be started";
    } else {
      Finished finished = pool_wait(pool, arena);
      job = ((const Task *)finished.tag)->job;
      failure = take_result(arena, &finished);
    }
    if (failure) {
      map_put(arena, &failures, job->path, failure);
      fail(arena, job, failure);
    }
    report_progress(options->progress, "parse", ++done, jobs->count);
  }
  pool_close(pool);
}
