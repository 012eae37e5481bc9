#include "source/run_lines.h"

#include "source/search.h"

#include <ctype.h>

// Pass options are split too: `-pass='a(b{chipset=gfx942})'` gives "chipset" and then "gfx942".
static Strings split_words(Arena *arena, const char *command) {
  Strings words = {0};
  while (*command) {
    size_t size = strcspn(command, " \t\r='\"(){}");
    if (size)
      VEC_PUSH(arena, &words, text_copy(arena, command, size));
    command += size ? size : 1;
  }
  return words;
}

static bool is_any(const char *word, const char *const *list) {
  while (*list && !text_equal(word, *list))
    ++list;
  return *list;
}

static HintKind kind_of_run(const Strings *words) {
  static const char *const early_stops[] = {"-run-pass",
                                            "-stop-after",
                                            "-stop-before",
                                            "-start-after",
                                            "-start-before",
                                            "-emit-llvm",
                                            "-emit-llvm-bc",
                                            "-fsyntax-only",
                                            "-E",
                                            "-verify",
                                            "-ast-dump",
                                            "-passes",
                                            "-###",
                                            NULL};
  HintKind kind = HINT_CANDIDATE;
  VEC_FOR (word, words) {
    const char *name = *word + (text_starts_with(*word, "--") || **word == '%');
    if (text_equal(name, "llc") || text_starts_with(name, "llc-") ||
        text_starts_with(name, "clang") || text_equal(name, "hipcc"))
      kind = HINT_COMPILED;
    else if (text_equal(name, "opt"))
      kind = HINT_READ;
    else if (is_any(name, early_stops))
      return HINT_READ;
  }
  return kind;
}

static void add_targets(Arena *arena, RunLine *run, const char *option, const char *value,
                        const char **subarch) {
  if (!strstr(option, "cpu") && !strstr(option, "chip") && !strstr(option, "arch") &&
      !strstr(option, "target") && !strstr(option, "triple"))
    return;
  if (!text_ends_with(option, "-mcpu") && !text_equal(option, "-target-cpu") &&
      !text_starts_with(value, "gfx")) {
    if (text_starts_with(value, PLAIN_ARCH) || text_starts_with(value, SUBARCH_PREFIX)) {
      *subarch = subarch_of_triple(arena, slice_of(value));
      run->sets_triple = true;
    }
    return;
  }
  Strings chips = text_split(arena, value, ',');
  VEC_FOR (chip, &chips)
    VEC_PUSH(arena, &run->targets,
             (TargetHint){.chip = text_copy(arena, *chip, strcspn(*chip, ":"))});
}

// Then its -mcpu is not one of ours.
static bool is_for_other_architecture(const Strings *words) {
  static const char *const options[] = {"mtriple", "triple", "target", "march", NULL};
  for (size_t i = 0; i + 1 < words->count; ++i) {
    const char *word = words->items[i], *value = words->items[i + 1];
    if (*word == '-' && is_any(word + strspn(word, "-"), options) &&
        isalpha((unsigned char)*value) && !text_starts_with(value, PLAIN_ARCH) &&
        !text_starts_with(value, SUBARCH_PREFIX) && !text_starts_with(value, "gfx"))
      return true;
  }
  return false;
}

static void drop_other_processors(TargetHints *targets) {
  size_t kept = 0;
  VEC_FOR (target, targets)
    if (text_starts_with(target->chip, "gfx"))
      targets->items[kept++] = *target;
  targets->count = kept;
}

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

