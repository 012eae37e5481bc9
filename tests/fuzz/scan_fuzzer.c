// Scans any bytes as a source file, judges its uses against one of three LLVMs, and follows
// its `#if` lines. The first byte chooses the language and the LLVM; its top bit leaves out the
// judging, which is slow. Also reads the bytes as a .gitignore.
#include "check/uses/use_check.h"
#include "models.h"
#include "scan/guards.h"
#include "scan/scan.h"
#include "source/ignore.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require_inside(const SourceFile *file, Span span) {
  if (span.start > span.end || span.end > file->text.size)
    abort();
}

// `bump` edits by these.
static void check_spans(const SourceFile *file, const Use *use) {
  const Span spans[] = {use->name_span, use->span, use->arguments, use->signature};
  for (size_t i = 0; i < COUNT_OF(spans); ++i)
    require_inside(file, spans[i]);
  VEC_FOR (operand, &use->operands) {
    require_inside(file, operand->span);
    require_inside(file, operand->value_span);
    require_inside(file, operand->type.span);
  }
  VEC_FOR (attribute, &use->attributes)
    require_inside(file, attribute->span);
  VEC_FOR (type, &use->result_types)
    require_inside(file, type->span);
}

static Guarding guarding(void *context, const Use *use, Target target) {
  return guards_around(context, use->name_span.start, target);
}

static bool project_defines(void *context, const Use *use) {
  (void)context, (void)use;
  return false;
}

static bool wants_odd_names(void *context, const Use *use) {
  (void)context;
  return strlen(use->name) % 2;
}

static void visit(void *context, const SourceFile *file) {
  const Model *model = context;
  VEC_FOR (use, &file->uses)
    check_spans(file, use);
  if (!model)
    return;
  Guards *guards = guards_create(file->arena, model, (CompileFlags){0}, (CompileCommands){0});
  UseCheck check = {file->arena, model, &(Report){0}, recent_create(file->arena),
                    .project = {guards_for_file(guards, file), guarding, project_defines}};
  TargetHints fallback = {&(TargetHint){"gfx1201", 0, HINT_COMPILED}, 1, 1};
  check_uses(&check, file, fallback);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const paths[] = {"a.hip", "a.ll", "a.mir", "a.mlir", "a.td",  "a.pdll",
                                      "a.py",  "a.jl", "a.rs",  "a.zig",  "a.test"};
  if (!size)
    return 0;
  Arena *arena = arena_create();
  Slice text = {(const char *)data + 1, size - 1};
  ScanOptions options = {.is_wanted = wants_odd_names};
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, ROCDL_DIALECT, "ROCDL"));
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, AMDGPU_DIALECT, AMDGPU_DIALECT));
  const Model *model = *data & 0x80 ? NULL : fuzzed_model(1 + (*data / COUNT_OF(paths) % 3));
  scan_text(&options, paths[(*data & 0x7F) % COUNT_OF(paths)], text, visit, (void *)model,
            &(Diagnostics){.arena = arena});
  ignore_matches(arena, ignore_parse(arena, NULL, "/a", text), "/a/src/lib/a.ll", false);
  arena_destroy(arena);
  return 0;
}
