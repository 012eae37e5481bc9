#include "probe/llc.h"

#include <ctype.h>
#include <string.h>

// Followed by the call's position in its job.
#define FUNCTION_PREFIX "probe_"

enum { BATCH_SIZE = 128, REASON_LIMIT = 160 };

struct Job {
  LlcQuestion question;
  Column *column;
  Ints calls;
  const char *assembly; // To assemble.
};

static void enqueue(Llc *llc, Job job) {
  VEC_PUSH(llc->arena, &llc->waiting, arena_copy(llc->arena, &job, sizeof job));
}

static void enqueue_alone(Llc *llc, LlcQuestion question, Column *column, int call) {
  Job job = {.question = question, .column = column};
  VEC_PUSH(llc->arena, &job.calls, call);
  enqueue(llc, job);
}

void llc_ask_alone(Llc *llc, LlcQuestion question, Column *column, int call) {
  ++llc->asked;
  enqueue_alone(llc, question, column, call);
}

void llc_ask(Llc *llc, LlcQuestion question, Column *column, const Ints *calls) {
  Job job = {.question = question, .column = column};
  VEC_FOR (call, calls) {
    VEC_PUSH(llc->arena, &job.calls, *call);
    if (job.calls.count == BATCH_SIZE) {
      enqueue(llc, job);
      job.calls = (Ints){0};
    }
  }
  if (job.calls.count || question == QUESTION_TARGET)
    enqueue(llc, job);
  llc->asked += question == QUESTION_TARGET ? 1 : calls->count;
}

// Writing the question

static const char *function_name(Arena *arena, size_t position) {
  return text_format(arena, FUNCTION_PREFIX "%zu", position);
}

// Each instruction is followed by its function's name, which the assembler quotes with an error.
// Those that name a symbol or a label are left out.
static void put_instructions(Arena *arena, json_t *list, const char *assembly) {
  const char *function = NULL;
  Strings lines = text_split(arena, assembly, '\n');
  VEC_FOR (line, &lines) {
    size_t word = strcspn(*line, " \t:");
    if (text_starts_with(*line, FUNCTION_PREFIX) && (*line)[word] == ':') {
      function = text_copy(arena, *line, word);
    } else if (text_starts_with(*line, ".Lfunc_end")) {
      function = NULL;
    } else if (text_starts_with(*line, ".amd_kernel_code_t")) {
      while (line + 1 < lines.items + lines.count && line[1][0] != '.')
        ++line;
    } else if (function && islower((unsigned char)**line) && !strpbrk(*line, "\"\\@") &&
               !strstr(*line, ".L")) {
      json_t *instruction = json_push(list, json_object());
      json_put_text(instruction, "text", *line);
      json_put_text(instruction, "function", function);
    }
  }
}

static json_t *module_json(const Llc *llc, Arena *arena, const Job *job) {
  json_t *module = json_keep(arena, json_object());
  json_t *declarations = json_put(module, "declarations", json_array());
  json_t *functions = json_put(module, "functions", json_array());
  json_t *instructions = json_put(module, "instructions", json_array());
  if (job->question == QUESTION_ASSEMBLE) {
    put_instructions(arena, instructions, job->assembly);
    return module;
  }
  Map declared = {0};
  for (size_t i = 0; i < job->calls.count; ++i) {
    const TestCall *call = &llc->plan->calls.items[job->calls.items[i]];
    if (!map_get(&declared, call->symbol))
      json_array_append(declarations, call->ir);
    map_put(arena, &declared, call->symbol, call);
    json_t *function = json_push(functions, json_object());
    json_put_text(function, "function", function_name(arena, i));
    json_object_set(function, "call", call->ir);
  }
  return module;
}

static Strings command_words(const Llc *llc, Arena *arena, const Job *job) {
  Target target = job->column->target;
  Strings words = {0};
  VEC_PUSH(arena, &words, llc->options->llc);
  const char *triple = llc->options->hints->triple, *system = text_after(triple, PLAIN_ARCH);
  VEC_PUSH(arena, &words,
           text_format(arena, "-mtriple=%s%s", system ? target.chip->arch : "",
                       system ? system : triple));
  VEC_PUSH(arena, &words, text_format(arena, "-mcpu=%s", target.chip->name));
  if (target.chip->waves.count > 1)
    VEC_PUSH(arena, &words, text_format(arena, "-mattr=+wavefrontsize%d", target.wave));
  // A symbolized backtrace costs many times the compilation.
  VEC_PUSH(arena, &words, "-disable-symbolication");
  if (job->question == QUESTION_SURVEY) {
    VEC_PUSH(arena, &words, "-global-isel");
    VEC_PUSH(arena, &words, "-global-isel-abort=2");
    VEC_PUSH(arena, &words, "-stop-before=amdgpu-isel");
    VEC_PUSH(arena, &words, "-filetype=null");
  } else if (job->question == QUESTION_ASSEMBLE) {
    VEC_PUSH(arena, &words, "-filetype=obj");
  }
  VEC_PUSH(arena, &words, NULL);
  return words;
}

// Since its batch was made, a call may have turned out to need a process of its own.
static void separate_lone_calls(Llc *llc, Job *job) {
  bool is_survey = job->question == QUESTION_SURVEY;
  if (!is_survey && (job->question != QUESTION_COMPILE || job->calls.count == 1))
    return;
  size_t kept = 0;
  VEC_FOR (call, &job->calls)
    if (!llc->goes_alone[*call])
      job->calls.items[kept++] = *call;
    else if (is_survey)
      ++llc->answered;
    else
      enqueue_alone(llc, job->question, job->column, *call);
  job->calls.count = kept;
}

