// `check --parse` has libclang find the calls of builtins that Clang would emit, and the scan then
// gives them as Sites in place of its own readings. For
//
//   template <int N> void sleep() { __builtin_amdgcn_s_sleep(N); }
//
// the scan alone knows no value for the argument. Parsed, there is a Site for each chip and for
// each N that a kernel reaches.
#ifndef CLANG_PARSE_H
#define CLANG_PARSE_H

#include "scan/scan.h"
#include "support/reporter.h"

typedef struct {
  const Model *model;
  const Libclang *libclang;
  const ScanOptions *scan;
  const CompileFlags *flags; // They hold for every file.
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
  ParsedFiles files;
  VEC(Unparsed) unparsed;
} Parsed;

Parsed parse_paths(Arena *arena, const ParseOptions *options, const Strings *paths,
                   Diagnostics *diagnostics);

// errors.c
// The call of a builtin that an error of Clang's is about.
typedef struct {
  const char *name; // Null for an error about something else, or one that the tree may not share.
  ClangPlace place;
} RefusedCall;

RefusedCall call_refused_by(Arena *arena, const ParseOptions *options, const ClangError *error);

// jobs.c
// Fills in each job's `unit`, side by side.
void parse_jobs_run(Arena *arena, const ParseOptions *options, ParseJobs *jobs,
                    Diagnostics *diagnostics);

#endif
