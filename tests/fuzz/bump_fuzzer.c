// Bumps any bytes as a source file from one LLVM to the next, and makes the edits. The first byte
// chooses the language and the LLVMs.
#include "facts/migrations.h"
#include "migrate/migrate.h"
#include "models.h"
#include "scan/scan.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const Comparison *comparison_from(size_t old) {
  static const Comparison *comparisons[FUZZED_MODELS];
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

static bool project_defines(void *context, const Use *use) {
  (void)context, (void)use;
  return false;
}

static void visit(void *context, const SourceFile *file) {
  // Sites go into a copy's arena, so that the shared changes can forget them afterwards.
  Comparison comparison = *(const Comparison *)context;
  comparison.arena = file->arena;
  comparison.changes = (Changes){0};
  Edits edits =
      migrate_file(file->arena, &(Migrator){&comparison, .project_defines = project_defines}, file);
  VEC_FOR (edit, &edits)
    if (edit->span.start > edit->span.end || edit->span.end > file->text.size)
      abort();
  edits_apply(file->arena, file->text, &edits);
  VEC_FOR (change, &((const Comparison *)context)->changes)
    memset(&(*change)->hits, 0, sizeof(*change)->hits);
  if (comparison.builder_create)
    memset(&comparison.builder_create->hits, 0, sizeof comparison.builder_create->hits);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const paths[] = {"a.mlir", "a.ll", "a.cpp"};
  if (!size)
    return 0;
  Arena *arena = arena_create();
  ScanOptions options = {0};
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, ROCDL_DIALECT, "ROCDL"));
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, AMDGPU_DIALECT, AMDGPU_DIALECT));
  scan_text(&options, paths[*data % COUNT_OF(paths)], (Slice){(const char *)data + 1, size - 1},
            visit, (void *)comparison_from(*data / COUNT_OF(paths) % (FUZZED_MODELS - 1)),
            &(Diagnostics){.arena = arena});
  arena_destroy(arena);
  return 0;
}
