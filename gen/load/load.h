// Makes a Model: runs the readers on a tree or a lock file, reads the YAML facts, and joins them.
//
//   read/, back_end/ or lock/   what the LLVM states     --+
//   facts/                      what it does not state   --+--> resolve/ --> Model
//
// For example, `check --llvm llvm-22` asks for LOAD_CORE. One thread reads the intrinsics and gives
// them their chips and variants, while another reads ROCDL and the builtins (bindings.h). Then each
// op and builtin is tied to its intrinsic.
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "model/model.h"
#include "support/reporter.h"

// A part is loaded whole, with the parts that it builds on. Model says which fields each has.
typedef enum {
  // Always loaded: the intrinsics with their chips and variants, the dialects, and the builtins.
  LOAD_CORE = 0,
  LOAD_INSTRUCTIONS = 1,              // Mnemonics, layouts, cycles and the tensor descriptor.
  LOAD_USAGE = 2 | LOAD_INSTRUCTIONS, // Operands' names and values, and the other facts of a call.
  LOAD_CALLS = 4 | LOAD_USAGE,        // The text of a call of each variant, in each language.
  LOAD_OP_KIT = 8 | LOAD_USAGE,       // ROCDL's classes, for writing ops that go into it.
  LOAD_CPP_API = 16,                  // MLIR's helpers, passes and builder.
} LoadParts;

typedef struct {
  unsigned parts;
  Strings dialects;  // Besides ROCDL.
  Strings overlays;  // Folders of more facts.
  Reporter progress; // Of reading a back end.
} LoadRequest;

// Fills in a model that has its arena and its origin.
bool load_model(Model *model, const LoadRequest *request, Diagnostics *diagnostics);
// For a model of a tree. `names` may have words that are no dialects.
bool load_some_dialects(Model *model, const Strings *names, Diagnostics *diagnostics);

#endif
