// Chooses what to parse, and turns what libclang found into calls for the scan.
#include "clang/parse.h"

#include "source/run_lines.h"
#include "support/file.h"
#include "syntax/line_ends.h"

#include <inttypes.h>

typedef struct {
  Arena *arena;
  const ParseOptions *options;
  const Strings *paths;
  ParseJobs jobs;
  Parsed parsed;
  Map files;     // From a path as libclang gives it.
  Map instances; // The places that have a call, and the calls that each has.
} Parser;

static bool is_header(const char *path) {
  static const char *const sources[] = {".c",  ".cc",  ".cpp", ".cxx",  ".c++",
                                        ".cu", ".hip", ".cl",  ".clcpp"};
  for (size_t i = 0; i < COUNT_OF(sources); ++i)
    if (text_equal(path_extension(path), sources[i]))
      return false;
  return true;
}

// One for each of the file's commands for the chip, or else by another chip's.
static void add_jobs_for(Parser *parser, const RunLines *runs, ChosenTarget chosen) {
  Arena *arena = parser->arena;
  const char *path = runs->file->path;
  Target target = chosen.target;
  const char *chip = target.chip->name;
  Compilations all = compilations_for(arena, &parser->options->scan->commands, path, chip);
  if (!all.count)
    VEC_PUSH(arena, &all, (CompileFlags){.defines = run_lines_defines(arena, runs, chip)});
  // Not every chip's Clang takes the option that asks for its default.
  TargetHint hint = {chip, .wave = target.wave == target.chip->waves.items[0] ? 0 : target.wave,
                     .kind = chosen.kind, .last_tool = chosen.last_tool};
  VEC_FOR (flags, &all)
    if (flags == all.items || text_equal(flags->target.chip, chip))
      VEC_PUSH(arena, &parser->jobs, (ParseJob){path, hint, .flags = *flags});
}

// For the targets that the quick level would take.
static void add_file_jobs(Parser *parser, const RunLines *runs, bool has_command) {
  Arena *arena = parser->arena;
  const ScanOptions *scan = parser->options->scan;
  const char *path = runs->file->path, *problem = NULL;
  TargetHints hints = run_lines_complete(runs->file->arena, runs, &(TargetHints){0});
  if (!hints.count)
    hints = compile_targets(arena, &scan->commands, path);
  ChosenTargets targets = choose_targets(arena, &scan->request, &hints);
  // With a command and no chip, it is code for the host.
  if (!targets.count && !has_command)
    problem = "nothing names a chip for it";
  VEC_FOR (hint, &hints)
    if (!scan->request.targets.count && hint->chip && hint->kind != HINT_FAILS &&
        !chip_named(arena, scan->request.chips, hint->chip))
      problem =
          text_format(arena, "its command is for %s, which is no chip that we know", hint->chip);
  if (problem) {
    VEC_PUSH(arena, &parser->parsed.unparsed, (Unparsed){path, problem});
    return;
  }
  VEC_FOR (each, &targets) {
    // Each job is judged alone, and one of several candidates need not run the code.
    if (each->kind == HINT_CANDIDATE && targets.count > 1)
      each->last_tool = TOOL_PARSER;
    add_jobs_for(parser, runs, *each);
  }
}

// A header is parsed where it is included, unless it is named or has a command of its own.
static void add_jobs(void *context, const char *walked) {
  Parser *parser = context;
  Arena *arena = parser->arena;
  if (language_of(walked) != LANGUAGE_C)
    return;
  bool has_command = compilations_for(arena, &parser->options->scan->commands, walked, NULL).count;
  if (is_header(walked) && !has_command && !strings_contain(parser->paths, walked))
    return;
  SourceFile file = {arena_create(), text_format(arena, "%s", walked), .language = LANGUAGE_C};
  if (!source_text_read(file.arena, file.path, &file.text))
    file.text = slice_of("");
  RunLines runs = run_lines_read(&file, &parser->options->model->use_facts.mode_features);
  if (!run_lines_expect_failure(&runs, 0, NULL))
    add_file_jobs(parser, &runs, has_command);
  arena_destroy(file.arena);
}

static ParsedFile *file_named(Parser *parser, const char *path) {
  Arena *arena = parser->arena;
  ParsedFiles *files = &parser->parsed.files;
  ParsedFile *file = map_get(&parser->files, path);
  if (file)
    return file;
  const char *whole = path_absolute(arena, path);
  file = map_get(&files->by_path, whole);
  if (!file) {
    const char *relative = path_relative(arena, path_absolute(arena, "."), whole);
    file = ARENA_NEW(arena, ParsedFile);
    file->path = *path == '/' && text_starts_with(relative, "..") ? whole : relative;
    map_put(arena, &files->by_path, whole, file);
    VEC_PUSH(arena, &files->list, file);
  }
  map_put(arena, &parser->files, path, file);
  return file;
}

