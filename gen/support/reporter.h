// How long work tells the command line of its progress.
#ifndef SUPPORT_REPORTER_H
#define SUPPORT_REPORTER_H

#include <stddef.h>

// A zeroed one tells nobody.
typedef struct {
  void (*show)(void *state, const char *step, size_t done, size_t total);
  void *state;
} Reporter;

static inline void report_progress(Reporter reporter, const char *step, size_t done, size_t total) {
  if (reporter.show)
    reporter.show(reporter.state, step, done, total);
}

#endif
