// How a project compiles its C files: from -I and -D, and from compile_commands.json.
#ifndef SOURCE_COMPILE_COMMANDS_H
#define SOURCE_COMPILE_COMMANDS_H

#include "model/target_hint.h"
#include "support/diagnostics.h"

// One run of the compiler proper. A command for several chips makes one for each.
typedef struct {
  Strings include_directories, forced_includes;
  Strings defines;         // "NAME", "NAME=VALUE", or "-NAME" for one that is undefined.
  TargetHint target;       // Its chip is null for the host.
  const char *language;    // That of -x, or null.
  Strings dialect_options; // The others that change how the file parses, such as -std=.
} CompileFlags;

typedef VEC(CompileFlags) Compilations;

typedef struct {
  Map by_file; // From an absolute path to its Compilations.
} CompileCommands;

// `path` is the file, or its folder.
bool compile_commands_read(Arena *arena, const char *path, const Strings *mode_features,
                           CompileCommands *commands, Diagnostics *diagnostics);

// Those of the file for this chip; else those for other chips; else the host's; else none.
Compilations compilations_for(Arena *arena, const CompileCommands *commands, const char *path,
                              const char *chip);
// The chips of the file's commands.
TargetHints compile_targets(Arena *arena, const CompileCommands *commands, const char *path);

// clang_command.c
// `words` start with the program. Texts that are kept are interned in `pool`.
Compilations clang_command_read(Arena *arena, Arena *scratch, Map *pool, const char *directory,
                                const Strings *words, const Strings *mode_features);

#endif
