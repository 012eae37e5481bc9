// A lock file keeps what was read from an LLVM tree, as sorted YAML, and can stand in for the tree.
// write.h makes one, this file reads one, and fields.h has the tables of fields that both follow.
//
// For example, these lines give the same Intrinsic as `def int_amdgcn_rcp_legacy` did, but with
// their place in the lock as its location:
//
//   intrinsics:
//     llvm.amdgcn.rcp.legacy:
//       results: [float]
//       params: [float]
//       ...
#ifndef LOCK_READ_H
#define LOCK_READ_H

#include "model/model.h"
#include "support/yaml.h"

// The file's root, or null after an error.
const YamlNode *lock_open(Arena *arena, const char *path, Diagnostics *diagnostics);

// Each does what the reader of the same name does for a tree.
bool lock_read_intrinsics(const YamlNode *lock, Model *model);
bool lock_read_stated(const YamlNode *lock, Model *model);   // Version 1 states nothing.
bool lock_read_back_end(const YamlNode *lock, Model *model); // Versions 1 and 2 have none.
bool lock_read_dialect(const YamlNode *lock, Model *model, const char *name);
bool lock_read_dialects(const YamlNode *lock, Model *model, const Strings *names);
bool lock_read_builtins(const YamlNode *lock, Model *model);
bool lock_read_builder_create(const YamlNode *lock, Model *model);
// `key` is "helpers" or "passes".
bool lock_read_declarations(Arena *arena, const YamlNode *lock, const char *key,
                            Declarations *declarations);

// Those that the file has; none if it cannot be read.
Strings lock_dialect_names(Arena *arena, const char *path);
bool lock_has_all_dialects(Arena *arena, const char *path);

#endif
