#include "cli/sources.h"

#include "model/model.h"
#include "support/file.h"

#include <string.h>

ScanOptions cli_scan_options(const Invocation *invocation) {
  return (ScanOptions){.excludes = invocation->config.excludes,
                       .exclude_directory = invocation->config.directory};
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

static void add_own_names(void *context, const SourceFile *file) {
  OwnNames *own_names = context;
  Arena *arena = own_names->invocation->arena;
  VEC_FOR (name, &file->own_names)
    map_put(arena, &own_names->names, text_format(arena, "%s", *name), own_names);
}

static void search(OwnNames *own_names) {
  Arena *scratch = arena_create();
  Strings roots = {0};
  if (own_names->invocation->config.directory)
    VEC_PUSH(scratch, &roots, own_names->invocation->config.directory);
  VEC_FOR (path, own_names->paths) {
    const char *root = scan_repository_root(scratch, *path);
    VEC_PUSH(scratch, &roots, *path);
    if (root)
      VEC_PUSH(scratch, &roots, root);
  }
  // The scan proper reports what cannot be read. A dialect counts even in an excluded folder.
  ScanOptions options = {own_names->options->dialects, .own_names_only = true};
  scan_paths(&options, &roots, add_own_names, own_names, &(Diagnostics){.arena = scratch});
  arena_destroy(scratch);
  own_names->searched = true;
}

static bool has_stem(const Map *names, const char *record) {
  for (const char *end = record; (end = strchr(end + 1, '_'));)
    if (map_get_slice(names, (Slice){record, (size_t)(end - record)}))
      return true;
  return false;
}

bool cli_project_defines(OwnNames *own_names, const Use *use) {
  // An enumerator has a qualifier before its name, and a TableGen record has none.
  bool is_enumerator = use->kind == USE_INTRINSIC_ENUM && use->span.start < use->name_span.start;
  bool is_rocdl_op = use->kind == USE_OP && text_equal(use->dialect->name, ROCDL_DIALECT);
  bool may_be_added = use->kind == USE_OP_CLASS && text_equal(use->name, ADDED_NAMES);
  if ((use->qualified && !may_be_added) || is_enumerator || is_rocdl_op ||
      use->kind == USE_INTRINSIC)
    return false;
  if (!own_names->searched)
    search(own_names);
  const Map *names = &own_names->names;
  if (use->kind == USE_BUILTIN)
    return map_get(names, use->name);
  if (use->kind == USE_INTRINSIC_ENUM)
    return has_stem(names, use->name);
  if (use->kind != USE_OP_CLASS && use->kind != USE_BINDING)
    return map_get(names, use->dialect->name);
  Arena *scratch = arena_create();
  const char *space = use->kind == USE_BINDING
                          ? text_format(scratch, "%s:", use->dialect->name)
                          : text_format(scratch, "%s::", use->dialect->cpp_namespace);
  bool found = map_get(names, use->dialect->name) || map_get(names, space) ||
               map_get(names, text_format(scratch, "%s%s", space, use->name));
  arena_destroy(scratch);
  return found;
}
