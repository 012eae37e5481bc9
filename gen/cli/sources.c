#include "cli/sources.h"

#include "model/model.h"

#include <string.h>

ScanOptions cli_scan_options(const Invocation *invocation) {
  return (ScanOptions){.excludes = invocation->config.excludes,
                       .exclude_directory = invocation->config.directory};
}

void cli_report_unread(Invocation *invocation, const FileTally *tally) {
  VEC_FOR (file, &tally->unread)
    diag_report(invocation->diagnostics, file->severity, NO_LOCATION, "%s was not read: %s",
                file->path, file->reason);
  if (!tally->read_count)
    diag_warning(invocation->diagnostics, NO_LOCATION,
                 "no source file was read: each is ignored, excluded or of another language");
}

static void add_namesakes(void *context, const SourceFile *file) {
  Namesakes *namesakes = context;
  Arena *arena = namesakes->invocation->arena;
  VEC_FOR (name, &file->namesakes)
    map_put(arena, &namesakes->names, text_format(arena, "%s", *name), namesakes);
}

static void search(Namesakes *namesakes) {
  Arena *scratch = arena_create();
  Strings roots = {0};
  if (namesakes->invocation->config.directory)
    VEC_PUSH(scratch, &roots, namesakes->invocation->config.directory);
  VEC_FOR (path, namesakes->paths) {
    const char *root = scan_repository_root(scratch, *path);
    VEC_PUSH(scratch, &roots, *path);
    if (root)
      VEC_PUSH(scratch, &roots, root);
  }
  // The scan proper reports what cannot be read. A dialect counts even in an excluded folder.
  ScanOptions options = {namesakes->options->dialects, .namesakes_only = true};
  scan_paths(&options, &roots, add_namesakes, namesakes, &(Diagnostics){.arena = scratch});
  arena_destroy(scratch);
  namesakes->searched = true;
}

static bool has_stem(const Map *names, const char *record) {
  for (const char *end = record; (end = strchr(end + 1, '_'));)
    if (map_get_slice(names, (Slice){record, (size_t)(end - record)}))
      return true;
  return false;
}

bool cli_is_namesake(Namesakes *namesakes, const Use *use) {
  // An enumerator has a qualifier before its name, and a TableGen record has none.
  bool is_enumerator = use->kind == USE_INTRINSIC_ENUM && use->span.start < use->name_span.start;
  bool is_rocdl_op = use->kind == USE_OP && text_equal(use->dialect->name, ROCDL_DIALECT);
  bool may_be_added = use->kind == USE_OP_CLASS && text_equal(use->name, ADDED_NAMES);
  if ((use->qualified && !may_be_added) || is_enumerator || is_rocdl_op ||
      use->kind == USE_INTRINSIC)
    return false;
  if (!namesakes->searched)
    search(namesakes);
  const Map *names = &namesakes->names;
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
