// Reads an MLIR dialect from its ODS files.
#ifndef READ_ODS_H
#define READ_ODS_H

#include "model/model.h"
#include "read/tree.h"

// Adds the dialect with this name ("rocdl", "math") to Model.dialects, unless it is there already.
// A tree that lacks it is no error.
bool read_dialect(Tree *tree, Model *model, const char *name);
// Fills in Model.op_kit. Takes a model that has its MLIR facts, and ROCDL if the tree has that.
void read_op_kit(Tree *tree, Model *model);

#endif
