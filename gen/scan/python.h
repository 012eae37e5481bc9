// What the names of a Python file stand for: what python_names.c and python.c share.
#ifndef SCAN_PYTHON_H
#define SCAN_PYTHON_H

#include "scan/source.h"

// A function or a class, or the file.
typedef struct PythonScope {
  const struct PythonScope *outer;
  TokenRange range;
  Map bindings;  // From a name to its Bindings.
  Strings stars; // The modules of its star imports.
} PythonScope;

// A name in an import statement.
typedef struct {
  size_t token;
  const char *path; // "mlir.dialects.rocdl.ballot"
} ImportedName;

typedef struct {
  Arena *arena;
  const Tokens *tokens;
  bool *starts_statement;    // For each token.
  VEC(PythonScope *) scopes; // In the order in which they start.
  VEC(ImportedName) imported;
} PythonFile;

// Why a name is taken to stand for a path. A later star import may replace what an earlier brought.
typedef enum { BASIS_NAMED, BASIS_STAR, BASIS_EARLIER_STAR } Basis;

PythonFile python_read_names(const Tokens *tokens);
// The token after the statement that starts here, or with `with_block` after all that is indented
// under it.
size_t python_statement_end(const PythonFile *file, size_t first, bool with_block);
const PythonScope *python_scope_at(const PythonFile *file, size_t index);
// The dotted path that the name or string at `index` stands for; null when that is not known, as
// for a name that is bound in several ways.
const char *python_resolve(const PythonFile *file, const PythonScope *scope, size_t index,
                           Basis *basis);

#endif
