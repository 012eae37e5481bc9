// lit's RUN lines: their FileCheck prefixes, their targets, and the failures that they expect.
#include "scan/source.h"

#include <ctype.h>

// A feature that is turned on counts for more than one that is turned off, and wave64 for most.
int wave_of_features(Slice features) {
  int on = 0, off = 0;
  for (size_t i = 0; i + 1 < features.size; ++i) {
    char sign = features.data[i];
    if (sign != '+' && sign != '=' && sign != '-')
      continue;
    Slice name = {features.data + i + 1, word_size(features.data + i + 1)};
    int wave = feature_wave(name, sign != '-'), *chosen = sign == '-' ? &off : &on;
    *chosen = wave > *chosen ? wave : *chosen;
  }
  return on ? on : off == 64 ? off : 0;
}

bool features_add_instructions(const Strings *mode_features, Slice features) {
  for (size_t i = 0; i < features.size; ++i) {
    bool adds = features.data[i] == '+';
    VEC_FOR (mode, mode_features)
      adds = adds && !slice_starts_with(span_slice(features, (Span){i + 1, features.size}), *mode);
    if (adds)
      return true;
  }
  return false;
}

const char *subarch_of_triple(Arena *arena, Slice text) {
  const char *start = memmem(text.data, text.size, SUBARCH_PREFIX, strlen(SUBARCH_PREFIX));
  const char *limit = text.data + text.size, *end = start ? start + strlen(SUBARCH_PREFIX) : limit;
  if (end == limit || !isdigit((unsigned char)*end))
    return NULL;
  while (end < limit && (isalnum((unsigned char)*end) || *end == '.'))
    ++end;
  return text_copy(arena, start, (size_t)(end - start));
}

void add_target_hint(Arena *arena, TargetHints *hints, Map *seen, TargetHint hint) {
  const char *key = text_format(arena, "%d %d %s %s", hint.wave, (int)hint.kind,
                                hint.subarch ? hint.subarch : "", hint.chip ? hint.chip : "");
  if (!map_get(seen, key))
    VEC_PUSH(arena, hints, hint);
  map_put(arena, seen, key, key);
}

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
static void read_commands(Source *source, const char *keyword) {
  Slice text = source->file.text;
  Buffer command = {.arena = source->arena};
  for (size_t at = 0, start; (start = source_find(source, at, keyword)) < text.size;) {
    at = line_at(text, start).end;
    if (start && is_word_character(text.data[start - 1]) && *keyword == 'R')
      continue;
    Slice piece = span_slice(text, span_trimmed(text, (Span){start + strlen(keyword), at}));
    bool continues = slice_ends_with(piece, "\\");
    buffer_append(&command, piece.data, piece.size - continues);
    buffer_putc(&command, ' ');
    if (!continues) {
      VEC_PUSH(source->arena, &source->runs,
               parse_run(source->arena, &source->options->mode_features, buffer_text(&command)));
      buffer_truncate(&command, 0);
    }
  }
}

void read_run_lines(Source *source) {
  read_commands(source, "RUN:");
  if (source->runs.count)
    read_commands(source, "DEFINE:");
  bool has_prefix = false;
  VEC_FOR (run, &source->runs)
    has_prefix |= run->prefixes.count > 0;
  // Then a substitution of the project's own may hide FileCheck.
  VEC_FOR (run, &source->runs)
    if (!has_prefix)
      VEC_PUSH(source->arena, &run->prefixes, "CHECK");
}

