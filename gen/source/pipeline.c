#include "source/pipeline.h"

#include <ctype.h>
#include <fnmatch.h>

typedef enum {
  PROGRAM_UNKNOWN,
  PROGRAM_FILTER, // It handles text or object files, and its options say nothing of the code.
  PROGRAM_EDITOR,
  PROGRAM_LLC,
  PROGRAM_OPT,
  PROGRAM_IR_TOOL,
  PROGRAM_DRIVER,
  PROGRAM_CC1,
  PROGRAM_MLIR_OPT,
  PROGRAM_TRANSLATE,
} Program;

// The first that fits is taken.
static const struct {
  const char *names;
  Program program;
} programs[] = {
    {"FileCheck* filecheck grep egrep count diff cmp cat echo printf tr sort uniq wc head tail "
     "awk cut tee test ls rm mkdir cd cp mv touch export true false llvm-objdump llvm-readobj "
     "llvm-readelf llvm-nm llvm-dwarfdump llvm-bcanalyzer",
     PROGRAM_FILTER},
    {"sed split-file", PROGRAM_EDITOR},
    {"llc llc-*", PROGRAM_LLC},
    {"opt opt-[0-9]*", PROGRAM_OPT},
    {"llvm-as llvm-dis llvm-link llvm-extract llvm-reduce llvm-split verify-uselistorder",
     PROGRAM_IR_TOOL},
    {"clang*_cc1", PROGRAM_CC1},
    {"clang clang++* clangxx clang_* clang-[0-9]* amdclang* hipcc", PROGRAM_DRIVER},
    {"*-opt *-opt-[0-9]*", PROGRAM_MLIR_OPT},
    {"*-translate *-translate-[0-9]*", PROGRAM_TRANSLATE},
};

// Where each program stops. The first row is taken that has one of the command's options, or none.
static const struct {
  Program program;
  Tool last_tool;
  const char *options;
} stops[] = {
    {PROGRAM_LLC, TOOL_VERIFIER, "-run-pass -stop-after -stop-before -start-* -passes"},
    {PROGRAM_OPT, TOOL_PARSER, "-disable-verify"},
    {PROGRAM_OPT, TOOL_VERIFIER, NULL},
    {PROGRAM_IR_TOOL, TOOL_VERIFIER, NULL},
    {PROGRAM_DRIVER, TOOL_NONE, "-E -### -M -MM"},
    {PROGRAM_DRIVER, TOOL_PARSER, "-fsyntax-only -ast-dump* -*-host-only -emit-cir"},
    {PROGRAM_DRIVER, TOOL_VERIFIER, "-emit-llvm*"},
    {PROGRAM_CC1, TOOL_NONE, "-E -Eonly"},
    {PROGRAM_CC1, TOOL_PARSER, "-fsyntax-only"},
    {PROGRAM_CC1, TOOL_VERIFIER, "-emit-llvm*"},
    {PROGRAM_CC1, TOOL_BACK_END, "-S -emit-obj -emit-codegen-only"},
    {PROGRAM_CC1, TOOL_PARSER, NULL},
    {PROGRAM_MLIR_OPT, TOOL_BACK_END, "*gpu-module-to-binary* *gpu-lower-to-rocdl-pipeline*"},
    {PROGRAM_MLIR_OPT, TOOL_LOWERING, "*convert-amdgpu-to-rocdl*"},
    {PROGRAM_MLIR_OPT, TOOL_PARSER, NULL},
    {PROGRAM_TRANSLATE, TOOL_VERIFIER, NULL},
};

// One command of a pipeline.
typedef struct {
  Program program;
  bool is_negated;
  Strings words; // As option_words() splits them.
} Step;

Strings option_words(Arena *arena, const char *text) {
  Strings words = {0};
  while (*text) {
    size_t size = strcspn(text, " \t\r='\"(){}");
    if (size)
      VEC_PUSH(arena, &words, text_copy(arena, text, size));
    text += size ? size : 1;
  }
  return words;
}

