// Reads an MLIR dialect from its ODS files.
#ifndef READ_ODS_H
#define READ_ODS_H

#include "model/model.h"
#include "read/tree.h"

// Adds the dialects with these names ("rocdl", "math", ALL_DIALECTS) to Model.dialects, unless they
// are there already. A tree that lacks one is no error.
bool read_dialects(Tree *tree, Model *model, const Strings *names);
// Fills in Model.all_dialects, and adds those of them that are named. One that cannot be read is
// skipped with a warning.
void read_some_dialects(Tree *tree, Model *model, const Strings *names);
// Fills in Model.op_kit. Takes a model that has its MLIR facts, and ROCDL if the tree has that.
void read_op_kit(Tree *tree, Model *model);

#endif
