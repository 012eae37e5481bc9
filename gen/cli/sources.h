// What the commands that read a project's sources share.
#ifndef CLI_SOURCES_H
#define CLI_SOURCES_H

#include "cli/cli.h"
#include "scan/own_names.h"

// With the config file's excludes. The tally may be null.
WalkOptions cli_walk_options(const Invocation *invocation, FileTally *tally);

// Names each file that was left out, and warns if none was read.
void cli_report_unread(Invocation *invocation, const Strings *paths, const FileTally *tally);
// Whether that gives a warning.
bool cli_misses_sources(const Invocation *invocation, const Strings *paths, const FileTally *tally);

OwnNames cli_own_names(const Invocation *invocation, const ScanOptions *options,
                       const Strings *paths);

#endif
