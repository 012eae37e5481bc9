#include "lang/c/guards.h"

#include "lang/c/directives.h"
#include "support/file.h"
#include "syntax/condition.h"
#include "syntax/line_ends.h"
#include "syntax/tokens.h"

enum { DEEPEST_INCLUDE = 200, LARGEST_HEADER_CACHE = 8 << 20 };

struct Guards {
  const Model *model;
  CompileFlags flags;
  CompileCommands commands;
  Arena *cache;
  Map headers; // From a resolved path to its Directives.
};

// From this offset on, until the next.
typedef struct {
  size_t offset;
  Guarding guarding;
  Liveness is_read; // Whether the directive there is, if it is a condition.
} Stretch;

typedef struct {
  VEC(Stretch) stretches;
  bool refused; // An #error is certainly reached.
  bool depends_on_target;
  Strings redefined; // The dropped macros that the build, the file or a header may define.
} Outcome;

// One for each of the file's compile commands that is for the target.
typedef struct {
  Target target;
  VEC(Outcome) all;
} Outcomes;

struct FileGuards {
  Guards *guards;
  const SourceFile *file;
  const RunLines *runs;
  Directives directives;
  Map includes; // From a folder and an #include's text to a resolved path, or to "".
  VEC(Outcomes) outcomes;
};

// One run of the preprocessor.
typedef struct {
  Arena *arena;
  FileGuards *file;
  const CompileFlags *entry; // Null when it has no compile command.
  Target target;
  Outcome *outcome;
  bool read_target; // The latest condition did.
  Map macros, visited;
  bool sees_all_macros; // The build's defines are known, and no header has been missing.
  int depth;
} Pass;

static Liveness least(Liveness left, Liveness right) {
  return left < right ? left : right;
}

static void set_macro(Pass *pass, Slice name, Macro macro) {
  map_entry(pass->arena, &pass->macros, name)->value =
      arena_copy(pass->arena, &macro, sizeof macro);
}

static void set_macros(Pass *pass, const Strings *names, Macro macro) {
  VEC_FOR (name, names)
    set_macro(pass, slice_of(*name), macro);
}

static bool is_chip_macro(const Pass *pass, const char *name) {
  const UseFacts *facts = &pass->file->guards->model->use_facts;
  return map_get(&facts->chip_macros, name) ||
         (facts->any_chip_macro && regex_match(facts->any_chip_macro, name));
}

static Macro find_macro(void *context, const char *name) {
  Pass *pass = context;
  const Macro *macro = map_get(&pass->macros, name);
  const UseFacts *facts = &pass->file->guards->model->use_facts;
  const TargetSet *having = map_get(&facts->macros.chips_by_feature, name);
  pass->read_target |= (macro && macro->follows_target) || is_chip_macro(pass, name) ||
                       strings_contain(&facts->wave_macros, name) ||
                       (having && !target_set_equal(*having, facts->macros.listed));
  if (macro)
    return *macro;
  bool is_compilers = *name == '_' || strncasecmp(name, "cl_", strlen("cl_")) == 0;
  bool is_absent = is_compilers ? is_chip_macro(pass, name) : pass->sees_all_macros;
  return (Macro){is_absent ? LIVE_NO : LIVE_MAYBE, .definition = NULL};
}

static Liveness liveness_of(Gate gate) {
  return gate == GATE_OPEN ? LIVE_YES : gate == GATE_CLOSED ? LIVE_NO : LIVE_MAYBE;
}

static Liveness has_builtin(void *context, const char *name) {
  Pass *pass = context;
  const Model *model = pass->file->guards->model;
  if (!model->has_builtins || !text_starts_with(name, BUILTIN_PREFIX))
    return LIVE_MAYBE;
  const Builtin *builtin = model_builtin(model, name);
  pass->read_target |= builtin && *builtin->features;
  Gate gate =
      builtin ? features_sure_gate(&model->features, builtin->features, pass->target) : GATE_CLOSED;
  return liveness_of(gate);
}

