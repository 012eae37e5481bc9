// The LLVMs that the fuzzers work against.
#ifndef FUZZ_MODELS_H
#define FUZZ_MODELS_H

#include "load/load.h"

enum { FUZZED_MODELS = 4 };

// 21, 22, 23 or trunk.
static inline const Model *fuzzed_model(size_t index) {
  static const char *const origins[] = {TEST_RELEASES "/21", TEST_LLVM, TEST_RELEASES "/23",
                                        TEST_RELEASES "/trunk"};
  static Model models[FUZZED_MODELS];
  static Diagnostics diagnostics;
  Model *model = &models[index];
  if (model->arena)
    return model;
  *model = (Model){.arena = diagnostics.arena = arena_create(), .origin = origins[index]};
  Strings dialects = text_split(model->arena, AMDGPU_DIALECT, ',');
  if (!load_model(model, &(LoadRequest){LOAD_USAGE | LOAD_CPP_API, .dialects = dialects},
                  &diagnostics))
    abort();
  return model;
}

#endif
