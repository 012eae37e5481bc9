// Which of Clang's errors are faults in the call of a builtin.
#include "clang/parse.h"

#include "support/file.h"

#include <string.h>

typedef struct {
  Arena *arena;
  const ParseOptions *options;
  const ClangError *error;
  ClangPlace place;
  RefusedCall call;
} Search;

static bool is_trees_own(const ParseOptions *options) {
  const Measurement *measurement = &options->model->measurement;
  const LibclangOrigin *origin = libclang_origin(options->libclang);
  return origin->is_of_prefix ||
         (measurement->place == PLACE_EXACT &&
          origin->major == measured_major(measurement_nearest(measurement)));
}

// Another release's builtin may differ, so the tree must ask the same of the argument.
static bool tree_agrees(const Search *search, const Site *site) {
  static const char lanes_mark[] = "(vector of ";
  const Builtin *builtin = site->subject ? site->subject->builtin : NULL;
  const ClangError *error = search->error;
  if (!builtin || !builtin->prototype_holds ||
      builtin->prototype.params.count != site->arguments.count ||
      !text_equal(error->subject.location.file, search->place.location.file))
    return false;
  const char *lanes = strstr(error->message, lanes_mark), *given = strstr(error->message, " with ");
  for (size_t i = 0; i < site->arguments.count; ++i) {
    Span span = site->arguments.items[i].span;
    const BuiltinType *wanted = &builtin->prototype.params.items[i];
    if (span.start <= error->subject.offset && error->subject.offset < span.end)
      return strstr(error->message, "must be a constant")
                 ? wanted->constant
                 : lanes && given && lanes < given &&
                       strtol(lanes + strlen(lanes_mark), NULL, 10) == wanted->type.lanes;
  }
  return false;
}

// Of the calls around the place, the one that starts last is the innermost.
static void consider_call(void *context, Arena *scratch, const Site *site) {
  (void)scratch;
  Search *search = context;
  size_t offset = search->place.offset, start = site->name_span.start;
  if (site->kind != SITE_BUILTIN || offset < site->span.start || offset >= site->span.end ||
      start < search->call.place.offset)
    return;
  bool is_shared = is_trees_own(search->options) || tree_agrees(search, site);
  search->call = (RefusedCall){is_shared ? text_format(search->arena, "%s", site->name) : NULL,
                               {search->place.location, start}};
}

RefusedCall call_refused_by(Arena *arena, const ParseOptions *options, const ClangError *error) {
  bool blames_call = false;
  VEC_FOR (pattern, &options->model->use_facts.call_errors)
    blames_call |= regex_match(*pattern, error->message);
  Search search = {0};
  for (size_t i = 0; blames_call && !search.call.name && i < COUNT_OF(error->places); ++i) {
    Arena *scratch = arena_create();
    Slice text;
    search = (Search){arena, options, error, .place = error->places[i]};
    if (search.place.location.file && file_read(scratch, search.place.location.file, &text))
      scan_text(options->scan, "source.hip", text, &(SiteVisitor){&search, .visit = consider_call});
    arena_destroy(scratch);
  }
  return search.call;
}
