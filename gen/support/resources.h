// The files of intrinsics/, templates/ and include/ that are built into the binary, and users'
// folders laid over them.
#ifndef SUPPORT_RESOURCES_H
#define SUPPORT_RESOURCES_H

#include "support/diagnostics.h"

typedef struct {
  const char *name; // Relative to its folder: "c/tables.c.mustache".
  const char *path; // For messages: the user's path, or "<built-in>/templates/...".
  Slice text;
  bool built_in;
} Resource;

typedef VEC(Resource) Resources;

// The built-in files under a top-level folder, sorted by name.
Resources resources_built_in(Arena *arena, const char *folder);

// Appends the files under users' folders whose names end in one of the space-separated `endings`.
// `inputs` gains those files and their folders, which change when a file is added.
bool resources_add_directories(Arena *arena, Resources *resources, const Strings *directories,
                               const char *endings, Strings *inputs, Diagnostics *diagnostics);

// The last one with this name, so that a user's file hides a built-in one.
const Resource *resources_find(const Resources *resources, const char *name);

// Defined in a file that the build writes; ends with a null path.
typedef struct {
  const char *path;
  const unsigned char *data;
  size_t size;
} EmbeddedFile;

extern const EmbeddedFile embedded_files[];

#endif
