// Which parts of a C file the preprocessor keeps for a target. A macro that nothing in sight
// defines may still come from the build or from a missing header, so the answer may be "maybe".
#ifndef LANG_C_GUARDS_H
#define LANG_C_GUARDS_H

#include "model/model.h"
#include "site/site.h"
#include "source/run_lines.h"
#include "syntax/condition.h"

// What the preprocessor does with some code for one target.
typedef struct {
  Liveness liveness;
  bool is_guarded; // A condition around it asks about the target.
} Guarding;

typedef struct Guards Guards;
typedef struct FileGuards FileGuards;

// `flags` hold for every file, after its own entry in `commands`.
Guards *guards_create(Arena *arena, const Model *model, CompileFlags flags,
                      CompileCommands commands);

// Lives as long as the file. Nothing is read until the first question.
FileGuards *guards_for_file(Guards *guards, const RunLines *runs);

// With several compile commands for the chip, in the one that keeps the most. What is not C, and
// what libclang has reached, is live. A dropped macro that something else defines is not.
Guarding site_guarding(const Site *site, Target target);

#endif