static void predefine_measured(Pass *pass) {
  const Model *model = pass->file->guards->model;
  const UseFacts *facts = &model->use_facts;
  const Chip *chip = pass->target.chip;
  VEC_FOR (name, &facts->macros.names) {
    const TargetSet *having = map_get(&facts->macros.chips_by_feature, *name);
    bool is_on_some = !target_set_is_empty(*having);
    Gate gate = is_on_some ? feature_gate(&facts->macros, slice_of(*name), chip) : GATE_CLOSED;
    bool is_listed = map_get(&pass->macros, *name) != NULL;
    // For older LLVMs and unmeasured chips, the lists in uses.yaml are used instead.
    if (strings_contain(&facts->users_macros, *name) ||
        (is_listed && (gate != GATE_CLOSED || model->measurement.place == PLACE_OLDER)))
      continue;
    if (is_on_some && gate != feature_gate(&facts->second_macros, slice_of(*name), chip))
      gate = GATE_UNKNOWN;
    set_macro(pass, slice_of(*name), (Macro){liveness_of(gate), .definition = NULL});
  }
}

static void predefine(Pass *pass) {
  Arena *arena = pass->arena;
  const UseFacts *facts = &pass->file->guards->model->use_facts;
  Target target = pass->target;
  const Macro one = {LIVE_YES, .definition = " 1"}, none = {LIVE_NO, .definition = NULL};
  const char *extension = path_extension(pass->file->file->path);
  bool is_opencl = text_starts_with(extension, ".cl");
  set_macros(pass, &facts->defined_macros, one);
  set_macros(pass, &facts->hip_macros, is_opencl ? none : one);
  set_macros(pass, &facts->undefined_macros, none);
  set_macros(pass, &facts->wave_macros,
             (Macro){LIVE_YES, .definition = text_format(arena, " %d", target.wave)});
  set_macro(pass, slice_of("__has_builtin"), (Macro){LIVE_YES, .definition = NULL});
  set_macro(pass, slice_of("__has_include"), (Macro){LIVE_YES, .definition = NULL});
  if (!is_opencl && !text_equal(extension, ".c"))
    set_macro(pass, slice_of("__cplusplus"), (Macro){LIVE_YES, .definition = NULL});
  predefine_measured(pass);
  Strings own = chip_macro_names(arena, facts, target.chip);
  set_macros(pass, &own, one);
}

static Slice leading_name(const char *text) {
  return (Slice){text, word_size(text)};
}

static void apply_defines(Pass *pass, const Strings *defines) {
  VEC_FOR (define, defines) {
    bool undefines = **define == '-';
    Slice name = leading_name(*define + undefines);
    const char *rest = name.data + name.size, *value = strchr(rest, '=');
    const char *definition =
        value ? text_format(pass->arena, "%.*s %s", (int)(value - rest), rest, value + 1) : " 1";
    set_macro(pass, name,
              undefines ? (Macro){LIVE_NO, .definition = NULL}
                        : (Macro){LIVE_YES, .definition = definition});
  }
}

static void change_macro(Pass *pass, const Directive *directive, Guarding guarding) {
  Liveness liveness = guarding.liveness;
  Slice name = leading_name(directive->text);
  const Macro *old = map_get_slice(&pass->macros, name);
  Macro macro = text_equal(directive->name, "define")
                    ? (Macro){LIVE_YES, .definition = name.data + name.size}
                    : (Macro){LIVE_NO, .definition = NULL};
  if (liveness == LIVE_YES)
    set_macro(pass, name, macro);
  else if (liveness == LIVE_MAYBE)
    set_macro(pass, name,
              (Macro){old && old->defined == macro.defined ? macro.defined : LIVE_MAYBE,
                      .definition = NULL});
  // A macro that the project defines for other chips is not one that its build defines.
  else if (!old && macro.defined == LIVE_YES && !slice_starts_with(name, "__has_"))
    set_macro(pass, name, (Macro){LIVE_NO, .definition = NULL});
  Macro *known = guarding.is_guarded ? map_get_slice(&pass->macros, name) : NULL;
  if (known)
    known->follows_target = true;
}

