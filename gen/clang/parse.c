// Chooses what to parse, and turns what libclang found into uses.
#include "clang/parse.h"

#include "source/walk.h"
#include "support/file.h"
#include "syntax/line_ends.h"

#include <inttypes.h>

typedef struct {
  Arena *arena;
  const ParseOptions *options;
  const Strings *paths;
  ParseJobs jobs;
  Parsed parsed;
  Map files;     // By absolute path.
  Map absolute;  // From a path as libclang gives it.
  Map instances; // Those that have a use.
} Parser;

static bool is_header(const char *path) {
  static const char *const sources[] = {".c",  ".cc",  ".cpp", ".cxx",  ".c++",
                                        ".cu", ".hip", ".cl",  ".clcpp"};
  for (size_t i = 0; i < COUNT_OF(sources); ++i)
    if (text_equal(path_extension(path), sources[i]))
      return false;
  return true;
}

static TargetHints targets_for(const Parser *parser, const char *path) {
  const ParseOptions *options = parser->options;
  TargetHints stated = compile_targets(parser->arena, options->commands, path), targets = {0};
  VEC_FOR (target, &options->targets)
    VEC_FOR (hint, &stated)
      if (text_equal(hint->chip, target->chip->name))
        VEC_PUSH(
            parser->arena, &targets,
            (TargetHint){hint->chip, target->wave ? target->wave : hint->wave, hint->kind, NULL});
  // As at the quick level, a file that is built for some of the user's chips gets only those.
  for (size_t i = 0, count = targets.count; !count && i < options->targets.count; ++i)
    VEC_PUSH(
        parser->arena, &targets,
        (TargetHint){options->targets.items[i].chip->name, .wave = options->targets.items[i].wave});
  VEC_FOR (hint, &stated)
    hint->wave = options->wave ? options->wave : hint->wave;
  // libclang may not know an alias or a triple's name for the chip.
  VEC_FOR (hint, &stated) {
    Target target = {0};
    target_parse(parser->arena, &options->model->chips, hint->chip, 0, &target);
    hint->chip = target.chip ? target.chip->name : hint->chip;
  }
  return options->targets.count ? targets : stated;
}

// A header is parsed where it is included, unless it is named or has a command of its own.
static void add_jobs(void *context, const char *walked) {
  Parser *parser = context;
  Arena *arena = parser->arena;
  const CompileCommands *commands = parser->options->commands;
  if (language_of(walked) != LANGUAGE_C ||
      (is_header(walked) && !strings_contain(parser->paths, walked) &&
       !compilations_for(arena, commands, walked, NULL).count))
    return;
  const char *path = text_format(arena, "%s", walked);
  TargetHints targets = targets_for(parser, path);
  // With a command and no chip, it is code for the host.
  if (!targets.count && !compilations_for(arena, commands, path, NULL).count)
    VEC_PUSH(arena, &parser->parsed.unparsed, (Unparsed){path, "nothing names a chip for it"});
  for (size_t i = 0; i < targets.count; ++i) {
    TargetHint target = targets.items[i];
    bool is_repeat = false;
    for (size_t earlier = 0; earlier < i; ++earlier)
      is_repeat |= text_equal(targets.items[earlier].chip, target.chip) &&
                   targets.items[earlier].wave == target.wave;
    Compilations all = compilations_for(arena, commands, path, target.chip);
    if (!all.count)
      VEC_PUSH(arena, &all, (CompileFlags){0});
    for (size_t j = 0; !is_repeat && j < all.count; ++j)
      if (!j || text_equal(all.items[j].target.chip, target.chip))
        VEC_PUSH(arena, &parser->jobs, (ParseJob){path, target, .flags = all.items[j]});
  }
}

static const char *absolute(Parser *parser, const char *path) {
  MapEntry *entry = map_entry(parser->arena, &parser->absolute, slice_of(path));
  if (!entry->value)
    entry->value = (void *)path_absolute(parser->arena, path);
  return entry->value;
}

static SourceFile *file_named(Parser *parser, const char *path) {
  Arena *arena = parser->arena;
  const char *whole = absolute(parser, path);
  SourceFile *file = map_get(&parser->files, whole);
  if (file)
    return file;
  const char *relative = path_relative(arena, path_absolute(arena, "."), whole);
  file = ARENA_NEW(arena, SourceFile);
  *file = (SourceFile){arena, *path == '/' && text_starts_with(relative, "..") ? whole : relative,
                       LANGUAGE_C, .text = slice_of("")};
  if (source_text_read(arena, whole, &file->text))
    scan_silences(file);
  map_put(arena, &parser->files, whole, file);
  VEC_PUSH(arena, &parser->parsed.files, file);
  return file;
}

