// Writes a batch of uses for a step of their route, and finds out which of them a failure is about.
#include "verify/trial.h"

#include "support/file.h"
#include "verify/messages.h"

static Trial *trial_at(const Verifier *verifier, const Batch *batch, size_t position) {
  return verifier->trials.items[batch->items.items[position]];
}

static const Step *step_of(const Batch *batch) {
  return &route_of(((const RouteSetting *)batch->subject)->route)->steps[batch->question];
}

// To be asked from the start of their route.
static Batch with_no_items(const Batch *batch) {
  return (Batch){.subject = batch->subject};
}

// A module declares a symbol once. False when it has it with another type.
static bool declare(Arena *arena, Map *declared, json_t *use) {
  const char *symbol = json_string_value(json_object_get(use, "symbol"));
  if (!symbol)
    return true;
  const json_t *first = map_get(declared, symbol);
  json_put_bool(use, "declares", !first);
  if (!first)
    map_put(arena, declared, symbol, use);
  return !first || (json_equal(json_object_get(first, "result"), json_object_get(use, "result")) &&
                    json_equal(json_object_get(first, "parameter_types"),
                               json_object_get(use, "parameter_types")));
}

static json_t *use_json(Arena *arena, const Trial *trial, size_t position) {
  const Wrapping *wrapping = &trial->use->wrapping;
  bool is_uniform = trial_is_uniform(trial);
  json_t *use = json_keep(arena, json_copy(wrapping->parts));
  json_put_text(use, "name", text_format(arena, USE_PREFIX "%zu", position));
  json_put_bool(use, "is_control", trial->is_control);
  json_put_bool(use, "is_uniform", is_uniform);
  if (wrapping->sort == SORT_CALL)
    put_call_values(arena, wrapping, is_uniform, use);
  else if (wrapping->sort == SORT_OP)
    put_op_values(arena, wrapping, trial->target.chip, is_uniform, use);
  if (trial->is_control) {
    json_object_del(use, "symbol");
    json_put_bool(use, "declares", false);
  }
  return use;
}

// Those that cannot share its module go to another batch.
static const char *write_input(Verifier *verifier, Arena *scratch, Batch *batch) {
  json_t *root = json_keep(scratch, json_object());
  json_t *uses = json_put(root, "uses", json_array());
  Batch rest = with_no_items(batch);
  Map declared = {0};
  size_t kept = 0;
  VEC_FOR (item, &batch->items) {
    json_t *use = use_json(scratch, verifier->trials.items[*item], kept);
    if (declare(scratch, &declared, use)) {
      json_array_append(uses, use);
      batch->items.items[kept++] = *item;
    } else {
      VEC_PUSH(verifier->arena, &rest.items, *item);
    }
  }
  batch->items.count = kept;
  if (rest.items.count)
    batches_add(&verifier->batches, rest);
  Buffer input = {.arena = scratch};
  verifier->batches.has_failed |= !template_render(
      &verifier->templates, route_of(((const RouteSetting *)batch->subject)->route)->template, root,
      NULL, &input);
  return buffer_text(&input);
}

// The input lasts until its answer is taken, since the lines of the messages are looked up in it.
void start_batch(void *context, Arena *scratch, Batch *batch) {
  Verifier *verifier = context;
  const Step *step = step_of(batch);
  Slice text = slice_of("");
  const char *path = trial_at(verifier, batch, 0)->use->path;
  if (path)
    verifier->batches.has_failed |=
        !file_read_or_report(scratch, path, &text, verifier->diagnostics);
  if (!batch->question)
    batches_keep_text(batch, path ? text : slice_of(write_input(verifier, scratch, batch)));
  batches_start(&verifier->batches, batch,
                step->command(scratch, verifier_program(verifier, step->program), batch->subject),
                slice_of(batch->text));
}

static void take_success(Verifier *verifier, const Batch *batch, const Finished *run) {
  const Step *next = step_of(batch) + 1;
  if (next->program) {
    batches_keep_text(batches_add(&verifier->batches, (Batch){batch->question + 1, batch->subject,
                                                              .items = batch->items}),
                      next->take_input ? next->take_input(run->output) : slice_of(run->output));
    return;
  }
  for (size_t i = 0; i < batch->items.count; ++i)
    trial_accept(trial_at(verifier, batch, i));
  verifier->batches.answered += batch->items.count;
}

// Where no message tells, halving finds a few faults in few processes.
static void split(Verifier *verifier, const Batch *batch, const Blame *blame) {
  Batch halves[] = {with_no_items(batch), with_no_items(batch)};
  for (size_t i = 0; i < batch->items.count; ++i)
    if (blame->names_any && blame->is_named[i])
      batches_add_alone(&verifier->batches, halves, batch->items.items[i]);
    else
      VEC_PUSH(verifier->arena, &halves[!blame->names_any && i >= batch->items.count / 2].items,
               batch->items.items[i]);
  for (size_t i = 0; i < COUNT_OF(halves); ++i)
    if (halves[i].items.count)
      batches_add(&verifier->batches, halves[i]);
}

void take_batch(void *context, Arena *scratch, const Batch *batch, const Finished *run) {
  Verifier *verifier = context;
  const Step *step = step_of(batch);
  size_t count = batch->items.count;
  if (run->status == 0) {
    take_success(verifier, batch, run);
    return;
  }
  Blame blame = blame_uses(scratch, batch->text, count, run->errors);
  bool is_settled =
      step->reports_all && blame.names_any && !blame.has_stray_error && run->status > 0;
  if (!is_settled && count > 1) {
    split(verifier, batch, &blame);
    return;
  }
  for (size_t i = 0; i < count; ++i) {
    Trial *trial = trial_at(verifier, batch, i);
    trial->line = blame.lines[i];
    if (!is_settled)
      trial_refuse(verifier, trial, step, run->timed_out ? NULL : first_message(scratch, run));
    else if (blame.errors[i])
      trial_refuse(verifier, trial, step, blame.errors[i]);
    else
      trial_accept(trial);
  }
  verifier->batches.answered += count;
}
