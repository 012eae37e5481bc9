// Walks a project's files, and finds the uses in each.
#ifndef SCAN_SCAN_H
#define SCAN_SCAN_H

#include "model/use.h"

// What decides which `#if` branches are live. See scan/guards.h.
typedef struct GuardOptions GuardOptions;

typedef struct {
  // Intrinsics and builtins are always looked for; ops only in these dialects.
  DialectSpellings dialects;
  Strings excludes; // In .gitignore syntax, relative to `exclude_directory`.
  const char *exclude_directory;
  const GuardOptions *guards; // Null leaves Use.liveness unset.
} ScanOptions;

// Called for each file that has a use, a silence or a namesake. Copy what must outlive the call.
typedef void SourceVisitor(void *context, const SourceFile *file);

// Visits each file once, in the order of `paths` and then by name. A file that cannot be read, or
// that needs a missing libclang, adds an error; the walk goes on, and false is returned at its end.
bool scan_paths(const ScanOptions *options, const Strings *paths, SourceVisitor *visit,
                void *context, Diagnostics *diagnostics);

// The same for text in memory. `path` chooses the language.
bool scan_text(const ScanOptions *options, const char *path, Slice text, SourceVisitor *visit,
               void *context, Diagnostics *diagnostics);

#endif
