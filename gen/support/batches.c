#include "support/batches.h"

#include <ctype.h>

enum { BATCH_SIZE = 128 };

static void release_text(void *data) {
  Batch *batch = data;
  if (batch->text_arena)
    arena_destroy(batch->text_arena);
  batch->text_arena = NULL;
}

Batch *batches_add(Batches *batches, Batch batch) {
  Batch *added = arena_copy(batches->arena, &batch, sizeof batch);
  arena_adopt_memory(batches->arena, added, release_text);
  VEC_PUSH(batches->arena, &batches->waiting, added);
  return added;
}

void batches_keep_text(Batch *batch, Slice text) {
  batch->text_arena = arena_create();
  batch->text = text_copy(batch->text_arena, text.data, text.size);
}

void batches_add_alone(Batches *batches, const Batch *batch, int item) {
  Batch alone = {batch->question, .subject = batch->subject};
  VEC_PUSH(batches->arena, &alone.items, item);
  batches_add(batches, alone);
}

void batches_ask(Batches *batches, Batch all) {
  batches->asked += all.items.count;
  for (size_t first = 0; first < all.items.count; first += BATCH_SIZE) {
    size_t count = all.items.count - first < BATCH_SIZE ? all.items.count - first : BATCH_SIZE;
    int *items = arena_copy(batches->arena, all.items.items + first, count * sizeof *items);
    batches_add(batches, (Batch){all.question, all.subject, .items = {items, count, count}});
  }
}

void batches_start(Batches *batches, Batch *batch, Strings words, Slice input) {
  ++batches->process_count;
  Arena *scratch = arena_create();
  const char **list = ARENA_ARRAY(scratch, const char *, words.count + 1);
  memcpy((void *)list, (const void *)words.items, words.count * sizeof *list);
  batches->has_failed |= !pool_start(batches->pool, list, input, batch);
  arena_destroy(scratch);
}

bool batches_run(Batches *batches, const char *step) {
  while (!batches->has_failed && (batches->waiting.count || !pool_is_idle(batches->pool))) {
    Arena *scratch = arena_create();
    if (batches->waiting.count && !pool_is_full(batches->pool)) {
      batches->start(batches->context, scratch, batches->waiting.items[--batches->waiting.count]);
    } else {
      Finished run = pool_wait(batches->pool, scratch);
      batches->take(batches->context, scratch, run.tag, &run);
      release_text(run.tag);
    }
    arena_destroy(scratch);
    report_progress(batches->progress, step, batches->answered, batches->asked);
  }
  batches->asked = batches->answered = 0;
  return !batches->has_failed;
}

bool messages_name(const char *messages, const char *prefix, bool *named, size_t count) {
  bool any = false;
  for (const char *at = messages; (at = strstr(at, prefix));) {
    at += strlen(prefix);
    size_t position = strtoul(at, NULL, 10);
    if (isdigit((unsigned char)*at) && position < count)
      any = named[position] = true;
  }
  return any;
}
