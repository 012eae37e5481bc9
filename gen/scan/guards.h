// Which parts of a C file the preprocessor keeps for a target. A macro that nothing in sight
// defines may still come from the build or from a missing header, so the answer may be "maybe".
#ifndef SCAN_GUARDS_H
#define SCAN_GUARDS_H

#include "model/model.h"
#include "source/compile_commands.h"
#include "syntax/use.h"

typedef struct Guards Guards;
typedef struct FileGuards FileGuards;

// `flags` hold for every file, after its own entry in `commands`.
Guards *guards_create(Arena *arena, const Model *model, CompileFlags flags,
                      CompileCommands commands);

// Lives as long as the file. Nothing is read until the first question.
FileGuards *guards_for_file(Guards *guards, const SourceFile *file);

// Those of its entries in the compile commands.
TargetHints guards_targets(const FileGuards *guards);

// With several compile commands for the chip, in the one that keeps the most.
Guarding guards_around(FileGuards *guards, size_t offset, Target target);

#endif
