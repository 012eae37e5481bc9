// Puts many questions to a program in one process, and runs several such processes at once.
//
// A compiler ends at its first fault, so a batch proves only success. Each item of a batch is
// therefore written under a name with its position, such as `probe_3`. When a batch fails, the
// items that the messages name are asked alone, and the rest are asked again.
#ifndef SUPPORT_BATCHES_H
#define SUPPORT_BATCHES_H

#include "support/pool.h"
#include "support/reporter.h"

// The asker says what its fields mean.
typedef struct {
  int question;
  void *subject;
  Ints items;
  const char *text; // See batches_keep_text().
  Arena *text_arena;
} Batch;

// Start one with the fields up to `take`.
typedef struct {
  Arena *arena;
  Pool *pool;
  Reporter progress;
  void *context;
  // Calls batches_start(), unless nothing is left to ask.
  void (*start)(void *context, Arena *scratch, Batch *batch);
  void (*take)(void *context, Arena *scratch, const Batch *batch, const Finished *run);

  VEC(Batch *) waiting;
  size_t asked, answered; // Items, since the last batches_run(). The asker counts the answers.
  size_t process_count;
  bool has_failed;
} Batches;

// For new items, in batches of a size that keeps a failure cheap.
void batches_ask(Batches *batches, Batch all);
// For items that were asked before.
Batch *batches_add(Batches *batches, Batch batch);
void batches_add_alone(Batches *batches, const Batch *batch, int item);
// Gives it a copy, which lasts until its answer has been taken.
void batches_keep_text(Batch *batch, Slice text);
void batches_start(Batches *batches, Batch *batch, Strings words, Slice input);
// Until all is answered; false when a program cannot be started, or `has_failed` was set.
bool batches_run(Batches *batches, const char *step);

// Sets the flag of each position that follows the prefix in the messages, and says if there was
// one.
bool messages_name(const char *messages, const char *prefix, bool *named, size_t count);

#endif
