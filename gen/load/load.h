// Reads a tree or a lock file and the YAML facts, and joins them into a model.
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "model/model.h"
#include "support/reporter.h"

// The intrinsics with their shapes, variants and chips are always loaded; these cost time, so ask.
typedef enum {
  LOAD_INTRINSICS = 0,
  LOAD_ROCDL = 2,
  LOAD_BUILTINS = 4,
  LOAD_ALL = 6,
  LOAD_MLIR_FACTS = 8, // For the MLIR emitter alone, and so not among all.
  LOAD_OPERANDS = 16,  // Their names and kinds. With LOAD_ROCDL, its enums add to those.
  LOAD_USE_FACTS = 32,
  LOAD_BUILDER_CREATE = 64,
  LOAD_PROBE_HINTS = 128,
  LOAD_MNEMONICS = 256,
  LOAD_HELPERS = 512,
  LOAD_PASSES = 1024,
  LOAD_LAYOUTS = 2048, // With cycles, transposing loads and the tensor descriptor.
  LOAD_OP_KIT = 8192 | LOAD_MLIR_FACTS,
  LOAD_CALLS = 4096 | LOAD_ALL | LOAD_OPERANDS | LOAD_LAYOUTS, // Of the variants.
} LoadParts;

typedef struct {
  unsigned parts;
  Strings dialects;
  Strings overlays;  // Folders of more facts.
  Reporter progress; // Of reading a back end.
} LoadRequest;

// Fills in a model that has its arena and its origin.
bool load_model(Model *model, const LoadRequest *request, Diagnostics *diagnostics);

#endif