static const char *find_in(Arena *arena, const char *directory, const char *name) {
  const char *path = path_join(arena, directory, name);
  return file_is_regular(path) ? path_resolve(arena, path) : NULL;
}

static const char *search_header(const Pass *pass, const char *folder, const char *text) {
  const FileGuards *file = pass->file;
  Arena *arena = file->file->arena;
  if (*text != '"' && *text != '<')
    return NULL;
  const char *name = text_copy(arena, text + 1, strcspn(text + 1, "\">"));
  const char *path = *text == '"' ? find_in(arena, folder, name) : NULL;
  const CompileFlags *lists[] = {pass->entry, &file->guards->flags};
  for (size_t i = 0; i < COUNT_OF(lists); ++i)
    for (size_t j = 0; lists[i] && !path && j < lists[i]->include_directories.count; ++j)
      path = find_in(arena, lists[i]->include_directories.items[j], name);
  return path;
}

static const char *find_header(Pass *pass, const char *includer, const char *text) {
  FileGuards *file = pass->file;
  const char *folder = path_directory(pass->arena, includer);
  const char *key =
      text_format(pass->arena, "%p %s\n%s",
                  pass->entry ? (const void *)pass->entry->include_directories.items : NULL,
                  *text == '"' ? folder : "", text);
  const char *path = map_get(&file->includes, key);
  if (!path) {
    path = search_header(pass, folder, text);
    map_put(file->file->arena, &file->includes, text_format(file->file->arena, "%s", key),
            path ? path : "");
  }
  return path && *path ? path : NULL;
}

static const Directives *header_directives(Guards *guards, const char *path) {
  Directives *directives = map_get(&guards->headers, path);
  if (directives)
    return directives;
  Arena *scratch = arena_create();
  Slice text;
  if (source_text_read(scratch, path, &text)) {
    directives = ARENA_NEW(guards->cache, Directives);
    *directives = directives_read(guards->cache, text);
    map_put(guards->cache, &guards->headers, text_format(guards->cache, "%s", path), directives);
  }
  arena_destroy(scratch);
  return directives;
}

static void preprocess(Pass *pass, const char *path, const Directives *directives, Guarding base);

// Each header is read once, or twice if the first time was not certain.
static void include(Pass *pass, const char *includer, const char *text, Guarding guarding) {
  Liveness liveness = guarding.liveness;
  const char *path = find_header(pass, includer, text);
  const Directives *directives = path ? header_directives(pass->file->guards, path) : NULL;
  if (!directives || pass->depth == DEEPEST_INCLUDE) {
    bool is_standard = *text == '<' && (!strpbrk(text, "./") || text_starts_with(text, "<std"));
    pass->sees_all_macros &= is_standard;
    return;
  }
  const Liveness *before = map_get(&pass->visited, path);
  if (before && *before >= liveness)
    return;
  map_put(pass->arena, &pass->visited, path, arena_copy(pass->arena, &liveness, sizeof liveness));
  ++pass->depth;
  preprocess(pass, path, directives, guarding);
  --pass->depth;
}

// `#ifndef X` with `#define X` next, and no value: an include guard, and not a default.
static bool is_include_guard(const Directives *directives, const Directive *test) {
  const Directive *next = test + 1;
  if (next == directives->items + directives->count || !text_equal(next->name, "define"))
    return false;
  Slice name = leading_name(next->text);
  const char *value = name.data + name.size;
  bool is_first = test == directives->items ||
                  (test == directives->items + 1 && text_equal(test[-1].name, "pragma"));
  bool is_closed_at_once =
      next + 1 < directives->items + directives->count && text_equal(next[1].name, "endif");
  return is_first && (!*value || (text_equal(value, " 1") && !is_closed_at_once)) &&
         (text_equal(test->name, "ifndef")
              ? slice_equal(name, slice_of(test->text))
              : text_starts_with(test->text, "!defined") && !strpbrk(test->text, "&|") &&
                    memmem(test->text, strlen(test->text), name.data, name.size));
}

