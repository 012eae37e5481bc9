// Reads a checkout's llvm/lib/Target/AMDGPU into a BackEnd.
//
//   files.c         finds what the result depends on, and so its key in the cache
//   chips.c         closes each processor's features
//   predicates.c    decides each predicate for each chip and wave size
//   instructions.c  finds each pseudo instruction's encodings, and each chip's mnemonics
//   patterns.c      finds the patterns of each intrinsic
//   passes.c        asks the scheduling model about the matrix instructions
//   text.c, parse.c write and read the result, for the cache, lock files and the shipped facts
//
// For example, a pattern turns `int_amdgcn_sudot4` into V_DOT4_I32_IU8 under a predicate that
// calls `hasDot8Insts()`. That is the field of the feature `dot8-insts`, which gfx1100 implies. An
// encoding of the pseudo instruction passes gfx1100's assembler predicates and is spelled
// `v_dot4_i32_iu8`. So the intrinsic has a Selection with that instruction, and gfx1100 is `sure`.
#ifndef BACK_END_BACK_END_H
#define BACK_END_BACK_END_H

#include "model/model.h"
#include "read/tree.h"
#include "support/reporter.h"
#include "support/yaml.h"

typedef struct {
  Strings lowering_files; // Patterns for the names of the C++ files that run before the patterns.
  Slice program_stamp;    // Changes when this program may derive something else.
  Reporter progress;
} BackEndOptions;

// Takes a model that has the tree's intrinsics. Null when the tree has no back end. A fault in its
// files gives a warning, `*is_unread`, and at most the chips.
const BackEnd *read_back_end(Tree *tree, const Model *model, const BackEndOptions *options,
                             bool *is_unread);

// The key `back_end` of a YAML file's top level, with its value.
const char *back_end_text(Arena *arena, const BackEnd *back_end);
// Takes that value. Null after an error.
const BackEnd *back_end_parse(Arena *arena, const YamlNode *node);

#endif
