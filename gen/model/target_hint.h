// A target as a project names it: in a RUN line, a compile command, a triple or an attribute.
#ifndef MODEL_TARGET_HINT_H
#define MODEL_TARGET_HINT_H

#include "model/chip.h"
#include "support/map.h"

// What would see a fault. A run gets to its last tool through all that are listed after it.
typedef enum {
  TOOL_BACK_END,
  TOOL_VERIFIER, // Of LLVM IR; and what makes that IR, where Clang checks its feature gates.
  TOOL_LOWERING, // Of MLIR's `amdgpu` ops for a chip.
  TOOL_PARSER,   // Of IR or MLIR, with an op's own verifier; or Clang's front end.
  TOOL_NONE,     // The run only preprocesses.
} Tool;

static inline bool run_reaches(Tool last_tool, Tool tool) {
  return last_tool <= tool;
}

typedef enum {
  HINT_COMPILED,      // The code is compiled for this target, as far as the last tool.
  HINT_CANDIDATE,     // It is meant for this target or for another of the candidates.
  HINT_WITH_FEATURES, // The run turns on instructions that the chip may lack.
  HINT_FAILS,         // A test expects it to fail on this target.
} HintKind;

// A target as a file names it.
typedef struct {
  const char *chip; // Null when only the wave size is given.
  int wave;         // 0 when it is not given.
  HintKind kind;
  const char *subarch; // The triple's, or null. With no other word of the chip, `chip` is this too.
  Tool last_tool;
} TargetHint;

typedef VEC(TargetHint) TargetHints;

bool hint_is_from_triple(const TargetHint *hint);
// The furthest that a run gets which is meant to pass; the back end if there is none.
Tool furthest_tool(const TargetHints *hints);
// Adds it unless the list has it. `seen` belongs to the list, and starts empty.
void add_target_hint(Arena *arena, TargetHints *hints, Map *seen, TargetHint hint);

// The wave size that a list of target features asks for, or 0.
int wave_of_features(Slice features);
// Whether the list turns on instructions that the chip may lack.
bool features_add_instructions(const Strings *mode_features, Slice features);
// "amdgpu9.42", which target_parse() takes, for a text with such a triple in it; else null.
const char *subarch_of_triple(Arena *arena, Slice text);

#endif
