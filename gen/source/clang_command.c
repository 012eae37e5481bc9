// A command, as Clang's driver reads it.
#include "source/compile_commands.h"

#include "support/file.h"

typedef enum {
  OPTION_OTHER,
  OPTION_FOLDER,
  OPTION_SYSTEM_FOLDER,
  OPTION_DEFINE,
  OPTION_UNDEFINE,
  OPTION_INCLUDE,
  OPTION_MACROS,
  OPTION_LANGUAGE,
  OPTION_ARCH,
  OPTION_NO_ARCH,
  OPTION_CPU,
  OPTION_TRIPLE,
  OPTION_FEATURE,
  OPTION_DIALECT
} OptionKind;

// The value may be joined to a name or follow it, unless the name ends in `=`. Longer names first.
static const struct {
  const char *name;
  OptionKind kind;
} options[] = {
    {"--include-directory=", OPTION_FOLDER},
    {"--include-directory", OPTION_FOLDER},
    {"-include-pch", OPTION_OTHER},
    {"--include=", OPTION_INCLUDE},
    {"--include", OPTION_INCLUDE},
    {"-include", OPTION_INCLUDE},
    {"--imacros=", OPTION_MACROS},
    {"--imacros", OPTION_MACROS},
    {"-imacros", OPTION_MACROS},
    {"-I", OPTION_FOLDER},
    {"-iquote", OPTION_FOLDER},
    {"-isystem", OPTION_SYSTEM_FOLDER},
    {"-idirafter", OPTION_SYSTEM_FOLDER},
    {"--define-macro=", OPTION_DEFINE},
    {"--define-macro", OPTION_DEFINE},
    {"-D", OPTION_DEFINE},
    {"--undefine-macro=", OPTION_UNDEFINE},
    {"--undefine-macro", OPTION_UNDEFINE},
    {"-U", OPTION_UNDEFINE},
    {"-x", OPTION_LANGUAGE},
    {"--offload-arch=", OPTION_ARCH},
    {"--cuda-gpu-arch=", OPTION_ARCH},
    {"--amdgpu-target=", OPTION_ARCH},
    {"--no-offload-arch=", OPTION_NO_ARCH},
    {"--no-cuda-gpu-arch=", OPTION_NO_ARCH},
    {"-mcpu=", OPTION_CPU},
    {"-march=", OPTION_CPU},
    {"-target-cpu", OPTION_CPU},
    {"-target-feature", OPTION_FEATURE},
    {"--target=", OPTION_TRIPLE},
    {"-target", OPTION_TRIPLE},
    {"-triple", OPTION_TRIPLE},
    {"-MF", OPTION_OTHER},
    {"-MT", OPTION_OTHER},
    {"-MQ", OPTION_OTHER},
    {"-Xlinker", OPTION_OTHER},
    {"-Xassembler", OPTION_OTHER},
    {"-mllvm", OPTION_OTHER},
    {"-o", OPTION_OTHER},
    {"-std=", OPTION_DIALECT},
    {"-cl-std=", OPTION_DIALECT},
    {"-stdlib=", OPTION_DIALECT},
    {"--rocm-path=", OPTION_DIALECT},
    {"--hip-path=", OPTION_DIALECT},
    {"--sysroot=", OPTION_DIALECT},
    {"--gcc-toolchain=", OPTION_DIALECT},
    {"--gcc-install-dir=", OPTION_DIALECT},
    {"-ftemplate-depth=", OPTION_DIALECT},
    {"-fbracket-depth=", OPTION_DIALECT},
    {"-fconstexpr-steps=", OPTION_DIALECT},
    {"-fconstexpr-depth=", OPTION_DIALECT},
};

typedef struct {
  OptionKind kind;
  const char *word, *value;
} Option;

typedef struct {
  Arena *arena, *scratch;
  Map *pool;
  const char *directory;
  const Strings *mode_features;
} Reader;

// Moves `index` to the option's last word.
static Option read_option(const Strings *words, size_t *index) {
  const char *word = words->items[*index];
  for (size_t i = 0; i < COUNT_OF(options); ++i) {
    const char *value = text_after(word, options[i].name);
    if (value && !*value && !text_ends_with(word, "=") && *index + 1 < words->count)
      value = words->items[++*index];
    if (value)
      return (Option){options[i].kind, word, value};
  }
  return (Option){OPTION_OTHER, word, ""};
}

// "gfx90a" of "gfx90a:xnack+"
static const char *chip_of(Arena *arena, const char *target_id) {
  return text_copy(arena, target_id, strcspn(target_id, ":"));
}

// The words that one side of the compilation sees, with those that are passed through unwrapped.
// `chip` is null for the host, and "" for any device.
static Strings words_for(Arena *arena, const Strings *words, const char *chip) {
  Strings own = {0}, late = {0};
  for (size_t i = 1; i < words->count; ++i) {
    const char *word = words->items[i], *side = text_after(word, "-Xarch_");
    if (side && i + 1 < words->count) {
      word = words->items[++i];
      if (chip ? !text_equal(side, "device") && !text_equal(chip_of(arena, side), chip)
               : !text_equal(side, "host"))
        continue;
    }
    Strings parts = text_starts_with(word, "-Wp,") ? text_split(arena, word + strlen("-Wp,"), ',')
                                                   : (Strings){0};
    VEC_FOR (part, &parts)
      VEC_PUSH(arena, &late, *part);
    if ((text_equal(word, "-Xclang") || text_equal(word, "-Xpreprocessor")) && i + 1 < words->count)
      VEC_PUSH(arena, &late, words->items[++i]);
    else
      VEC_PUSH(arena, &own, word);
  }
  VEC_FOR (word, &late)
    VEC_PUSH(arena, &own, *word);
  return own;
}

