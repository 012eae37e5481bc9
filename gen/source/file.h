// The source stage knows a project's files, and nothing of the code in them: which there are
// (walk.h), how they are compiled (compile_commands.h) and how they are tested (run_lines.h). So
//
//   ; RUN: llc -mtriple=amdgcn -mcpu=gfx942 < %s | FileCheck %s
//
// says that the file is compiled for gfx942, and that its CHECK lines are FileCheck's.
#ifndef SOURCE_FILE_H
#define SOURCE_FILE_H

#include "support/map.h"
#include "syntax/tokens.h"

// A `rocdl-bindgen: ignore RULE` comment.
typedef struct {
  int line; // The line that it silences.
  const char *rule;
  int comment_line;
} Silence;

typedef VEC(Silence) Silences;

typedef struct {
  Arena *arena; // Is destroyed when the file has been scanned.
  const char *path;
  Language language;
  Slice text;                // With an LF for each lone CR.
  Slice bytes;               // As it is on disk.
  const Tokens *tokens;      // Those of its code; null for LLVM IR, MIR and lit files.
  Map declared;              // In LLVM IR, the intrinsics' symbols that it declares.
  struct FileGuards *guards; // In C, what the preprocessor keeps of it; may be null.
  bool is_only_reached;      // It is not under the user's paths, but a parsed file calls into it.
} SourceFile;

#define SILENCE_MARK "rocdl-bindgen: ignore"

Silences source_silences(const SourceFile *file);

#endif
