// Scans any bytes as a source file, judges its uses against one of three LLVMs, and follows
// its `#if` lines. The first byte chooses the language and the LLVM; its top bit looks at the
// spans in place of judging, which is slow. Also reads the bytes as a .gitignore.
#include "check/uses/use_check.h"
#include "models.h"
#include "scan/scan.h"
#include "source/ignore.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require_inside(const SourceFile *file, Span span) {
  if (span.start > span.end || span.end > file->text.size)
    abort();
}

// `bump` edits by these.
static void check_spans(void *context, Arena *scratch, const Site *site) {
  (void)context, (void)scratch;
  const Span spans[] = {site->name_span, site->span, site->argument_list,
                        site->statement->function_type};
  for (size_t i = 0; i < COUNT_OF(spans); ++i)
    require_inside(site->file, spans[i]);
  VEC_FOR (argument, &site->arguments) {
    require_inside(site->file, argument->span);
    require_inside(site->file, argument->value_span);
    require_inside(site->file, argument->type.span);
  }
  for (size_t i = 0; site->results && i < site->results->count; ++i)
    require_inside(site->file, site->results->items[i].span);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const paths[] = {"a.hip", "a.ll", "a.mir", "a.mlir", "a.td",  "a.pdll",
                                      "a.py",  "a.jl", "a.rs",  "a.zig",  "a.test"};
  if (!size)
    return 0;
  Arena *arena = arena_create();
  Slice text = {(const char *)data + 1, size - 1};
  const Model *model = fuzzed_model(1 + (*data / COUNT_OF(paths) % 3));
  ScanOptions options = {PURPOSE_CHECK, .catalog = &(Catalog){arena, .model = model},
                         .request = {.chips = &model->chips}};
  options.guards = guards_create(arena, model, (CompileFlags){0}, options.commands);
  VEC_PUSH(arena, &options.request.targets, (Target){chip_find(&model->chips, "gfx1201"), 0});
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, ROCDL_DIALECT, "ROCDL"));
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, AMDGPU_DIALECT, AMDGPU_DIALECT));
  UseCheck check = {arena, model, &(Report){0}, &options.request,
                    .own_names = &(OwnNames){arena, &options, .paths = &(Strings){0}}};
  SiteVisitor visitor =
      *data & 0x80 ? (SiteVisitor){.visit = check_spans} : use_check_visitor(&check);
  scan_text(&options, paths[(*data & 0x7F) % COUNT_OF(paths)], text, &visitor);
  ignore_matches(arena, ignore_parse(arena, NULL, "/a", text), "/a/src/lib/a.ll", false);
  arena_destroy(arena);
  return 0;
}
