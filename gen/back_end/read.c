#include "back_end/back_end.h"

#include "back_end/deriver.h"

#define STEP "back end"

// What follows once the files and the chips are read.
static void (*const steps[])(Deriver *) = {read_definitions, derive_instructions,
                                           keep_schedules_with_passes, derive_lowerings};

typedef struct {
  Reporter reporter;
  bool only_chips, is_past_processors;
  size_t includes, include_count;
} Loading;

static bool skip_include(void *context, const char *name) {
  Loading *loading = context;
  if (tree_is_other_targets(NULL, name) || (loading->only_chips && loading->is_past_processors))
    return true;
  loading->is_past_processors |= text_ends_with(name, "Processors.td");
  loading->includes += loading->includes < loading->include_count;
  report_progress(loading->reporter, STEP, loading->includes,
                  loading->include_count + COUNT_OF(steps));
  return false;
}

static void sort_defs(Deriver *deriver) {
  struct {
    const char *class_name;
    TdRecords *records;
    const TdClass *class;
  } kinds[] = {
      {"Instruction", &deriver->instructions, NULL},  {"Pattern", &deriver->patterns, NULL},
      {"MnemonicAlias", &deriver->aliases, NULL},     {"InstAlias", &deriver->aliases, NULL},
      {"SubtargetFeature", &deriver->features, NULL}, {"Processor", &deriver->processors, NULL},
      {"ProcessorAlias", &deriver->processors, NULL}, {"InstRW", &deriver->schedules, NULL}};
  for (size_t i = 0; i < COUNT_OF(kinds); ++i)
    kinds[i].class = tablegen_find_class(deriver->records, kinds[i].class_name);
  VEC_FOR (record, tablegen_defs(deriver->records))
    for (size_t i = 0; i < COUNT_OF(kinds); ++i)
      if (td_derives_from(*record, kinds[i].class))
        VEC_PUSH(deriver->arena, kinds[i].records, *record);
}

static const char *first_error(Arena *arena, const Diagnostics *diagnostics) {
  VEC_FOR (diagnostic, &diagnostics->list)
    if (diagnostic->severity == SEVERITY_ERROR)
      return text_format(arena, "%s: %s", location_text(arena, diagnostic->location),
                         diagnostic->message);
  return NULL;
}

// The text of the BackEnd; or null, and what is wrong.
static const char *derive(Tree *tree, Deriver deriver, Loading loading, const char **problem) {
  Arena *arena = deriver.arena;
  Diagnostics *shared = tree->diagnostics, *own = ARENA_NEW(arena, Diagnostics);
  own->arena = arena;
  deriver.back_end = ARENA_NEW(arena, BackEnd);
  loading.include_count = deriver.files->include_count;
  tree->diagnostics = deriver.diagnostics = own;
  deriver.records = tree_load_tablegen(tree, arena, deriver.files->root, skip_include, &loading);
  tree->diagnostics = shared;
  *problem = NULL;
  if (deriver.records) {
    sort_defs(&deriver);
    *problem = derive_chips(&deriver);
  }
  size_t total = loading.include_count + COUNT_OF(steps);
  for (size_t i = 0; i < COUNT_OF(steps) && !*problem && !own->error_count && !loading.only_chips;
       ++i) {
    report_progress(loading.reporter, STEP, loading.include_count + i, total);
    steps[i](&deriver);
  }
  report_progress(loading.reporter, STEP, total, total);
  if (own->error_count)
    *problem = first_error(arena, own);
  return *problem ? NULL : back_end_text(arena, deriver.back_end);
}

// The chips come first in the files, and so outlast a fault among the instructions.
static const char *derive_what_can_be(Tree *tree, Deriver deriver, Reporter reporter,
                                      bool *is_unread) {
  const char *problem, *text = derive(tree, deriver, (Loading){.reporter = reporter}, &problem);
  if (text) {
    cache_store(deriver.arena, deriver.files->key, text);
    return text;
  }
  *is_unread = true;
  diag_warning(
      tree->diagnostics, ((Location){.file = deriver.files->root}),
      "this back end cannot be read, so the built-in facts of the nearest release are used: %s",
      problem);
  return derive(tree, deriver, (Loading){.only_chips = true}, &problem);
}

// What was just derived is read from its text too, so that the cache cannot change a result.
static const BackEnd *parse(Tree *tree, const char *path, const char *text) {
  const YamlNode *root = yaml_parse(tree->arena, path, slice_of(text), tree->diagnostics);
  return root ? back_end_parse(tree->arena, yaml_require(root, "back_end")) : NULL;
}

const BackEnd *read_back_end(Tree *tree, const Model *model, const BackEndOptions *options,
                             bool *is_unread) {
  Arena *scratch = arena_create();
  BackEndFiles files;
  const BackEnd *back_end = NULL;
  if (find_back_end_files(tree, scratch, options, &files)) {
    const char *text = cache_load(scratch, files.key);
    if (!text)
      text = derive_what_can_be(tree, (Deriver){scratch, model, .files = &files}, options->progress,
                                is_unread);
    back_end = text ? parse(tree, files.root, text) : NULL;
  }
  arena_destroy(scratch);
  return back_end;
}
