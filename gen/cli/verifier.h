// The options of the commands that ask an LLVM's own programs.
#ifndef CLI_VERIFIER_H
#define CLI_VERIFIER_H

#include "cli/cli.h"
#include "cli/output/progress.h"
#include "verify/verify.h"

#define OPTIONS_OF_VERIFIER                                                                        \
  {"jobs", 'j', "N", NULL,                                                                         \
   "Run this many of LLVM's programs at once; else one for each processor"},                       \
      {"timeout", 0, "SECONDS", NULL, "Give up on one of them after this long (default: 20)"},     \
      {"quiet", 'q', NULL, NULL, "Show no progress"}

// `build` may be null. `progress` must outlive the verifier. Null after an error.
Verifier *cli_verifier(Invocation *invocation, const Model *model, const char *build,
                       bool only_reads, Progress *progress);

#endif
