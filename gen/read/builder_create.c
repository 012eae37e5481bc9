#include "read/builder_create.h"

#include <string.h>

bool read_builder_create(Tree *tree, Model *model) {
  const char *path = tree_find(tree, BUILDERS_HEADER);
  Slice header;
  if (!path || !tree_read(tree, path, &header))
    return !path;
  const char *method = strstr(header.data, "OpTy create(");
  if (!method) {
    model->builder_create =
        strstr(header.data, "class OpBuilder") ? CREATE_REMOVED : CREATE_UNKNOWN;
    return true;
  }
  const char *start = method;
  while (start > header.data && !text_starts_with(start, "template"))
    --start;
  const char *declaration =
      text_lower(tree->arena, text_copy(tree->arena, start, (size_t)(method - start)));
  model->builder_create = strstr(declaration, "deprecated") ? CREATE_DEPRECATED : CREATE_CURRENT;
  return true;
}
