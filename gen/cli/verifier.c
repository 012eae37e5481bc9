#include "cli/verifier.h"

#include "support/file.h"

#include <unistd.h>

enum { DEFAULT_SECONDS = 20 };

// Never PATH, whose programs would answer for another LLVM.
Verifier *cli_verifier(Invocation *invocation, const Model *model, const char *build,
                       bool only_reads, Progress *progress) {
  Arena *arena = invocation->arena;
  *progress = progress_start(cli_flag(invocation, "quiet"));
  // In a log, it would stand among the sites that `bump` lists.
  progress->quiet |= only_reads && !progress->on_terminal;
  VerifyOptions options = {
      &model->probe_hints, .only_reads = only_reads, .jobs = (int)sysconf(_SC_NPROCESSORS_ONLN),
      .timeout_seconds = DEFAULT_SECONDS, .progress = {progress_show, progress}};
  VEC_PUSH(arena, &options.folders, path_join(arena, build ? build : model->origin, "bin"));
  if (!build)
    VEC_PUSH(arena, &options.folders, path_join(arena, model->origin, "build/bin"));
  if (!cli_count(invocation, "jobs", MOST_JOBS, &options.jobs) ||
      !cli_count(invocation, "timeout", MOST_SECONDS, &options.timeout_seconds))
    return NULL;
  return verifier_create(arena, &options, invocation->diagnostics);
}
