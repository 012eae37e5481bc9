// Edits as a unified diff that `git apply` and `patch -p1` take.
#ifndef MIGRATE_PATCH_H
#define MIGRATE_PATCH_H

#include "migrate/editor.h"

// Takes sorted edits, and a relative path.
void patch_append(Buffer *patch, const char *path, Slice text, const Edits *edits);

#endif