// `patterns` are parted by spaces.
static bool fits_any(const char *word, const char *patterns) {
  enum { LONGEST_PATTERN = 40 };
  while (*patterns) {
    char pattern[LONGEST_PATTERN];
    size_t size = 0;
    for (; *patterns && *patterns != ' '; ++patterns)
      if (size + 1 < sizeof pattern)
        pattern[size++] = *patterns;
    pattern[size] = '\0';
    if ((*pattern == '*' || *pattern == *word) && fnmatch(pattern, word, 0) == 0)
      return true;
    patterns += *patterns == ' ';
  }
  return false;
}

static bool has_option(const Step *step, const char *patterns) {
  VEC_FOR (word, &step->words)
    if (fits_any(*word + text_starts_with(*word, "--"), patterns))
      return true;
  return false;
}

static Program program_named(const char *word) {
  const char *slash = strrchr(word, '/'), *name = slash ? slash + 1 : word + (*word == '%');
  for (size_t i = 0; i < COUNT_OF(programs); ++i)
    if (fits_any(name, programs[i].names))
      return programs[i].program;
  return PROGRAM_UNKNOWN;
}

// command = {"not" | "!" | "env" | wrapper's option | NAME "=" value} program {argument}
static Step read_step(Arena *arena, const Strings *words) {
  Step step = {.words = option_words(arena, strings_join(arena, words, " "))};
  VEC_FOR (each, words) {
    const char *word = *each + strspn(*each, "({");
    if (fits_any(word, "not !")) {
      step.is_negated = !step.is_negated;
    } else if (*word && !fits_any(word, "env time timeout -* *=*") &&
               !isdigit((unsigned char)*word)) {
      step.program = program_named(word);
      break;
    }
  }
  if (step.program == PROGRAM_DRIVER && has_option(&step, "-cc1"))
    step.program = PROGRAM_CC1;
  return step;
}

static bool is_our_triple(const char *value) {
  return text_starts_with(value, PLAIN_ARCH) || text_starts_with(value, SUBARCH_PREFIX);
}

// Then its -mcpu is not one of ours.
static bool is_for_other_architecture(const Step *step) {
  const Strings *words = &step->words;
  for (size_t i = 0; i + 1 < words->count; ++i) {
    const char *word = words->items[i], *value = words->items[i + 1];
    if (*word == '-' && fits_any(word + strspn(word, "-"), "mtriple triple target march") &&
        isalpha((unsigned char)*value) && !is_our_triple(value) && !text_starts_with(value, "gfx"))
      return true;
  }
  return false;
}

static Tool last_tool_of(const Step *step) {
  Tool tool = TOOL_BACK_END;
  for (size_t i = COUNT_OF(stops); i--;)
    if (stops[i].program == step->program &&
        (!stops[i].options || has_option(step, stops[i].options)))
      tool = stops[i].last_tool;
  // A driver's triple may be the host's, beside that of the device.
  Tool most = step->program == PROGRAM_LLC ? TOOL_VERIFIER : TOOL_PARSER;
  bool is_cut_short = (step->program == PROGRAM_LLC || step->program == PROGRAM_CC1) &&
                      run_reaches(tool, most) && is_for_other_architecture(step);
  return is_cut_short ? most : tool;
}

// What the commands of one pipeline say together.
typedef struct {
  Arena *arena;
  const Strings *mode_features;
  PipelineEffect effect;
  TargetHint common; // All but the chip.
  bool has_program, has_known_program, adds_instructions;
  bool is_optimized; // What the later commands get may have lost its calls.
} Reader;

static void read_target_option(Reader *reader, const char *option, const char *value,
                               bool is_foreign) {
  Arena *arena = reader->arena;
  if (!strstr(option, "cpu") && !strstr(option, "chip") && !strstr(option, "arch") &&
      !strstr(option, "target") && !strstr(option, "triple"))
    return;
  if (text_starts_with(value, "gfx") ||
      (!is_foreign && (text_ends_with(option, "-mcpu") || text_equal(option, "-target-cpu")))) {
    Strings chips = text_split(arena, value, ',');
    VEC_FOR (chip, &chips)
      VEC_PUSH(arena, &reader->effect.targets,
               (TargetHint){.chip = text_copy(arena, *chip, strcspn(*chip, ":"))});
  } else if (is_our_triple(value)) {
    reader->common.subarch = subarch_of_triple(arena, slice_of(value));
    reader->effect.sets_triple = true;
  }
}

