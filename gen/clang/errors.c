// Which of Clang's errors are faults in the call of a builtin.
#include "clang/parse.h"

#include "support/file.h"

#include <string.h>

typedef struct {
  Arena *arena;
  const ParseOptions *options;
  const ClangError *error;
  ClangPlace place;
  Culprit culprit;
} Search;

static bool is_trees_own(const ParseOptions *options) {
  const Measurement *measurement = &options->model->measurement;
  const LibclangOrigin *origin = libclang_origin(options->libclang);
  return origin->is_of_prefix ||
         (measurement->place == PLACE_EXACT &&
          origin->major == measured_major(measurement_nearest(measurement)));
}

// Another release's builtin may differ, so the tree must ask the same of the argument.
static bool tree_agrees(const Search *search, const Use *use) {
  static const char lanes_mark[] = "(vector of ";
  const Builtin *builtin = model_builtin(search->options->model, use->name);
  const ClangError *error = search->error;
  if (!builtin || !builtin->prototype_holds ||
      builtin->prototype.params.count != use->operands.count ||
      !text_equal(error->subject.location.file, search->place.location.file))
    return false;
  const char *lanes = strstr(error->message, lanes_mark), *given = strstr(error->message, " with ");
  for (size_t i = 0; i < use->operands.count; ++i) {
    Span span = use->operands.items[i].span;
    const BuiltinType *wanted = &builtin->prototype.params.items[i];
    if (span.start <= error->subject.offset && error->subject.offset < span.end)
      return strstr(error->message, "must be a constant")
                 ? wanted->constant
                 : lanes && given && lanes < given &&
                       strtol(lanes + strlen(lanes_mark), NULL, 10) == wanted->type.lanes;
  }
  return false;
}

// The last call around the place is the innermost.
static void find_call(void *context, const SourceFile *file) {
  Search *search = context;
  size_t offset = search->place.offset;
  const Use *call = NULL;
  VEC_FOR (use, &file->uses)
    if (use->kind == USE_BUILTIN && use->span.start <= offset && offset < use->span.end)
      call = use;
  if (call && (is_trees_own(search->options) || tree_agrees(search, call)))
    search->culprit =
        (Culprit){text_format(search->arena, "%s", call->name),
                  {{search->place.location.file, call->line, call->column}, call->name_span.start}};
}

Culprit parse_culprit(Arena *arena, const ParseOptions *options, const ClangError *error) {
  bool blames_call = false;
  VEC_FOR (pattern, &options->model->use_facts.call_errors)
    blames_call |= regex_match(*pattern, error->message);
  ScanOptions scan = *options->scan;
  scan.is_wanted = NULL;
  Search search = {arena, options, .error = error};
  for (size_t i = 0; blames_call && !search.culprit.name && i < COUNT_OF(error->places); ++i) {
    Arena *scratch = arena_create();
    Slice text;
    search.place = error->places[i];
    if (search.place.location.file && file_read(scratch, search.place.location.file, &text))
      scan_text(&scan, "source.hip", text, find_call, &search, &(Diagnostics){.arena = scratch});
    arena_destroy(scratch);
  }
  return search.culprit;
}
