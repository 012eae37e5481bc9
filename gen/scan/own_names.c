#include "scan/own_names.h"

#include "scan/scan.h"

static const Map *defined_names(OwnNames *own_names) {
  if (own_names->defined)
    return &own_names->defined->names;
  own_names->defined = ARENA_NEW(own_names->arena, DefinedNames);
  own_names->defined->arena = own_names->arena;
  Arena *scratch = arena_create();
  Strings roots = {0};
  if (own_names->project_directory)
    VEC_PUSH(scratch, &roots, own_names->project_directory);
  VEC_FOR (path, own_names->paths) {
    const char *root = repository_root(scratch, *path);
    VEC_PUSH(scratch, &roots, *path);
    if (root)
      VEC_PUSH(scratch, &roots, root);
  }
  // The scan proper reports what cannot be read. A dialect counts even in an excluded folder.
  ScanOptions options = {PURPOSE_OWN_NAMES, .catalog = own_names->options->catalog,
                         .dialects = own_names->options->dialects, .defined = own_names->defined};
  scan_paths(&options, &roots, NULL, &(Diagnostics){.arena = scratch});
  arena_destroy(scratch);
  return &own_names->defined->names;
}

static bool has_stem(const Map *names, const char *record) {
  for (const char *end = record; (end = strchr(end + 1, '_'));)
    if (map_get_slice(names, (Slice){record, (size_t)(end - record)}))
      return true;
  return false;
}

// `space` is a module or a namespace, and `separator` what DefinedNames has after it.
static bool has_member(const Map *names, const DialectSpelling *dialect, const char *space,
                       const char *separator, const char *member) {
  Arena *scratch = arena_create();
  bool found = map_get(names, dialect->name) ||
               map_get(names, text_format(scratch, "%s%s", space, separator)) ||
               map_get(names, text_format(scratch, "%s%s%s", space, separator, member));
  arena_destroy(scratch);
  return found;
}

bool project_defines(OwnNames *own_names, const Site *site) {
  const DialectSpelling *dialect = site->dialect;
  // An enumerator has a qualifier before its name, and a TableGen record has none.
  bool is_enumerator =
      site->kind == SITE_INTRINSIC_ENUM && site->span.start < site->name_span.start;
  bool is_rocdl_op = site->kind == SITE_OP && text_equal(dialect->name, ROCDL_DIALECT);
  if (site->cpp->is_qualified || is_enumerator || is_rocdl_op || site->kind == SITE_INTRINSIC)
    return false;
  const Map *names = defined_names(own_names);
  switch (site->kind) {
  case SITE_BUILTIN:
  case SITE_INSTRUCTION:
  case SITE_MACRO:
    return map_get(names, site->name);
  case SITE_INTRINSIC_ENUM:
    return map_get(names, site->name) || has_stem(names, site->name);
  case SITE_BINDING:
    return has_member(names, dialect, dialect->name, ":", site->name);
  case SITE_OP_CLASS:
    return has_member(names, dialect, dialect->cpp_namespace, "::", site->name);
  case SITE_OP_PARAMETER:
    return has_member(names, dialect, dialect->cpp_namespace,
                      "::", site->cpp->instances.items->name);
  default:
    return map_get(names, dialect->name);
  }
}

bool project_adds_to(OwnNames *own_names, const DialectSpelling *dialect) {
  return has_member(defined_names(own_names), dialect, dialect->cpp_namespace, "::", ADDED_NAMES);
}
