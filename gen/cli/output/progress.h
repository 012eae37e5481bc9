// A progress bar on stderr, for commands that run long.
#ifndef CLI_OUTPUT_PROGRESS_H
#define CLI_OUTPUT_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  bool quiet, on_terminal;
  const char *step;
  size_t drawn; // How much of the bar.
} Progress;

Progress progress_start(bool quiet);
// `state` is a Progress. A terminal sees one bar grow; a log gets a line for each quarter of a
// step.
void progress_show(void *state, const char *step, size_t done, size_t total);

#endif
