#include "source/run_lines.h"

#include "source/lit_script.h"
#include "source/pipeline.h"
#include "source/search.h"

// Each FileCheck that names no prefix has CHECK.
static void read_file_checks(Arena *arena, const Strings *words, RunLine *run) {
  bool lacks_prefix = false;
  for (size_t i = 0; i < words->count; ++i) {
    const char *word = words->items[i];
    if (text_contains_any_case(word, "FileCheck")) {
      if (lacks_prefix)
        strings_add_unique(arena, &run->prefixes, "CHECK");
      lacks_prefix = true;
    }
    run->ignores_case |= text_ends_with(word, "-ignore-case");
    bool names_checks =
        text_ends_with(word, "-check-prefix") || text_ends_with(word, "-check-prefixes");
    if (i + 1 == words->count || (!names_checks && !text_ends_with(word, "-comment-prefixes")))
      continue;
    lacks_prefix &= !names_checks;
    Strings prefixes = text_split(arena, words->items[i + 1], ',');
    VEC_FOR (prefix, &prefixes)
      VEC_PUSH(arena, names_checks ? &run->prefixes : &run->comment_prefixes, *prefix);
  }
  if (lacks_prefix)
    strings_add_unique(arena, &run->prefixes, "CHECK");
}

static RunLine parse_run(RunLines *runs, const Strings *mode_features, const char *line) {
  Arena *arena = runs->file->arena;
  RunLine run = {0};
  Pipelines pipelines = shell_pipelines(arena, line);
  VEC_FOR (pipeline, &pipelines) {
    PipelineEffect effect = pipeline_effect(arena, pipeline, mode_features);
    VEC_FOR (target, &effect.targets) {
      VEC_PUSH(arena, &run.targets, *target);
      if (!effect.fails)
        VEC_PUSH(arena, &runs->passing,
                 (CompileFlags){.defines = effect.defines, .target = *target});
    }
    run.fails |= effect.fails;
    runs->replaces_triple |= effect.sets_triple;
    runs->takes_parts |= effect.takes_parts;
  }
  Strings words = option_words(arena, line);
  read_file_checks(arena, &words, &run);
  return run;
}

// Whether no run that reads the code is meant to succeed, or one fails whatever the chip.
static bool all_fail(const RunLines *runs) {
  bool fails = false, passes = false;
  VEC_FOR (target, &runs->targets) {
    if (target->kind == HINT_FAILS && !target->chip)
      return true;
    fails |= target->kind == HINT_FAILS;
    passes |= target->kind != HINT_FAILS && target->chip;
  }
  return fails && (!passes || runs->takes_parts);
}

static TargetHints targets_of_runs(const RunLines *runs) {
  TargetHints targets = {0};
  Map seen = {0};
  VEC_FOR (run, &runs->lines)
    VEC_FOR (hint, &run->targets)
      add_target_hint(runs->file->arena, &targets, &seen, *hint);
  // Each run may get another part of the file, or another version of it.
  VEC_FOR (target, &targets)
    if (runs->takes_parts && target->kind == HINT_COMPILED)
      target->kind = HINT_CANDIDATE;
  return targets;
}

RunLines run_lines_read(const SourceFile *file, const Strings *mode_features) {
  RunLines runs = {.file = file};
  LitScript script = lit_script_read(file->arena, file->text);
  VEC_FOR (line, &script.lines) {
    RunLine run = parse_run(&runs, mode_features, *line);
    VEC_PUSH(file->arena, &runs.lines, run);
  }
  bool has_prefix = false;
  VEC_FOR (run, &runs.lines)
    has_prefix |= run->prefixes.count > 0;
  VEC_FOR (run, &runs.lines) {
    // Then a substitution of the project's own may hide FileCheck.
    if (!has_prefix)
      VEC_PUSH(file->arena, &run->prefixes, "CHECK");
    VEC_FOR (prefix, &run->prefixes)
      map_put(file->arena, run->fails ? &runs.failing_prefixes : &runs.passing_prefixes, *prefix,
              run);
  }
  runs.targets = targets_of_runs(&runs);
  runs.fails = script.may_fail || all_fail(&runs);
  runs.may_expect_errors = (file->language == LANGUAGE_MLIR || file->language == LANGUAGE_C ||
                            file->language == LANGUAGE_PDLL) &&
                           search_finds(file->text, "-error");
  return runs;
}

// Whether it has `expected-error {{`, or the same with another prefix.
static bool expects_diagnostic(Slice text) {
  const char *found;
  while ((found = memmem(text.data, text.size, "-error", strlen("-error")))) {
    Span line = line_at(text, (size_t)(found - text.data));
    Slice rest = span_slice(text, (Span){(size_t)(found - text.data), line.end});
    if (slice_contains(rest, "{{") || slice_contains(span_slice(text, line), "expected-error"))
      return true;
    text = span_slice(text, (Span){line.end, text.size});
  }
  return false;
}

bool run_lines_expect_failure(RunLines *runs, size_t offset, const char *prefix) {
  Slice text = runs->file->text;
  if (offset < runs->part_start)
    runs->part_end = 0;
  while (runs->may_expect_errors && offset >= runs->part_end && runs->part_end < text.size) {
    size_t start = runs->part_start = runs->part_end;
    runs->part_end = runs->file->language == LANGUAGE_MLIR
                         ? search_text(text, start + 1, PART_MARKER)
                         : text.size;
    runs->part_fails = expects_diagnostic(span_slice(text, (Span){start, runs->part_end}));
  }
  return runs->fails || runs->part_fails ||
         (prefix && map_get(&runs->failing_prefixes, prefix) &&
          !map_get(&runs->passing_prefixes, prefix));
}

Strings run_lines_defines(Arena *arena, const RunLines *runs, const char *chip) {
  Strings shared = {0};
  bool is_first = true;
  VEC_FOR (run, &runs->passing) {
    const char *named = run->target.chip;
    if (named && text_starts_with(named, "gfx") && !text_equal(named, chip))
      continue;
    Strings kept = {0};
    VEC_FOR (define, &run->defines)
      if (is_first || strings_contain(&shared, *define))
        VEC_PUSH(arena, &kept, text_format(arena, "%s", *define));
    shared = kept;
    is_first = false;
  }
  return shared;
}

TargetHints run_lines_complete(Arena *arena, const RunLines *runs, const TargetHints *own) {
  if (!own->count || !runs->targets.count)
    return own->count ? *own : runs->targets;
  TargetHints targets = {0};
  VEC_FOR (hint, own)
    VEC_FOR (run, &runs->targets) {
      // -mcpu narrows the file's triple, and -mtriple takes its place.
      bool keeps_chip =
          hint->chip && !(hint_is_from_triple(hint) && (run->chip || runs->replaces_triple));
      TargetHint target = {keeps_chip ? hint->chip : run->chip, hint->wave ? hint->wave : run->wave,
                           run->kind, runs->replaces_triple ? run->subarch : hint->subarch,
                           run->last_tool};
      if (keeps_chip && run->kind == HINT_CANDIDATE)
        target.kind = hint->kind;
      VEC_PUSH(arena, &targets, target);
    }
  return targets;
}