static RunLine parse_run(Arena *arena, const Strings *mode_features, const char *command) {
  RunLine run = {0};
  Strings words = split_words(arena, command);
  bool adds_instructions = false;
  const char *subarch = NULL;
  for (size_t i = 0; i + 1 < words.count; ++i) {
    const char *word = words.items[i], *next = words.items[i + 1];
    if (text_equal(word, "not"))
      run.fails |= !text_equal(next, "grep") && !text_equal(next, "FileCheck");
    if (text_equal(word, "-mattr") || text_equal(word, "-target-feature"))
      adds_instructions |= features_add_instructions(mode_features, slice_of(next));
    add_targets(arena, &run, word, next, &subarch);
  }
  read_file_checks(arena, &words, &run);
  if (is_for_other_architecture(&words))
    drop_other_processors(&run.targets);
  if (!run.targets.count)
    VEC_PUSH(arena, &run.targets, (TargetHint){.chip = subarch});
  HintKind kind = adds_instructions ? HINT_READ : kind_of_run(&words);
  int wave =
      strings_contain(&words, "-m" WAVE_FEATURE "64") ? 64 : wave_of_features(slice_of(command));
  VEC_FOR (target, &run.targets) {
    target->kind = run.fails ? HINT_FAILS : kind;
    target->wave = wave;
    target->subarch = subarch;
  }
  return run;
}

// Appends what follows each `keyword` to `command`, and ends a run at each line that is whole.
static void read_commands(RunLines *runs, const Strings *mode_features, const char *keyword) {
  Arena *arena = runs->file->arena;
  Slice text = runs->file->text;
  Buffer command = {.arena = arena};
  for (size_t at = 0, start; (start = search_text(text, at, keyword)) < text.size;) {
    at = line_at(text, start).end;
    if (start && is_word_character(text.data[start - 1]) && *keyword == 'R')
      continue;
    Slice piece = span_slice(text, span_trimmed(text, (Span){start + strlen(keyword), at}));
    bool continues = slice_ends_with(piece, "\\");
    buffer_append(&command, piece.data, piece.size - continues);
    buffer_putc(&command, ' ');
    if (!continues) {
      VEC_PUSH(arena, &runs->lines, parse_run(arena, mode_features, buffer_text(&command)));
      buffer_truncate(&command, 0);
    }
  }
}

// Whether no run that reads the code is meant to succeed, or one fails whatever the chip.
static bool all_fail(const RunLines *runs) {
  Slice text = runs->file->text;
  bool fails = false, passes = false;
  VEC_FOR (run, &runs->lines) {
    const TargetHint *target = run->targets.items;
    if (run->fails && !target->chip)
      return true;
    fails |= run->fails;
    passes |= !run->fails && target->chip;
  }
  return (fails && (!passes || search_finds(text, "split-file"))) ||
         (runs->lines.count && search_finds(text, "XFAIL:"));
}

static TargetHints targets_of_runs(const RunLines *runs) {
  Slice text = runs->file->text;
  TargetHints targets = {0};
  Map seen = {0};
  VEC_FOR (run, &runs->lines)
    VEC_FOR (hint, &run->targets)
      add_target_hint(runs->file->arena, &targets, &seen, *hint);
  // Each run may get another part of the file, or another version of it.
  bool takes_parts =
      runs->lines.count && (search_finds(text, "split-file") || search_finds(text, " sed "));
  VEC_FOR (target, &targets)
    if (takes_parts && target->kind == HINT_COMPILED)
      target->kind = HINT_CANDIDATE;
  return targets;
}

RunLines run_lines_read(const SourceFile *file, const Strings *mode_features) {
  RunLines runs = {.file = file};
  read_commands(&runs, mode_features, "RUN:");
  if (runs.lines.count)
    read_commands(&runs, mode_features, "DEFINE:");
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
    runs.replaces_triple |= run->sets_triple;
  }
  runs.targets = targets_of_runs(&runs);
  runs.fails = all_fail(&runs);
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
                         ? search_text(text, start + 1, "// -----")
                         : text.size;
    runs->part_fails = expects_diagnostic(span_slice(text, (Span){start, runs->part_end}));
  }
  return runs->fails || runs->part_fails ||
         (prefix && map_get(&runs->failing_prefixes, prefix) &&
          !map_get(&runs->passing_prefixes, prefix));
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
                           run->kind, runs->replaces_triple ? run->subarch : hint->subarch};
      if (keeps_chip && run->kind == HINT_CANDIDATE)
        target.kind = hint->kind;
      VEC_PUSH(arena, &targets, target);
    }
  return targets;
}
