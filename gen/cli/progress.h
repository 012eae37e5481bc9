// For commands that run long and side by side: their counts, and a progress bar on stderr.
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "cli/load.h"

enum { MOST_JOBS = 256, MOST_SECONDS = 86400 };

typedef struct {
  bool quiet, on_terminal;
  const char *step;
  size_t drawn; // How much of the bar.
} Progress;

// Leaves the count as it is without the option. False after a usage error.
bool cli_count(Invocation *invocation, const char *option, int most, int *count);

Progress progress_start(bool quiet);
// `state` is a Progress. A terminal sees one bar grow; a log gets a line for each quarter of a
// step.
void progress_show(void *state, const char *step, size_t done, size_t total);

#endif