static Liveness test_of(Pass *pass, const Directives *directives, const Directive *directive) {
  const char *name = directive->name, *text = directive->text;
  if (text_equal(name, "else") || is_include_guard(directives, directive))
    return LIVE_YES;
  if (text_ends_with(name, "def"))
    text = text_format(pass->arena, "%sdefined %s", text_ends_with(name, "ndef") ? "!" : "", text);
  return condition_evaluate(&(ConditionScope){pass, find_macro, has_builtin}, text);
}

typedef struct {
  Guarding outer;   // Of the code around it.
  Liveness untaken; // Whether no earlier branch was taken.
  bool read_target; // In any branch so far.
} Conditional;

static Guarding enter_branch(Pass *pass, const Directives *directives, const Directive *directive,
                             Conditional *conditional) {
  Liveness liveness = least(conditional->outer.liveness, conditional->untaken);
  pass->read_target = false;
  Liveness test = liveness ? test_of(pass, directives, directive) : LIVE_NO;
  pass->outcome->depends_on_target |= pass->read_target;
  conditional->read_target |= pass->read_target;
  conditional->untaken = least(conditional->untaken, LIVE_YES - test);
  return (Guarding){least(liveness, test),
                    conditional->outer.is_guarded || conditional->read_target};
}

static void preprocess(Pass *pass, const char *path, const Directives *directives, Guarding base) {
  VEC(Conditional) open = {0};
  Guarding guarding = base;
  VEC_FOR (directive, directives) {
    const char *name = directive->name;
    bool opens = text_starts_with(name, "if");
    if (opens)
      VEC_PUSH(pass->arena, &open, (Conditional){guarding, LIVE_YES, false});
    const Conditional *innermost = open.count ? &open.items[open.count - 1] : NULL;
    Liveness is_read = innermost ? least(innermost->outer.liveness, innermost->untaken) : LIVE_YES;
    if (open.count && (opens || text_starts_with(name, "el")))
      guarding = enter_branch(pass, directives, directive, &open.items[open.count - 1]);
    else if (open.count && text_equal(name, "endif"))
      guarding = open.items[--open.count].outer;
    else if (text_equal(name, "define") || text_equal(name, "undef"))
      change_macro(pass, directive, guarding);
    else if (guarding.liveness && text_starts_with(name, "include"))
      include(pass, path, directive->text, guarding);
    else if (text_equal(name, "error"))
      pass->outcome->refused |= guarding.liveness == LIVE_YES;
    if (!pass->depth)
      VEC_PUSH(pass->file->file->arena, &pass->outcome->stretches,
               (Stretch){directive->offset, guarding, is_read});
  }
}

static Outcome run_pass(FileGuards *file, const CompileFlags *entry, Target target) {
  Guards *guards = file->guards;
  if (arena_size(guards->cache) > LARGEST_HEADER_CACHE) {
    arena_destroy(guards->cache);
    guards->cache = arena_create();
    guards->headers = (Map){0};
  }
  const Guarding plain = {LIVE_YES, false};
  Outcome outcome = {.depends_on_target = entry || file->runs->passing.count};
  Pass pass = {arena_create(), file,     entry,
               target,         &outcome, .sees_all_macros = entry || guards->flags.defines.count};
  predefine(&pass);
  Strings of_runs = run_lines_defines(pass.arena, file->runs, target.chip->name);
  apply_defines(&pass, &of_runs);
  if (entry)
    apply_defines(&pass, &entry->defines);
  apply_defines(&pass, &guards->flags.defines);
  for (size_t i = 0; entry && i < entry->forced_includes.count; ++i)
    include(&pass, ".", text_format(pass.arena, "\"%s\"", entry->forced_includes.items[i]), plain);
  preprocess(&pass, file->file->path, &file->directives, plain);
  VEC_FOR (name, &guards->model->use_facts.dropped_macros)
    if (find_macro(&pass, *name).defined != LIVE_NO)
      VEC_PUSH(file->file->arena, &outcome.redefined, *name);
  arena_destroy(pass.arena);
  return outcome;
}

