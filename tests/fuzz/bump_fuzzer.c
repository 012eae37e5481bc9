// Bumps any bytes as a source file from one LLVM to the next, and makes the edits. The first byte
// chooses the language and the LLVMs.
#include "facts/migrations.h"
#include "migrate/migrate.h"
#include "models.h"
#include "scan/scan.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Comparison *comparison_from(size_t old) {
  static Comparison *comparisons[FUZZED_MODELS];
  static Diagnostics diagnostics;
  if (comparisons[old])
    return comparisons[old];
  Arena *arena = diagnostics.arena = arena_create();
  Migrations *migrations = ARENA_NEW(arena, Migrations);
  if (!read_migrations(facts_open(arena, &(Strings){0}, &diagnostics), migrations))
    abort();
  return comparisons[old] =
             compare_models(arena, fuzzed_model(old), fuzzed_model(old + 1), migrations);
}

static void begin_file(void *migrator, const SourceFile *file) {
  migrate_begin_file(migrator, file);
}

static void visit(void *migrator, Arena *scratch, const Site *site) {
  migrate_site(migrator, scratch, site);
}

// The changes are shared, so they forget their hits.
static void end_file(void *context, const SourceFile *file) {
  Migrator *migrator = context;
  Edits edits = migrate_end_file(migrator);
  VEC_FOR (edit, &edits)
    if (edit->span.start > edit->span.end || edit->span.end > file->text.size)
      abort();
  edits_apply(file->arena, file->text, &edits);
  VEC_FOR (found, &migrator->editor.hits)
    memset(&found->change->hits, 0, sizeof found->change->hits);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const paths[] = {"a.mlir", "a.ll", "a.cpp"};
  if (!size)
    return 0;
  Arena *arena = arena_create();
  Comparison *shared = comparison_from(*data / COUNT_OF(paths) % (FUZZED_MODELS - 1));
  Comparison comparison = *shared;
  comparison.arena = arena;
  comparison.changes = (Changes){0};
  comparison.new_subjects = (Catalog){arena, .model = shared->new};
  ScanOptions options = {PURPOSE_BUMP, .catalog = &shared->old_subjects,
                         .request = {.chips = &shared->new->chips}};
  Migrator migrator = {&comparison,
                       .own_names = &(OwnNames){arena, &options, .paths = &(Strings){0}}};
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, ROCDL_DIALECT, "ROCDL"));
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, AMDGPU_DIALECT, AMDGPU_DIALECT));
  scan_text(&options, paths[*data % COUNT_OF(paths)], (Slice){(const char *)data + 1, size - 1},
            &(SiteVisitor){&migrator, begin_file, visit, end_file});
  arena_destroy(arena);
  return 0;
}
