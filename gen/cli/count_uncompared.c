// What a bump misses in the dialects that it was not asked to compare. Only those that the MLIR
// files name are read, and their edits are counted and dropped.
#include "cli/models/comparison.h"

#include "cli/sources.h"
#include "scan/scan.h"
#include "support/file.h"

#include <ctype.h>

typedef struct {
  Arena *arena;
  const Model *compared;
  Map seen;
  Strings names, files;
} Survey;

// Any word before a dot may be a dialect.
static void note_prefixes(Survey *survey, Slice text) {
  const char *end = text.data + text.size;
  for (const char *dot = text.data; (dot = memchr(dot, '.', (size_t)(end - dot))); ++dot) {
    const char *start = dot;
    while (start > text.data && is_word_character(start[-1]))
      --start;
    Slice word = {start, (size_t)(dot - start)};
    if (!islower((unsigned char)*start) || (start > text.data && strchr(".%@#!-/", start[-1])) ||
        map_get_slice(&survey->seen, word))
      continue;
    const char *name = map_intern(survey->arena, &survey->seen, word);
    if (!model_dialect(survey->compared, name))
      VEC_PUSH(survey->arena, &survey->names, name);
  }
}

static void survey_file(void *context, const char *path) {
  Survey *survey = context;
  if (language_of(path) != LANGUAGE_MLIR)
    return;
  Arena *scratch = arena_create();
  Slice text;
  if (file_read_or_report(scratch, path, &text, &(Diagnostics){.arena = scratch})) {
    note_prefixes(survey, text);
    VEC_PUSH(survey->arena, &survey->files, text_format(survey->arena, "%s", path));
  }
  arena_destroy(scratch);
}

// The model with other dialects in place of its own; null if they cannot be read.
static const Model *with_dialects(Arena *arena, const Model *model, const Strings *names) {
  Model *other = arena_copy(arena, model, sizeof *model);
  other->arena = arena;
  other->dialects = (Dialects){0};
  return load_some_dialects(other, names, &(Diagnostics){.arena = arena}) ? other : NULL;
}

static void begin_file(void *context, const SourceFile *file) {
  migrate_begin_file(context, file);
}

static void visit_site(void *context, Arena *scratch, const Site *site) {
  if (site->kind == SITE_OP)
    migrate_site(context, scratch, site);
}

static void end_file(void *context, const SourceFile *file) {
  (void)file;
  migrate_end_file(context);
}

static void find_hits(Comparison *other, const Strings *files) {
  Arena *arena = other->arena;
  ScanOptions options = {PURPOSE_BUMP, .catalog = &other->old_subjects,
                         .request = {.chips = &other->new->chips}};
  VEC_FOR (dialect, &other->old->dialects)
    VEC_PUSH(arena, &options.text_dialects, (DialectSpelling){.name = (*dialect)->name});
  VEC_FOR (change, &other->changes)
    if ((*change)->breaking && (*change)->subject_kind == SUBJECT_OP && !(*change)->is_of_class)
      map_put(arena, &options.only_ops, (*change)->subject, *change);
  OwnNames own_names = {arena, .defined = &(DefinedNames){.arena = arena}};
  Migrator migrator = {other, .own_names = &own_names};
  SiteVisitor visitor = {&migrator, begin_file, visit_site, end_file};
  for (size_t i = 0; i < files->count && options.only_ops.count; ++i) {
    Arena *scratch = arena_create();
    Slice text;
    if (file_read_or_report(scratch, files->items[i], &text, &(Diagnostics){.arena = scratch}))
      scan_text(&options, files->items[i], text, &visitor);
    arena_destroy(scratch);
  }
}

void cli_count_uncompared(Invocation *invocation, Comparison *comparison, const Strings *paths) {
  Arena *arena = invocation->arena;
  if (file_is_regular(comparison->old->origin) || file_is_regular(comparison->new->origin))
    return;
  Survey survey = {arena, .compared = comparison->old};
  WalkOptions walk = cli_walk_options(invocation, NULL);
  walk_paths(&walk, paths, survey_file, &survey, &(Diagnostics){.arena = arena});
  const Model *old =
      survey.names.count ? with_dialects(arena, comparison->old, &survey.names) : NULL;
  const Model *new = old ? with_dialects(arena, comparison->new, &survey.names) : NULL;
  if (!new)
    return;
  Comparison *other = compare_dialects(arena, old, new, &comparison->migrations);
  find_hits(other, &survey.files);
  Map lines = {0};
  VEC_FOR (change, &other->changes)
    VEC_FOR (hit, &(*change)->hits) {
      const char *op = (*change)->subject;
      if (hit->state == HIT_NEEDS_NO_EDIT)
        continue;
      map_put(arena, &lines, text_format(arena, "%d %s", hit->location.line, hit->location.file),
              hit);
      strings_add_unique(arena, &comparison->uncompared_dialects,
                         text_copy(arena, op, strcspn(op, ".")));
    }
  strings_sort(&comparison->uncompared_dialects);
  comparison->uncompared_lines = lines.count;
}
