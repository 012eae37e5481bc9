// What the commands that read a project's sources share.
#ifndef CLI_SOURCES_H
#define CLI_SOURCES_H

#include "cli/cli.h"
#include "scan/scan.h"
#include "support/map.h"

// With the config file's excludes, and no dialects yet.
ScanOptions cli_scan_options(const Invocation *invocation);

// Names each file that was left out, and warns if none was read.
void cli_report_unread(Invocation *invocation, const Strings *paths, const FileTally *tally);
// Whether that gives a warning.
bool cli_misses_sources(const Invocation *invocation, const Strings *paths, const FileTally *tally);

// What a project defines under LLVM's names. Start one with its first three fields.
typedef struct {
  Invocation *invocation;
  const ScanOptions *options;
  const Strings *paths;
  bool searched;
  Map names;
} OwnNames;

// Whether the use may mean something of the project's own, as `amdgpu.buffer_load` does in Triton.
// The first call searches the paths and their whole repositories, since a hook names only the files
// that changed. It may be made during a scan.
bool cli_project_defines(OwnNames *own_names, const Use *use);

#endif
