// ODS tells a constraint only in words. Where those change, migrations may say which types the
// change is about: "of ranks 1" is about vectors that are not flat, and spares `vector<4xf32>`.
#ifndef DIFF_WORDING_H
#define DIFF_WORDING_H

#include "model/migration.h"

// Whether the two differ only in more choices at the end, or in migrations' phrases. Those
// migrations are added to `reasons`.
bool explain_rewording(Arena *arena, const Migrations *migrations, const char *old, const char *new,
                       Migrations *reasons);

#endif
