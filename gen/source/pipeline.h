// What a pipeline of a test does with the test's code: for which targets, and how far it gets.
#ifndef SOURCE_PIPELINE_H
#define SOURCE_PIPELINE_H

#include "model/target_hint.h"
#include "source/shell.h"

typedef struct {
  TargetHints targets; // One with no chip if it names none. Empty if it does not read the code.
  Strings defines;     // Of Clang's -D: "NAME" or "NAME=VALUE".
  bool fails;
  bool names_test;  // A program that is no FileCheck is given the test itself.
  bool sets_triple; // It takes the place of the file's.
  bool takes_parts; // It cuts the file up, or edits it.
} PipelineEffect;

// See UseFacts for `mode_features`.
PipelineEffect pipeline_effect(Arena *arena, const Pipeline *pipeline,
                               const Strings *mode_features);
// Pass options are split too: `-pass='a(b{chipset=gfx942})'` gives "chipset" and then "gfx942".
Strings option_words(Arena *arena, const char *text);

#endif
