// Has the new LLVM's programs read each IR and MLIR file as a trial run of the migration leaves it.
// The real run then makes no edit that they refused, and lists what they refused.
#ifndef MIGRATE_CONFIRM_H
#define MIGRATE_CONFIRM_H

#include "diff/compare.h"
#include "lang/options.h"
#include "migrate/editor.h"
#include "migrate/refusals.h"
#include "verify/verify.h"

// Start one with its first three fields.
typedef struct {
  Arena *arena;
  Verifier *verifier;
  ScanOptions scan; // For the new LLVM.
  VEC(struct EditedText *) files;
} Confirmer;

// For ScanOptions.
#define CONFIRMED_LANGUAGES (1U << LANGUAGE_MLIR | 1U << LANGUAGE_LLVM_IR)
// The edits are sorted.
void confirm_note_file(Confirmer *confirmer, const SourceFile *source, const Edits *edits);
// After verifier_run(). Returns the RefusedPlaces of each file that has any, by its path.
Map confirm_finish(const Confirmer *confirmer, Confirmation *counts);

#endif