static bool start(Llc *llc, Arena *scratch, Job *job) {
  separate_lone_calls(llc, job);
  if (!job->calls.count && job->question != QUESTION_TARGET)
    return true;
  ++llc->process_count;
  Buffer module = {.arena = scratch};
  return template_render(&llc->templates, "probe/module.ll", module_json(llc, scratch, job), NULL,
                         &module) &&
         pool_start(llc->pool, command_words(llc, scratch, job).items, buffer_slice(&module), job);
}

// Reading the answer

// Sets the flag of each position that the messages name, and says whether there was one.
static bool find_named(const char *messages, bool *named, size_t count) {
  bool any = false;
  for (const char *at = messages; (at = strstr(at, FUNCTION_PREFIX));) {
    at += strlen(FUNCTION_PREFIX);
    size_t position = strtoul(at, NULL, 10);
    if (isdigit((unsigned char)*at) && position < count)
      any = named[position] = true;
  }
  return any;
}

// The first message, without what is particular to one call.
static const char *failure_text(Arena *arena, const Finished *run) {
  if (run->timed_out)
    return "llc did not finish in time";
  const char *message = strstr(run->errors, "ERROR: ");
  message = message ? message : strstr(run->errors, "error: ");
  if (!message && run->signal)
    return "llc crashed";
  message = message ? message + strlen("error: ") : run->errors;
  const char *after_function = strstr(message, "): ");
  size_t size = strcspn(message, "\r\n");
  if (after_function && after_function < message + size)
    message = after_function + strlen("): ");
  size = strcspn(message, "\r\n");
  return size ? text_format(arena, "llc: %.*s", (int)(size < REASON_LIMIT ? size : REASON_LIMIT),
                            message)
              : text_format(arena, "llc exited with %d", run->status);
}

static bool is_refusal(const Llc *llc, const Finished *run) {
  if (run->timed_out || run->status == 0)
    return false;
  VEC_FOR (refusal, &llc->options->hints->refusals)
    if (regex_match(*refusal, run->errors))
      return true;
  return false;
}

static LlcAnswer *answer_at(const Job *job, size_t position) {
  return &job->column->answers[job->calls.items[position]];
}

static void take_failure(Llc *llc, const Job *job, const Finished *run, bool any_named) {
  ++llc->answered;
  bool refused = is_refusal(llc, run);
  if (!any_named && !refused)
    llc->goes_alone[job->calls.items[0]] = true;
  if (job->question == QUESTION_SURVEY)
    return;
  answer_at(job, 0)->outcome = refused          ? OUTCOME_REFUSED
                               : run->timed_out ? OUTCOME_HUNG
                                                : OUTCOME_FAILED;
  answer_at(job, 0)->reason = failure_text(llc->arena, run);
}

static void split(Llc *llc, const Job *job, const bool *named, bool any_named) {
  Job rest = {.question = job->question, .column = job->column};
  for (size_t i = 0; i < job->calls.count; ++i)
    if (named[i] && job->question == QUESTION_SURVEY)
      ++llc->answered;
    else if (named[i] || !any_named)
      enqueue_alone(llc, job->question, job->column, job->calls.items[i]);
    else
      VEC_PUSH(llc->arena, &rest.calls, job->calls.items[i]);
  enqueue(llc, rest);
}

// The back end selects some instructions that the chip lacks. Since llc takes the call, it is not
// refused; but neither is it known to run.
static void take_assembled(Llc *llc, const Job *job, const Finished *run, const bool *named,
                           bool any_named) {
  for (size_t i = 0; i < job->calls.count; ++i) {
    bool failed = run->status != 0 && (named[i] || !any_named);
    answer_at(job, i)->outcome = failed ? OUTCOME_FAILED : OUTCOME_COMPILED;
    if (failed)
      answer_at(job, i)->reason = named[i] ? "llc writes an instruction that its assembler rejects"
                                           : failure_text(llc->arena, run);
  }
  llc->answered += job->calls.count;
}

static void take(Llc *llc, Arena *scratch, const Finished *run) {
  const Job *job = run->tag;
  bool *named = ARENA_ARRAY(scratch, bool, job->calls.count + 1);
  bool any_named = find_named(run->errors, named, job->calls.count) && !run->timed_out;
  if (job->question == QUESTION_TARGET) {
    // For a processor that it does not know, llc warns and takes another.
    if (run->status != 0 || strstr(run->errors, "not a recognized"))
      job->column->fault = failure_text(llc->arena, run);
    ++llc->answered;
  } else if (job->question == QUESTION_ASSEMBLE) {
    take_assembled(llc, job, run, named, any_named);
  } else if (job->question == QUESTION_SURVEY && run->status == 0) {
    for (size_t i = 0; i < job->calls.count; ++i)
      answer_at(job, i)->passed_survey = !named[i];
    llc->answered += job->calls.count;
  } else if (run->status == 0 && !any_named) {
    enqueue(llc, (Job){QUESTION_ASSEMBLE, job->column, job->calls,
                       text_copy(llc->arena, run->output, strlen(run->output))});
  } else if (job->calls.count == 1) {
    take_failure(llc, job, run, any_named);
  } else {
    split(llc, job, named, any_named);
  }
}

bool llc_run(Llc *llc, const char *step) {
  bool fine = true;
  while (fine && (llc->waiting.count || !pool_is_idle(llc->pool))) {
    Arena *scratch = arena_create();
    if (llc->waiting.count && !pool_is_full(llc->pool)) {
      fine = start(llc, scratch, llc->waiting.items[--llc->waiting.count]);
    } else {
      Finished run = pool_wait(llc->pool, scratch);
      take(llc, scratch, &run);
    }
    arena_destroy(scratch);
    report_progress(llc->options->progress, step, llc->answered, llc->asked);
  }
  llc->asked = llc->answered = 0;
  return fine;
}