static void read_options(Reader *reader, const Step *step, const char *text) {
  const Strings *words = &step->words;
  bool is_foreign = is_for_other_architecture(step);
  for (size_t i = 0; i + 1 < words->count; ++i) {
    const char *word = words->items[i], *next = words->items[i + 1];
    if (text_equal(word + text_starts_with(word, "--"), "-mattr") ||
        text_equal(word, "-target-feature")) {
      bool is_passed_on = text_equal(next, "-Xclang") && i + 2 < words->count;
      reader->adds_instructions |= features_add_instructions(
          reader->mode_features, slice_of(is_passed_on ? words->items[i + 2] : next));
    }
    read_target_option(reader, word, next, is_foreign);
  }
  int wave = has_option(step, "-m" WAVE_FEATURE "64") ? 64 : wave_of_features(slice_of(text));
  reader->common.wave = wave ? wave : reader->common.wave;
}

// An unknown program may do anything, unless it only takes the output of a known one.
static void follow_program(Reader *reader, const Step *step) {
  Program program = step->program;
  reader->has_program = true;
  reader->effect.fails |= step->is_negated;
  if (program == PROGRAM_UNKNOWN)
    return;
  Tool tool = reader->is_optimized ? TOOL_NONE : last_tool_of(step);
  if (!reader->has_known_program || run_reaches(tool, reader->common.last_tool))
    reader->common.last_tool = tool;
  reader->has_known_program = true;
  reader->is_optimized |= program == PROGRAM_OPT && has_option(step, "-passes -p -O?");
  if (program != PROGRAM_MLIR_OPT && program != PROGRAM_TRANSLATE)
    reader->common.kind = HINT_COMPILED;
}

static void read_defines(Reader *reader, const Strings *words) {
  for (size_t i = 0; i < words->count; ++i) {
    const char *define = text_after(words->items[i], "-D");
    if (define && (*define || i + 1 < words->count))
      VEC_PUSH(reader->arena, &reader->effect.defines, *define ? define : words->items[++i]);
  }
}

// It names a file beside the test, and neither the test nor what was made of it.
static bool reads_other_file(const Pipeline *pipeline) {
  bool names_other = false;
  VEC_FOR (words, pipeline)
    VEC_FOR (word, words) {
      if (strstr(*word, "%s") || (strstr(*word, "%t") && word > words->items &&
                                  !fits_any(word[-1], "-o *>") && !fits_any(*word, "-o* *>*")))
        return false;
      names_other |= fits_any(*word, "%[Sp]/* <%[Sp]/*");
    }
  return names_other;
}

PipelineEffect pipeline_effect(Arena *arena, const Pipeline *pipeline,
                               const Strings *mode_features) {
  Reader reader = {arena, mode_features, .common.kind = HINT_CANDIDATE};
  if (reads_other_file(pipeline))
    return reader.effect;
  VEC_FOR (words, pipeline) {
    Step step = read_step(arena, words);
    reader.effect.takes_parts |= step.program == PROGRAM_EDITOR;
    if (step.program == PROGRAM_FILTER || step.program == PROGRAM_EDITOR)
      continue;
    if (!reader.has_program && (step.program == PROGRAM_CC1 || step.program == PROGRAM_DRIVER))
      read_defines(&reader, words);
    follow_program(&reader, &step);
    read_options(&reader, &step, strings_join(arena, words, " "));
  }
  PipelineEffect effect = reader.effect;
  if (reader.has_program && !effect.targets.count)
    VEC_PUSH(arena, &effect.targets, (TargetHint){.chip = reader.common.subarch});
  if (effect.fails || reader.adds_instructions)
    reader.common.kind = effect.fails ? HINT_FAILS : HINT_WITH_FEATURES;
  VEC_FOR (target, &effect.targets) {
    reader.common.chip = target->chip;
    *target = reader.common;
  }
  return effect;
}
