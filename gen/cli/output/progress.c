#include "cli/output/progress.h"

#include <stdio.h>
#include <unistd.h>

Progress progress_start(bool quiet) {
  return (Progress){.quiet = quiet, .on_terminal = isatty(STDERR_FILENO)};
}

void progress_show(void *state, const char *step, size_t done, size_t total) {
  static const char bar[] = "########################################";
  Progress *progress = state;
  size_t width = sizeof bar - 1, stride = progress->on_terminal ? 1 : width / 4;
  size_t filled = done * width / total / stride * stride;
  if (progress->quiet || (step == progress->step && filled == progress->drawn))
    return;
  progress->step = step;
  progress->drawn = filled;
  if (progress->on_terminal || filled)
    fprintf(stderr, "%-9s[%-*.*s] %zu/%zu%c", step, (int)width, (int)filled, bar, done, total,
            progress->on_terminal && done < total ? '\r' : '\n');
}
