// A target as a project names it: in a RUN line, a compile command, a triple or an attribute.
#ifndef MODEL_TARGET_HINT_H
#define MODEL_TARGET_HINT_H

#include "model/chip.h"
#include "support/map.h"

typedef enum {
  HINT_COMPILED,  // The back end gets the code, for this target.
  HINT_CANDIDATE, // It is meant for this target or for another of the candidates.
  HINT_READ,      // A test gives it to a tool that stops before instruction selection.
  HINT_FAILS,     // A test expects it to fail on this target.
} HintKind;

// A target as a file names it.
typedef struct {
  const char *chip; // Null when only the wave size is given.
  int wave;         // 0 when it is not given.
  HintKind kind;
  const char *subarch; // The triple's, or null. With no other word of the chip, `chip` is this too.
} TargetHint;

typedef VEC(TargetHint) TargetHints;

bool hint_is_from_triple(const TargetHint *hint);
// Adds it unless the list has it. `seen` belongs to the list, and starts empty.
void add_target_hint(Arena *arena, TargetHints *hints, Map *seen, TargetHint hint);

// The wave size that a list of target features asks for, or 0.
int wave_of_features(Slice features);
// Whether the list turns on instructions that the chip may lack.
bool features_add_instructions(const Strings *mode_features, Slice features);
// "amdgpu9.42", which target_parse() takes, for a text with such a triple in it; else null.
const char *subarch_of_triple(Arena *arena, Slice text);

#endif
