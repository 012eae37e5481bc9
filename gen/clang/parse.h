// `check --parse`: the calls of builtins that Clang would emit, as uses.
#ifndef CLANG_PARSE_H
#define CLANG_PARSE_H

#include "model/model.h"
#include "scan/scan.h"
#include "source/compile_commands.h"
#include "support/libclang_calls.h"
#include "support/reporter.h"

typedef struct {
  const Model *model;
  const Libclang *libclang;
  const ScanOptions *scan;
  const CompileCommands *commands;
  const CompileFlags *flags; // They hold for every file.
  Targets targets;           // The user's; else each file's commands give them.
  int wave;                  // The user's, or 0.
  int jobs, timeout_seconds;
  Reporter progress;
} ParseOptions;

// One file, for one chip.
typedef struct {
  const char *path;
  TargetHint target;
  CompileFlags flags;
  ClangUnit unit;
} ParseJob;

typedef VEC(ParseJob) ParseJobs;

typedef struct {
  const char *path, *reason;
} Unparsed;

typedef struct {
  Map parsed; // The absolute paths of the files that were parsed for all their chips.
  VEC(Unparsed) unparsed;
  Map sites;               // "OFFSET PATH" of each call that was reached.
  VEC(SourceFile *) files; // Those calls, once for each chip and each set of constants. No text.
} Parsed;

Parsed parse_paths(Arena *arena, const ParseOptions *options, const Strings *paths,
                   Diagnostics *diagnostics);
// Leaves a scanned file only the uses that the parse has not settled.
void parse_take_over(const Parsed *parsed, SourceFile *file);

// parse_errors.c
// The call of a builtin that an error of Clang's is about.
typedef struct {
  const char *name; // Null for an error about something else, or one that the tree may not share.
  ClangPlace place;
} Culprit;

Culprit parse_culprit(Arena *arena, const ParseOptions *options, const ClangError *error);

// parse_jobs.c
// Fills in each job's `unit`, side by side.
void parse_jobs_run(Arena *arena, const ParseOptions *options, ParseJobs *jobs,
                    Diagnostics *diagnostics);

#endif
