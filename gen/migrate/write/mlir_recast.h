// What a migration says of an op that is now written as another. With
//
//   written: {static_position: '[{position}]'}
//   element-of: {result: vector}
//
// the instance of `vector.extractelement %v[%i : index] : vector<4xf32>` gives that of
// `vector.extract` the text `[%i]` and the type `f32`.
#ifndef MIGRATE_WRITE_MLIR_RECAST_H
#define MIGRATE_WRITE_MLIR_RECAST_H

#include "migrate/editor.h"

// Returns whether a rule gives the new field its text. It may refuse the site.
bool recast_value(Editor *editor, const Instance *old, const SiteArguments *arguments, Field *new);
void recast_type(Editor *editor, const Instance *old, Field *new);

#endif
