// How a project compiles its C files: from -I and -D, and from compile_commands.json.
#ifndef SCAN_COMPILE_COMMANDS_H
#define SCAN_COMPILE_COMMANDS_H

#include "support/map.h"
#include "syntax/use.h"

typedef struct {
  Strings include_directories, forced_includes;
  Strings defines; // "NAME", "NAME=VALUE", or "-NAME" for one that is undefined.
  TargetHints targets;
} CompileFlags;

typedef struct {
  Map by_file; // From an absolute path to the CompileFlags of its first entry.
} CompileCommands;

// `path` is the file, or its folder.
bool compile_commands_read(Arena *arena, const char *path, const Strings *mode_features,
                           CompileCommands *commands, Diagnostics *diagnostics);

#endif
