// What the names of a Python file stand for: what the files of this folder share.
#ifndef LANG_PYTHON_NAMES_H
#define LANG_PYTHON_NAMES_H

#include "lang/python/python.h"

// A name in an import statement.
typedef struct {
  size_t token;
  const char *path; // "mlir.dialects.rocdl.ballot"
} ImportedName;

typedef VEC(ImportedName) ImportedNames;

// An import of a module `ir`, which holds in the rest of its block.
typedef struct {
  size_t token;
  TokenRange block;
} IrImport;

// A function or a class, or the file.
typedef struct PythonScope {
  struct PythonScope *outer;
  Arena *arena;
  size_t end; // The token after its last.
  int depth;
  bool is_class;
  VEC(IrImport) ir_imports;
  Map bindings;           // From a name to its Binding.
  ImportedNames stars;    // The modules of its star imports, each with its statement.
  ImportedNames imported; // The scanner takes them off the front.
} PythonScope;

typedef struct {
  Arena *arena;
  const Tokens *tokens;
  const char *path;
  PythonModules *modules;
  bool sets_globals;      // It binds names at run time.
  bool *starts_statement; // For each token.
  PythonScope *scope;     // That of the current statement. Only it and its outer ones are kept.
} PythonFile;

// What a name stands for.
typedef struct {
  bool is_bound;
  const char *path; // Of an import or its alias.
  size_t statement; // The first token of that import; SIZE_MAX when any of several may be the one.
  KnownValue value; // Of a name that is bound once, to a number.
  bool is_conditional; // That import is indented, and so may not run.
  bool is_from_star;   // Such a name need not be in the module at all.
  bool is_foreign;     // It came through another of the project's modules.
  bool is_doubtful;    // Another binding, or something that we cannot read, may replace it.
} Meaning;

// names.c
// Reads the file's own scope.
PythonFile python_read_names(Arena *arena, const Tokens *tokens, const char *path,
                             PythonModules *modules);
// The token after the statement that starts here, or with `with_block` after all that is indented
// under it.
size_t python_statement_end(const PythonFile *file, size_t first, bool with_block);
// Moves `scope` on to the statement that starts here. Statements come in order, and SIZE_MAX is
// last.
void python_enter_statement(PythonFile *file, size_t first);
// `index` is the token at which the name is used.
Meaning python_lookup(const PythonFile *file, Slice name, size_t index);
// The name of the module `ir` with this path, if it is imported whenever the token at `index` runs;
// else null. `statement` is one that has run by then.
const char *python_ir_name(const PythonFile *file, const char *path, size_t index,
                           size_t statement);
// Whether a function around the current statement binds the name.
bool python_is_local(const PythonFile *file, Slice name);
bool python_is_ir(Meaning meaning, const char *path);

// call.c
// `opener` is the parenthesis after the binding's name. A name stands for its one value only with
// `takes_names`.
void read_python_call(const PythonFile *file, Site *site, PythonName *name, size_t opener,
                      bool takes_names);

// modules.c
bool python_is_generated(const char *module);
bool python_names_dialect(const PythonFile *file, const char *path);
// What `from module import *` makes of the name, for a module of the project's.
Meaning python_from_star(const PythonFile *file, const char *module, Slice name);
// Takes the path through the project's modules, as far as it goes.
Meaning python_follow(const PythonFile *file, Meaning meaning);

#endif
