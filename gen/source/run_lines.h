// lit's RUN lines: their FileCheck prefixes, their targets, and the failures that they expect.
#ifndef SOURCE_RUN_LINES_H
#define SOURCE_RUN_LINES_H

#include "model/target_hint.h"
#include "source/compile_commands.h"
#include "source/file.h"

// mlir-opt can read each part between two of these as a file of its own.
#define PART_MARKER "// -----"

// One RUN line, with those that continue it.
typedef struct {
  Strings prefixes, comment_prefixes; // Of FileCheck.
  bool ignores_case;
  TargetHints targets;
  bool fails;
} RunLine;

typedef struct {
  const SourceFile *file;
  VEC(RunLine) lines;
  // What they say together.
  Map passing_prefixes, failing_prefixes;
  TargetHints targets;
  Compilations passing; // The target and the defines of each run that is meant to pass.
  bool replaces_triple, takes_parts, fails, may_expect_errors;
  // Of the latest part.
  size_t part_start, part_end;
  bool part_fails;
} RunLines;

// See UseFacts for `mode_features`.
RunLines run_lines_read(const SourceFile *file, const Strings *mode_features);
// Whether a test expects what stands at the offset to fail. `prefix` is that of its FileCheck line,
// or null. It is quick for offsets that come in order.
bool run_lines_expect_failure(RunLines *runs, size_t offset, const char *prefix);
// Those that every passing run for the chip has. Another macro may be defined in one run only.
Strings run_lines_defines(Arena *arena, const RunLines *runs, const char *chip);
// What a function says of itself comes first, and the RUN lines fill in the rest.
TargetHints run_lines_complete(Arena *arena, const RunLines *runs, const TargetHints *own);

#endif