// `instance` tells it from the other calls of the same place.
static void add_reached(Parser *parser, ClangPlace place, ReachedCall call, const char *instance) {
  Arena *arena = parser->arena;
  ParsedFile *file = file_named(parser, place.location.file);
  const char *where = text_format(arena, "%zu %s", place.offset, file->path);
  const char *key = text_format(arena, "%s %s %s %d %d %d %s", where, call.name ? call.name : "",
                                call.target.chip, call.target.wave, (int)call.target.kind,
                                (int)call.target.last_tool, instance);
  if (map_get(&parser->instances, key))
    return;
  call.offset = place.offset;
  call.details.is_repeat = map_get(&parser->instances, where);
  map_put(arena, &parser->instances, key, key);
  map_put(arena, &parser->instances, where, where);
  VEC_PUSH(arena, &file->calls, call);
}

static WrittenType type_named(Arena *arena, const char *text) {
  Type type;
  return (WrittenType){.type = text && type_parse(arena, text, &type) ? type : (Type){0}};
}

static const WrittenTypes *results_of(Arena *arena, const ClangCall *call) {
  if (!call->ir_result)
    return NULL;
  WrittenTypes *results = ARENA_NEW(arena, WrittenTypes);
  if (!text_equal(call->ir_result, "void"))
    VEC_PUSH(arena, results, type_named(arena, call->ir_result));
  return results;
}

static void add_call(Parser *parser, const ParseJob *job, const ClangCall *call) {
  Arena *arena = parser->arena;
  ReachedCall reached = {call->name, .target = job->target,
                         .details = {call->arguments.items, .chain = call->chain},
                         results_of(arena, call), call->has_aggregate};
  bool is_labelled = call->name && text_starts_with(call->name, AMDGCN_PREFIX);
  reached.may_be_dropped = !call->is_kept && (is_labelled || !call->name);
  Buffer instance = {.arena = arena};
  buffer_printf(&instance, "%d ", reached.may_be_dropped);
  VEC_FOR (argument, &call->arguments) {
    // A run-time value in a kernel cannot become a constant through inlining. Clang checks nothing
    // of a call through a label, so there the optimizer may yet fold a variable.
    bool may_fold = call->chain || (is_labelled && !argument->is_parameter);
    ValueKind other = may_fold || argument->string ? VALUE_UNKNOWN : VALUE_RUN_TIME;
    VEC_PUSH(
        arena, &reached.arguments,
        (SiteArgument){PRESENCE_STATED, .type = type_named(arena, argument->ir_type),
                       .value = {argument->is_integer ? VALUE_INTEGER : other, argument->integer},
                       .string = argument->string});
    buffer_printf(&instance, "%d %" PRId64 " %d %s,", argument->is_integer, argument->integer,
                  (int)argument->loss, argument->string ? argument->string : "");
  }
  if (call->place.location.file)
    add_reached(parser, call->place, reached, buffer_text(&instance));
}

static void add_unparsed(Parser *parser, const ParseJob *job, const ClangError *error) {
  Arena *arena = parser->arena;
  Location location = error->places[1].location;
  const char *place =
      location.file ? text_format(arena, "%s: ", location_text(arena, location)) : "";
  VEC_PUSH(arena, &parser->parsed.unparsed,
           (Unparsed){job->path,
                      text_format(arena, "for %s: %s%s", job->target.chip, place, error->message)});
}

// The jobs of one file. If one has an error that is not about the call of a builtin, the quick
// level must speak for all its chips.
static void take_jobs(Parser *parser, const ParseJob *first, const ParseJob *end) {
  VEC(RefusedCall) refused = {0}; // One for each error of each job.
  for (const ParseJob *job = first; job < end; ++job)
    VEC_FOR (error, &job->unit.errors) {
      RefusedCall call = call_refused_by(parser->arena, parser->options, error);
      if (!call.name) {
        add_unparsed(parser, job, error);
        return;
      }
      VEC_PUSH(parser->arena, &refused, call);
    }
  file_named(parser, first->path)->is_whole = true;
  size_t next = 0;
  for (const ParseJob *job = first; job < end; ++job) {
    VEC_FOR (call, &job->unit.calls)
      add_call(parser, job, call);
    for (size_t i = 0; i < job->unit.errors.count && next < refused.count; ++i) {
      const ClangError *error = &job->unit.errors.items[i];
      RefusedCall call = refused.items[next++];
      add_reached(parser, call.place,
                  (ReachedCall){call.name, .target = job->target,
                                .details = {.chain = error->chain, .refusal = error->message}},
                  error->message);
    }
  }
}

Parsed parse_paths(Arena *arena, const ParseOptions *options, const Strings *paths,
                   Diagnostics *diagnostics) {
  Parser parser = {arena, options, .paths = paths};
  // The scan that follows reports what cannot be listed.
  WalkOptions silent = options->scan->walk;
  silent.tally = NULL;
  walk_paths(&silent, paths, add_jobs, &parser, &(Diagnostics){.arena = arena});
  parse_jobs_run(arena, options, &parser.jobs, diagnostics);
  const ParseJob *jobs = parser.jobs.items;
  for (size_t first = 0, end = 0; first < parser.jobs.count; first = end) {
    while (end < parser.jobs.count && jobs[end].path == jobs[first].path)
      ++end;
    take_jobs(&parser, jobs + first, jobs + end);
  }
  return parser.parsed;
}
