#include "probe/llc.h"

#include <ctype.h>
#include <string.h>

// Followed by the call's position in its batch.
#define FUNCTION_PREFIX "probe_"

enum { REASON_LIMIT = 160 };

void llc_ask_alone(Llc *llc, LlcQuestion question, Column *column, int call) {
  llc_ask(llc, question, column, &(Ints){&call, 1, 1});
}

void llc_ask(Llc *llc, LlcQuestion question, Column *column, const Ints *calls) {
  batches_ask(&llc->batches, (Batch){question, column, .items = *calls});
  if (question != QUESTION_TARGET)
    return;
  ++llc->batches.asked;
  batches_add(&llc->batches, (Batch){question, .subject = column});
}

static Column *column_of(const Batch *batch) {
  return batch->subject;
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

static json_t *module_json(const Llc *llc, Arena *arena, const Batch *batch) {
  json_t *module = json_keep(arena, json_object());
  json_t *declarations = json_put(module, "declarations", json_array());
  json_t *functions = json_put(module, "functions", json_array());
  json_t *instructions = json_put(module, "instructions", json_array());
  if (batch->question == QUESTION_ASSEMBLE) {
    put_instructions(arena, instructions, batch->text);
    return module;
  }
  Map declared = {0};
  for (size_t i = 0; i < batch->items.count; ++i) {
    const TestCall *call = &llc->plan->calls.items[batch->items.items[i]];
    if (!map_get(&declared, call->symbol))
      json_array_append(declarations, call->ir);
    map_put(arena, &declared, call->symbol, call);
    json_t *function = json_push(functions, json_object());
    json_put_text(function, "function", function_name(arena, i));
    json_object_set(function, "call", call->ir);
  }
  return module;
}

Strings llc_command(Arena *arena, const char *llc, Target target, const char *system) {
  Strings words = {0};
  VEC_PUSH(arena, &words, llc);
  VEC_PUSH(arena, &words, text_format(arena, "-mtriple=%s%s", target.chip->arch, system));
  VEC_PUSH(arena, &words, text_format(arena, "-mcpu=%s", target.chip->name));
  if (target.chip->waves.count > 1)
    VEC_PUSH(arena, &words, text_format(arena, "-mattr=+" WAVE_FEATURE "%d", target.wave));
  return words;
}

static Strings command_words(const Llc *llc, Arena *arena, const Batch *batch) {
  const char *triple = llc->options->hints->triple, *system = text_after(triple, PLAIN_ARCH);
  Strings words =
      llc_command(arena, llc->options->llc, column_of(batch)->target, system ? system : "");
  if (!system)
    words.items[1] = text_format(arena, "-mtriple=%s", triple);
  // A symbolized backtrace costs many times the compilation.
  VEC_PUSH(arena, &words, "-disable-symbolication");
  if (batch->question == QUESTION_SURVEY) {
    VEC_PUSH(arena, &words, "-global-isel");
    VEC_PUSH(arena, &words, "-global-isel-abort=2");
    VEC_PUSH(arena, &words, "-stop-before=amdgpu-isel");
    VEC_PUSH(arena, &words, "-filetype=null");
  } else if (batch->question == QUESTION_ASSEMBLE) {
    VEC_PUSH(arena, &words, "-filetype=obj");
  }
  return words;
}

// Since its batch was made, a call may have turned out to need a process of its own.
static void separate_lone_calls(Llc *llc, Batch *batch) {
  bool is_survey = batch->question == QUESTION_SURVEY;
  if (!is_survey && (batch->question != QUESTION_COMPILE || batch->items.count == 1))
    return;
  size_t kept = 0;
  VEC_FOR (call, &batch->items)
    if (!llc->goes_alone[*call])
      batch->items.items[kept++] = *call;
    else if (is_survey)
      ++llc->batches.answered;
    else
      batches_add_alone(&llc->batches, batch, *call);
  batch->items.count = kept;
}

static void start(void *context, Arena *scratch, Batch *batch) {
  Llc *llc = context;
  separate_lone_calls(llc, batch);
  if (!batch->items.count && batch->question != QUESTION_TARGET)
    return;
  Buffer module = {.arena = scratch};
  if (template_render(&llc->templates, "probe/module.ll", module_json(llc, scratch, batch), NULL,
                      &module))
    batches_start(&llc->batches, batch, command_words(llc, scratch, batch), buffer_slice(&module));
  else
    llc->batches.has_failed = true;
}

// Reading the answer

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

static LlcAnswer *answer_at(const Batch *batch, size_t position) {
  return &column_of(batch)->answers[batch->items.items[position]];
}

static void take_failure(Llc *llc, const Batch *batch, const Finished *run, bool any_named) {
  ++llc->batches.answered;
  bool refused = is_refusal(llc, run);
  if (!any_named && !refused)
    llc->goes_alone[batch->items.items[0]] = true;
  if (batch->question == QUESTION_SURVEY)
    return;
  answer_at(batch, 0)->outcome = refused          ? OUTCOME_REFUSED
                                 : run->timed_out ? OUTCOME_HUNG
                                                  : OUTCOME_FAILED;
  answer_at(batch, 0)->reason = failure_text(llc->arena, run);
}

static void split(Llc *llc, const Batch *batch, const bool *named, bool any_named) {
  Batch rest = {.question = batch->question, .subject = batch->subject};
  for (size_t i = 0; i < batch->items.count; ++i)
    if (named[i] && batch->question == QUESTION_SURVEY)
      ++llc->batches.answered;
    else if (named[i] || !any_named)
      batches_add_alone(&llc->batches, batch, batch->items.items[i]);
    else
      VEC_PUSH(llc->arena, &rest.items, batch->items.items[i]);
  batches_add(&llc->batches, rest);
}

// The back end selects some instructions that the chip lacks. Since llc takes the call, it is not
// refused; but neither is it known to run.
static void take_assembled(Llc *llc, const Batch *batch, const Finished *run, const bool *named,
                           bool any_named) {
  for (size_t i = 0; i < batch->items.count; ++i) {
    bool failed = run->status != 0 && (named[i] || !any_named);
    answer_at(batch, i)->outcome = failed ? OUTCOME_FAILED : OUTCOME_COMPILED;
    if (failed)
      answer_at(batch, i)->reason = named[i]
                                        ? "llc writes an instruction that its assembler rejects"
                                        : failure_text(llc->arena, run);
  }
  llc->batches.answered += batch->items.count;
}

static void take(void *context, Arena *scratch, const Batch *batch, const Finished *run) {
  Llc *llc = context;
  bool *named = ARENA_ARRAY(scratch, bool, batch->items.count + 1);
  bool any_named =
      messages_name(run->errors, FUNCTION_PREFIX, named, batch->items.count) && !run->timed_out;
  if (batch->question == QUESTION_TARGET) {
    // For a processor that it does not know, llc warns and takes another.
    if (run->status != 0 || strstr(run->errors, "not a recognized"))
      column_of(batch)->fault = failure_text(llc->arena, run);
    ++llc->batches.answered;
  } else if (batch->question == QUESTION_ASSEMBLE) {
    take_assembled(llc, batch, run, named, any_named);
  } else if (batch->question == QUESTION_SURVEY && run->status == 0) {
    for (size_t i = 0; i < batch->items.count; ++i)
      answer_at(batch, i)->passed_survey = !named[i];
    llc->batches.answered += batch->items.count;
  } else if (run->status == 0 && !any_named) {
    batches_keep_text(batches_add(&llc->batches, (Batch){QUESTION_ASSEMBLE, batch->subject,
                                                         .items = batch->items}),
                      slice_of(run->output));
  } else if (batch->items.count == 1) {
    take_failure(llc, batch, run, any_named);
  } else {
    split(llc, batch, named, any_named);
  }
}

void llc_open(Llc *llc, Arena *arena, const ProbeOptions *options, const Plan *plan,
              Diagnostics *diagnostics) {
  *llc = (Llc){arena,
               options,
               plan,
               ARENA_ARRAY(arena, bool, plan->calls.count + 1),
               {arena, diagnostics, .files = resources_built_in(arena, "templates")},
               {arena, pool_open(arena, options->jobs, options->timeout_seconds, diagnostics),
                options->progress, llc, start, .take = take}};
}