static void release_cache(void *guards) {
  arena_destroy(((Guards *)guards)->cache);
}

Guards *guards_create(Arena *arena, const Model *model, CompileFlags flags,
                      CompileCommands commands) {
  Guards *guards = ARENA_NEW(arena, Guards);
  *guards = (Guards){model, flags, commands, .cache = arena_create()};
  arena_adopt(arena, guards, release_cache);
  return guards;
}

FileGuards *guards_for_file(Guards *guards, const RunLines *runs) {
  FileGuards *result = ARENA_NEW(runs->file->arena, FileGuards);
  *result = (FileGuards){guards, runs->file, .runs = runs};
  return result;
}

static const Outcomes *outcomes_for(FileGuards *guards, Target target) {
  Arena *arena = guards->file->arena;
  VEC_FOR (outcomes, &guards->outcomes)
    if (!outcomes->all.items->depends_on_target ||
        (outcomes->target.chip == target.chip && outcomes->target.wave == target.wave))
      return outcomes;
  if (!guards->outcomes.count)
    guards->directives = directives_read(arena, guards->file->text);
  Outcomes outcomes = {.target = target};
  Compilations entries =
      compilations_for(arena, &guards->guards->commands, guards->file->path, target.chip->name);
  bool has_wave = false;
  VEC_FOR (entry, &entries)
    has_wave |= entry->target.wave == target.wave;
  VEC_FOR (entry, &entries)
    if (!has_wave || !entry->target.wave || entry->target.wave == target.wave)
      VEC_PUSH(arena, &outcomes.all, run_pass(guards, entry, target));
  if (!entries.count)
    VEC_PUSH(arena, &outcomes.all, run_pass(guards, NULL, target));
  VEC_PUSH(arena, &guards->outcomes, outcomes);
  return &guards->outcomes.items[guards->outcomes.count - 1];
}

static Guarding guarding_in(const Outcome *outcome, const Site *site) {
  size_t offset = site->name_span.start, low = 0, high = outcome->stretches.count;
  while (low < high) {
    size_t middle = low + ((high - low) / 2);
    if (outcome->stretches.items[middle].offset <= offset)
      low = middle + 1;
    else
      high = middle;
  }
  if (site->kind == SITE_MACRO && strings_contain(&outcome->redefined, site->name))
    return (Guarding){LIVE_NO, false};
  // The macro may be the very reason for an #error.
  if (site->form == FORM_CONDITION && low)
    return (Guarding){outcome->stretches.items[low - 1].is_read, false};
  if (outcome->refused)
    return (Guarding){LIVE_NO, false};
  return low ? outcome->stretches.items[low - 1].guarding : (Guarding){LIVE_YES, false};
}

Guarding site_guarding(const Site *site, Target target) {
  FileGuards *guards = site->file->guards;
  if (!guards || site->parsed)
    return (Guarding){LIVE_YES, false};
  target.wave = target.wave ? target.wave : target.chip->waves.items[0];
  const Outcomes *outcomes = outcomes_for(guards, target);
  Guarding most = guarding_in(outcomes->all.items, site), fewest = most;
  VEC_FOR (outcome, &outcomes->all) {
    Guarding guarding = guarding_in(outcome, site);
    most = guarding.liveness > most.liveness ? guarding : most;
    fewest = guarding.liveness < fewest.liveness ? guarding : fewest;
  }
  // The commands of other chips only suggest how it would be built for this one.
  Compilations entries = fewest.liveness == most.liveness
                             ? (Compilations){0}
                             : compilations_for(guards->file->arena, &guards->guards->commands,
                                                guards->file->path, target.chip->name);
  if (entries.count && !text_equal(entries.items->target.chip, target.chip->name))
    most.liveness = LIVE_MAYBE;
  return most;
}
