// gen/read turns an LLVM's files into parts of a Model.
//
//   intrinsics.h, builtins.h  from LLVM's and Clang's .td or .def files
//   ods.h                     an MLIR dialect
//   stated.h                  the chips and features that LLVM's headers list
//   helpers.h, passes.h       MLIR's C++ interface
//   built_files.h             what a build generated, to compare with the tree
//
// For example, read_intrinsics() has tree_find() locate "llvm/IR/Intrinsics.td", which is under
// include/ in an install and under llvm/include/ in a checkout. tree_load_tablegen() evaluates it,
// and the record `int_amdgcn_rcp` becomes the Intrinsic `llvm.amdgcn.rcp`.
//
// This file says where an LLVM's files are: an install prefix, a checkout, or a git revision of
// one. Files are named as an include names them: "mlir/Dialect/LLVMIR/ROCDLOps.td".
#ifndef READ_TREE_H
#define READ_TREE_H

#include "read/git.h"
#include "support/map.h"
#include "tablegen/tablegen.h"

#define INTRINSICS_ROOT "llvm/IR/Intrinsics.td"

typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  const char *root; // As the user wrote it. Every path of the tree starts with this.
  GitRevision *git; // Null for files on disk.
  Strings include_directories;
  Strings inputs; // The files on disk that were read.
  Map paths;      // Interned.
} Tree;

// Takes DIRECTORY or DIRECTORY@REVISION.
Tree *tree_open(Arena *arena, const char *name, Diagnostics *diagnostics);
// The '@' of CHECKOUT@REVISION; null when the name has another form.
const char *tree_revision_separator(Arena *arena, const char *name);
// For CHECKOUT@REVISION, adds what a build must watch to see the revision move.
bool tree_add_revision_inputs(Arena *arena, const char *name, Strings *inputs,
                              Diagnostics *diagnostics);

// The prefix of the newest LLVM on this machine that has its .td files, or null after an error.
const char *tree_newest_installed(Arena *arena, Diagnostics *diagnostics);

// The file's path, or null when the tree lacks it.
const char *tree_find(Tree *tree, const char *name);
// The same for a file beside the include folder, which only a checkout has: "lib/Target/X/X.td".
const char *tree_find_source(Tree *tree, const char *name);
// Reads a path from tree_find().
bool tree_read(Tree *tree, const char *path, Slice *contents);
// The same into another arena, and without an error.
bool tree_read_into(Tree *tree, Arena *arena, const char *path, Slice *contents);
// The names in the folder with this path, sorted.
Strings tree_list_path(Tree *tree, const char *path);
// The names in a folder such as "mlir/Dialect", sorted.
Strings tree_list(Tree *tree, const char *folder);
// The files that names with `*` in them stand for, named as an include names them.
Strings tree_glob(Tree *tree, const Strings *patterns);

// Evaluates a path from tree_find(). The records live in `arena`, which may be a passing one.
// `skip_include` may be null; it is given `context`.
Tablegen *tree_load_tablegen(Tree *tree, Arena *arena, const char *path,
                             bool (*skip_include)(void *context, const char *name), void *context);
// A `skip_include` for the intrinsics of other back ends.
bool tree_is_other_targets(void *context, const char *name);
// A location from those records, with a file name that outlives them.
Location tree_keep_location(Tree *tree, Location location);

#endif
