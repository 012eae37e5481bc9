// Makes a new file fit to take another's place.
#ifndef SUPPORT_FILE_PERMISSIONS_H
#define SUPPORT_FILE_PERMISSIONS_H

#include "support/arena.h"

#include <stdbool.h>

// Gives a private file the owner, mode, ACL and extended attributes of `path`, or the usual mode if
// there is no such file. False if a rename to `path` would still lose something, such as a hard
// link; the private file is then open to nobody new.
bool file_copy_permissions(Arena *arena, const char *path, int descriptor);

#endif
