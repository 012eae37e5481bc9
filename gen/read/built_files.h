// Reads the files that a build generates from the intrinsics and the ROCDL ops.
#ifndef READ_BUILT_FILES_H
#define READ_BUILT_FILES_H

#include "model/built_files.h"

// `directory` is an install prefix, or a build folder of llvm-project. A file that it lacks is no
// error. The header needs libclang.
bool read_built_conversions(Arena *arena, const char *directory, BuiltFile *file,
                            Diagnostics *diagnostics);
bool read_built_header(Arena *arena, const char *directory, BuiltFile *file,
                       Diagnostics *diagnostics);

#endif
