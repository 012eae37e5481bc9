#include "cli/sources.h"

#include "support/file.h"

WalkOptions cli_walk_options(const Invocation *invocation, FileTally *tally) {
  return (WalkOptions){invocation->config.excludes, invocation->config.directory, tally};
}

static bool is_missed(const Invocation *invocation, const UnreadFile *file) {
  return file->kind == UNREAD_SOURCE ||
         (file->kind == UNREAD_NAMED && !cli_flag(invocation, "only-sources"));
}

// A hook may well name only files that are no sources, but a folder without any is a mistake.
static bool reads_nothing(const Invocation *invocation, const Strings *paths,
                          const FileTally *tally) {
  bool expects_some = paths->count && !cli_flag(invocation, "only-sources");
  VEC_FOR (path, paths)
    expects_some = expects_some || file_is_directory(*path);
  return expects_some && !tally->read_count;
}

bool cli_misses_sources(const Invocation *invocation, const Strings *paths,
                        const FileTally *tally) {
  VEC_FOR (file, &tally->unread)
    if (is_missed(invocation, file))
      return true;
  return reads_nothing(invocation, paths, tally);
}

void cli_report_unread(Invocation *invocation, const Strings *paths, const FileTally *tally) {
  VEC_FOR (file, &tally->unread)
    diag_report(invocation->diagnostics,
                is_missed(invocation, file) ? SEVERITY_WARNING : SEVERITY_NOTE, NO_LOCATION,
                "%s was not read: %s", file->path, file->reason);
  if (reads_nothing(invocation, paths, tally))
    diag_warning(invocation->diagnostics, NO_LOCATION,
                 "no source file was read: each is ignored, excluded or of another language");
}

OwnNames cli_own_names(const Invocation *invocation, const ScanOptions *options,
                       const Strings *paths) {
  return (OwnNames){invocation->arena, options, paths, invocation->config.directory, NULL};
}
