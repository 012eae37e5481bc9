// Files and paths. On failure these return false and leave the reason in errno.
#ifndef SUPPORT_FILE_H
#define SUPPORT_FILE_H

#include "support/diagnostics.h"

enum { FILE_SIZE_BITS = 30 };

// The contents are followed by a NUL. A file whose size needs more bits fails with EFBIG.
bool file_read(Arena *arena, const char *path, Slice *contents);
// The same, with "cannot read" as an error.
bool file_read_or_report(Arena *arena, const char *path, Slice *contents, Diagnostics *diagnostics);

bool file_holds(const char *path, Slice contents);
bool file_is_regular(const char *path);
bool file_is_directory(const char *path);
// The names in a folder, sorted, without "." and "..".
bool file_list_directory(Arena *arena, const char *path, Strings *names);
// The regular files at any depth under a folder, relative to it and sorted; hidden ones are left
// out.
bool file_list_recursively(Arena *arena, const char *path, Strings *relative_paths);

// An absolute `name` stands alone.
const char *path_join(Arena *arena, const char *directory, const char *name);
const char *path_directory(Arena *arena, const char *path);
const char *path_base(const char *path);
// From the last dot of the base name, or "".
const char *path_extension(const char *path);
// With links resolved; null when the path does not exist.
const char *path_resolve(Arena *arena, const char *path);
// The path from the root, with links resolved as far as it exists.
const char *path_absolute(Arena *arena, const char *path);
// The way to the path from an absolute folder without links; "." for the folder itself.
const char *path_relative(Arena *arena, const char *directory, const char *path);
// Whether two paths name one place, which need not exist yet.
bool path_same(Arena *arena, const char *left, const char *right);

#endif
