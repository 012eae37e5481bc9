// What a build made from a tree's sources, as far as a check compares it with them.
#ifndef MODEL_BUILT_FILES_H
#define MODEL_BUILT_FILES_H

#include "support/diagnostics.h"

typedef struct {
  const char *name; // An enumerator, or an op's C++ class.
  const char *code; // Of an op: its translation, in the compact form of Op.llvm_builder.
  Location location;
} BuiltItem;

typedef struct {
  const char *path;
  const char *absence; // Why it was not read, when `path` is null.
  VEC(BuiltItem) items;
} BuiltFile;

typedef struct {
  BuiltFile header;      // IntrinsicsAMDGPU.h
  BuiltFile conversions; // ROCDLConversions.inc
} BuiltFiles;

#endif