static Strings read_chips(Arena *arena, const Strings *words) {
  Strings chips = {0};
  const char *cpu = NULL, *triple = "";
  bool is_host_only = false;
  for (size_t i = 0; i < words->count; ++i) {
    Option option = read_option(words, &i);
    if (text_ends_with(option.word, "-host-only") || text_ends_with(option.word, "-device-only") ||
        text_ends_with(option.word, "-host-device"))
      is_host_only = text_ends_with(option.word, "-host-only");
    cpu = option.kind == OPTION_CPU ? option.value : cpu;
    triple = option.kind == OPTION_TRIPLE ? option.value : triple;
    Strings named = option.kind == OPTION_ARCH || option.kind == OPTION_NO_ARCH
                        ? text_split(arena, option.value, ',')
                        : (Strings){0};
    VEC_FOR (name, &named) {
      size_t kept = 0;
      VEC_FOR (chip, &chips)
        if (!text_equal(*chip, *name) && !text_equal(*name, "all"))
          chips.items[kept++] = *chip;
      chips.count = kept;
      if (option.kind == OPTION_ARCH && text_starts_with(*name, "gfx"))
        VEC_PUSH(arena, &chips, *name);
    }
  }
  cpu = cpu ? cpu : subarch_of_triple(arena, slice_of(triple));
  if (!chips.count && cpu &&
      (text_starts_with(cpu, "gfx") || text_starts_with(triple, PLAIN_ARCH) ||
       text_starts_with(triple, SUBARCH_PREFIX)))
    VEC_PUSH(arena, &chips, cpu);
  return is_host_only ? (Strings){0} : chips;
}

static const char *kept(const Reader *reader, const char *text) {
  return map_intern(reader->arena, reader->pool, slice_of(text));
}

static void read_switch(const Reader *reader, const char *word, CompileFlags *flags) {
  if (text_equal(word, "-m" WAVE_FEATURE "64"))
    flags->target.wave = 64;
  else if (text_equal(word, "-mno-" WAVE_FEATURE "64"))
    flags->target.wave = 32;
  else if (text_equal(word, "-fsyntax-only") || text_equal(word, "-E"))
    flags->target.last_tool = text_equal(word, "-E") ? TOOL_NONE : TOOL_PARSER;
  else if (text_starts_with(word, "-emit-llvm") && flags->target.last_tool == TOOL_BACK_END)
    flags->target.last_tool = TOOL_VERIFIER;
  else if (text_equal(word, "-nogpuinc") || text_equal(word, "-nostdinc") ||
           text_equal(word, "-fgpu-rdc") || text_equal(word, "-ffast-math"))
    VEC_PUSH(reader->arena, &flags->dialect_options, kept(reader, word));
}

static CompileFlags read_flags(const Reader *reader, const Strings *words, const char *chip) {
  Arena *arena = reader->arena, *scratch = reader->scratch;
  CompileFlags flags = {.target.chip = chip ? kept(reader, chip) : NULL};
  Strings system_folders = {0}, includes = {0};
  for (size_t i = 0; i < words->count; ++i) {
    Option option = read_option(words, &i);
    OptionKind kind = option.kind;
    if (kind == OPTION_FOLDER || kind == OPTION_SYSTEM_FOLDER) {
      VEC_PUSH(kind == OPTION_FOLDER ? arena : scratch,
               kind == OPTION_FOLDER ? &flags.include_directories : &system_folders,
               kept(reader, path_join(scratch, reader->directory, option.value)));
    } else if (kind == OPTION_MACROS || kind == OPTION_INCLUDE) {
      // One that is not in the command's folder is looked for as any header is.
      const char *path = path_join(scratch, reader->directory, option.value);
      VEC_PUSH(kind == OPTION_MACROS ? arena : scratch,
               kind == OPTION_MACROS ? &flags.forced_includes : &includes,
               kept(reader, file_is_regular(path) ? path : option.value));
    } else if (kind == OPTION_DEFINE || kind == OPTION_UNDEFINE) {
      VEC_PUSH(
          arena, &flags.defines,
          kept(reader, text_format(scratch, kind == OPTION_DEFINE ? "%s" : "-%s", option.value)));
    } else if (kind == OPTION_FEATURE) {
      int wave = wave_of_features(slice_of(option.value));
      flags.target.wave = wave ? wave : flags.target.wave;
      if (features_add_instructions(reader->mode_features, slice_of(option.value)))
        flags.target.kind = HINT_WITH_FEATURES;
    } else if (kind == OPTION_LANGUAGE) {
      flags.language = text_equal(option.value, "none") ? NULL : kept(reader, option.value);
    } else if (kind == OPTION_DIALECT) {
      VEC_PUSH(arena, &flags.dialect_options, kept(reader, option.word));
    } else {
      read_switch(reader, option.word, &flags);
    }
  }
  VEC_FOR (folder, &system_folders)
    VEC_PUSH(arena, &flags.include_directories, *folder);
  VEC_FOR (include, &includes)
    VEC_PUSH(arena, &flags.forced_includes, *include);
  return flags;
}

Compilations clang_command_read(Arena *arena, Arena *scratch, Map *pool, const char *directory,
                                const Strings *words, const Strings *mode_features) {
  Reader reader = {arena, scratch, pool, directory, mode_features};
  Strings for_device = words_for(scratch, words, "");
  Strings chips = read_chips(scratch, &for_device);
  if (!chips.count)
    VEC_PUSH(scratch, &chips, NULL);
  Compilations compilations = {0};
  VEC_FOR (id, &chips) {
    const char *chip = *id ? chip_of(scratch, *id) : NULL;
    Strings own = words_for(scratch, words, chip);
    VEC_PUSH(scratch, &compilations, read_flags(&reader, &own, chip));
  }
  return compilations;
}
