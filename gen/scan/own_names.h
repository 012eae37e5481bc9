// What a project defines under LLVM's names. Triton has a dialect `amdgpu` of its own, so its
// `amdgpu.buffer_load` is no misspelt op of MLIR's.
#ifndef SCAN_OWN_NAMES_H
#define SCAN_OWN_NAMES_H

#include "lang/options.h"

// Start one with its first four fields. The first question searches the paths and their whole
// repositories, since a hook names only the files that changed. It may be put during a scan.
typedef struct {
  Arena *arena;
  const ScanOptions *options;
  const Strings *paths;
  const char *project_directory; // Is searched too; may be null.
  DefinedNames *defined;
} OwnNames;

// Whether the site may mean something of the project's own.
bool project_defines(OwnNames *own_names, const Site *site);
// Whether the project declares anything in the dialect's C++ namespace.
bool project_adds_to(OwnNames *own_names, const DialectSpelling *dialect);

#endif
