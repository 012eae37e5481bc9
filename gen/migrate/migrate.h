// The migrate stage takes the changes between two LLVMs and a project's Sites. It gives each change
// the places that it hits, and each file its edits.
//
// For `call void @llvm.amdgcn.tensor.load.to.lds(...)` from LLVM 22 to 23, migrate.c finds the
// subject's Transition. apply.c says that `dgroup4` is new, and is zero. write/intrinsic_call.c
// turns that into the edit `, <8 x i32> zeroinitializer`, which the Editor accepts unless a step
// has refused the site.
#ifndef MIGRATE_MIGRATE_H
#define MIGRATE_MIGRATE_H

#include "diff/compare.h"
#include "migrate/editor.h"
#include "scan/own_names.h"

// Start one with its first four fields.
typedef struct {
  Comparison *comparison;
  Targets targets; // The user's; may be empty.
  OwnNames *own_names;
  bool writes;   // The edits will be made, so hits are given at their lines after that.
  bool is_trial; // No change gets a hit.
  Map refusals;  // See confirm_finish().
  Editor editor; // Of the current file.
} Migrator;

void migrate_begin_file(Migrator *migrator, const SourceFile *file);
// The site was read against `comparison->old_subjects`.
void migrate_site(Migrator *migrator, Arena *scratch, const Site *site);
// Gives the changes their hits. The edits are sorted, and in the file's arena.
Edits migrate_end_file(Migrator *migrator);

#endif
