// Changes and uses in, sites and edits out.
#ifndef BUMP_MIGRATE_H
#define BUMP_MIGRATE_H

#include "bump/compare.h"
#include "bump/editor.h"

typedef struct {
  Comparison *comparison;
  Targets targets; // May be empty.
  // Whether a use means something of the project's own.
  bool (*project_defines)(void *context, const Use *use);
  void *context;
} Migrator;

// Adds the file's sites to the changes that hit them. The edits are sorted, and in `arena`.
Edits migrate_file(Arena *arena, const Migrator *migrator, const SourceFile *file);

#endif
