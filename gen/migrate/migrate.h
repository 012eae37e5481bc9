// Changes and uses in, sites and edits out.
#ifndef MIGRATE_MIGRATE_H
#define MIGRATE_MIGRATE_H

#include "diff/compare.h"
#include "migrate/editor.h"

typedef struct {
  Comparison *comparison;
  Targets targets; // May be empty.
  // Whether a use means something of the project's own.
  bool (*project_defines)(void *context, const Use *use);
  // Whether the preprocessor surely drops the use for the target.
  bool (*is_left_out)(void *context, const Use *use, Target target);
  void *context;
  bool writes; // The edits will be made, so sites are given at their lines after that.
} Migrator;

// Adds the file's sites to the changes that hit them. The edits are sorted, and in `arena`.
Edits migrate_file(Arena *arena, const Migrator *migrator, const SourceFile *file);

#endif