// Whether no run that reads the code is meant to succeed, or one fails whatever the chip.
static bool expects_failure(const Source *source) {
  bool fails = false, passes = false;
  VEC_FOR (run, &source->runs) {
    const TargetHint *target = run->targets.items;
    if (run->fails && !target->chip)
      return true;
    fails |= run->fails;
    passes |= !run->fails && target->chip;
  }
  return (fails && (!passes || source_contains(source, "split-file"))) ||
         (source->runs.count && source_contains(source, "XFAIL:"));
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

// What the RUN lines mean for the uses.
typedef struct RunEffects {
  Map passing_prefixes, failing_prefixes;
  TargetHints targets;
  bool replaces_triple;
  bool fails;
  bool may_expect_errors;
  // Of the latest part between `// -----` lines, which mlir-opt reads as a file of its own.
  size_t part_end;
  bool part_fails;
} RunEffects;

// Offsets must come in order.
static bool is_in_failing_part(const Source *source, RunEffects *effects, size_t offset) {
  Slice text = source->file.text;
  while (effects->may_expect_errors && offset >= effects->part_end) {
    size_t start = effects->part_end;
    effects->part_end = source->file.language == LANGUAGE_MLIR
                            ? source_find(source, start + 1, "// -----")
                            : text.size;
    effects->part_fails = expects_diagnostic(span_slice(text, (Span){start, effects->part_end}));
  }
  return effects->part_fails;
}

// What a function says of itself comes first, and the RUN lines fill in the rest.
static TargetHints combine(Source *source, const TargetHints *own, const RunEffects *effects) {
  const TargetHints *from_runs = &effects->targets;
  bool replaces_triple = effects->replaces_triple;
  if (!own->count || !from_runs->count)
    return own->count ? *own : *from_runs;
  TargetHints targets = {0};
  VEC_FOR (hint, own)
    VEC_FOR (run, from_runs) {
      // -mcpu narrows the file's triple, and -mtriple takes its place.
      bool keeps_chip =
          hint->chip && !(hint_is_from_triple(hint) && (run->chip || replaces_triple));
      TargetHint target = {keeps_chip ? hint->chip : run->chip, hint->wave ? hint->wave : run->wave,
                           run->kind, replaces_triple ? run->subarch : hint->subarch};
      if (keeps_chip && run->kind == HINT_CANDIDATE)
        target.kind = hint->kind;
      VEC_PUSH(source->arena, &targets, target);
    }
  return targets;
}

static TargetHints targets_of_runs(Source *source) {
  TargetHints targets = {0};
  Map seen = {0};
  VEC_FOR (run, &source->runs)
    VEC_FOR (hint, &run->targets)
      add_target_hint(source->file.arena, &targets, &seen, *hint);
  // Each run may get another part of the file, or another version of it.
  bool takes_parts = source->runs.count &&
                     (source_contains(source, "split-file") || source_contains(source, " sed "));
  VEC_FOR (target, &targets)
    if (takes_parts && target->kind == HINT_COMPILED)
      target->kind = HINT_CANDIDATE;
  return targets;
}

static RunEffects *find_effects(Source *source) {
  Arena *arena = source->file.arena;
  Language language = source->file.language;
  RunEffects *effects = ARENA_NEW(arena, RunEffects);
  VEC_FOR (run, &source->runs)
    VEC_FOR (prefix, &run->prefixes)
      map_put(arena, run->fails ? &effects->failing_prefixes : &effects->passing_prefixes, *prefix,
              run);
  VEC_FOR (run, &source->runs)
    effects->replaces_triple |= run->sets_triple;
  effects->targets = targets_of_runs(source);
  effects->fails = expects_failure(source);
  effects->may_expect_errors =
      (language == LANGUAGE_MLIR || language == LANGUAGE_C || language == LANGUAGE_PDLL) &&
      source_contains(source, "-error");
  return effects;
}

void apply_run_lines(Source *source) {
  if (!source->run_effects)
    source->run_effects = find_effects(source);
  RunEffects *effects = source->run_effects;
  TargetHints own = {0}, combined = effects->targets;
  VEC_FOR (use, &source->file.uses) {
    const char *prefix = use->check_lines.count ? use->check_lines.items[0].prefix : NULL;
    use->negated |= effects->fails || is_in_failing_part(source, effects, use->name_span.start) ||
                    (prefix && map_get(&effects->failing_prefixes, prefix) &&
                     !map_get(&effects->passing_prefixes, prefix));
    if (prefix)
      continue;
    if (use->targets.items != own.items) {
      own = use->targets;
      combined = combine(source, &own, effects);
    }
    use->targets = combined;
  }
}