static const char *site_key(Arena *arena, const char *path, size_t offset) {
  return text_format(arena, "%zu %s", offset, path);
}

// `instance` tells it from the other uses of the same place.
static void add_use(Parser *parser, const ParseJob *job, ClangPlace place, Use use,
                    const char *instance) {
  Arena *arena = parser->arena;
  const char *site = site_key(arena, absolute(parser, place.location.file), place.offset);
  const char *key = text_format(arena, "%s %s %s %d %s", site, use.name, job->target.chip,
                                job->target.wave, instance);
  if (map_get(&parser->instances, key))
    return;
  map_put(arena, &parser->instances, key, key);
  use.kind = USE_BUILTIN;
  use.form = FORM_CALL;
  use.line = place.location.line;
  use.column = place.location.column;
  use.is_parsed = true;
  use.is_repeat = map_get(&parser->parsed.sites, site);
  VEC_PUSH(arena, &use.targets, job->target);
  map_put(arena, &parser->parsed.sites, site, site);
  VEC_PUSH(arena, &file_named(parser, place.location.file)->uses, use);
}

static void add_call(Parser *parser, const ParseJob *job, const ClangCall *call) {
  Arena *arena = parser->arena;
  Use use = {.name = call->name, .chain = call->chain, .complete = true};
  Buffer instance = {.arena = arena};
  VEC_FOR (argument, &call->arguments) {
    // A run-time value in a kernel cannot become a constant through inlining.
    ValueKind other = call->chain || argument->string ? VALUE_UNKNOWN : VALUE_RUN_TIME;
    VEC_PUSH(
        arena, &use.operands,
        (UseOperand){.value = {argument->is_integer ? VALUE_INTEGER : other, argument->integer},
                     .string = argument->string,
                     .vector_bits = argument->vector_bits,
                     .converted_from = argument->written_type,
                     .was_float = argument->loss == LOSES_FRACTION});
    buffer_printf(&instance, "%d %" PRId64 " %d %s,", argument->is_integer, argument->integer,
                  (int)argument->loss, argument->string ? argument->string : "");
  }
  if (call->place.location.file)
    add_use(parser, job, call->place, use, buffer_text(&instance));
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
  VEC(Culprit) culprits = {0}; // One for each error of each job.
  for (const ParseJob *job = first; job < end; ++job)
    VEC_FOR (error, &job->unit.errors) {
      Culprit culprit = parse_culprit(parser->arena, parser->options, error);
      if (!culprit.name) {
        add_unparsed(parser, job, error);
        return;
      }
      VEC_PUSH(parser->arena, &culprits, culprit);
    }
  map_put(parser->arena, &parser->parsed.parsed, absolute(parser, first->path), first);
  size_t next = 0;
  for (const ParseJob *job = first; job < end; ++job) {
    VEC_FOR (call, &job->unit.calls)
      add_call(parser, job, call);
    for (size_t i = 0; i < job->unit.errors.count && next < culprits.count; ++i) {
      const ClangError *error = &job->unit.errors.items[i];
      Culprit culprit = culprits.items[next++];
      add_use(parser, job, culprit.place,
              (Use){.name = culprit.name, .chain = error->chain, .refusal = error->message},
              error->message);
    }
  }
}

Parsed parse_paths(Arena *arena, const ParseOptions *options, const Strings *paths,
                   Diagnostics *diagnostics) {
  Parser parser = {arena, options, .paths = paths};
  // The scan that follows reports what cannot be listed.
  ScanOptions scan = *options->scan;
  scan.tally = NULL;
  walk_paths(&scan, paths, add_jobs, &parser, &(Diagnostics){.arena = arena});
  parse_jobs_run(arena, options, &parser.jobs, diagnostics);
  const ParseJob *jobs = parser.jobs.items;
  for (size_t first = 0, end = 0; first < parser.jobs.count; first = end) {
    while (end < parser.jobs.count && jobs[end].path == jobs[first].path)
      ++end;
    take_jobs(&parser, jobs + first, jobs + end);
  }
  return parser.parsed;
}

void parse_take_over(const Parsed *parsed, SourceFile *file) {
  const char *path = path_absolute(file->arena, file->path);
  bool was_parsed = map_get(&parsed->parsed, path);
  size_t kept = 0;
  VEC_FOR (use, &file->uses) {
    if (map_get(&parsed->sites, site_key(file->arena, path, use->name_span.start)))
      continue;
    if (was_parsed && use->kind == USE_BUILTIN)
      use->reach = REACH_ON_DEMAND;
    file->uses.items[kept++] = *use;
  }
  file->uses.count = kept;
}
