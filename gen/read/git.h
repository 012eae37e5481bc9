// Reads the files of one git revision through `git cat-file`, without touching the work tree.
#ifndef READ_GIT_H
#define READ_GIT_H

#include "support/diagnostics.h"

typedef struct GitRevision GitRevision;

// `directory` may lie anywhere in a repository; paths are then relative to it.
GitRevision *git_open(Arena *arena, const char *directory, const char *revision,
                      Diagnostics *diagnostics);

// Whether that directory is below the top of its repository, so that a path may start with "..".
bool git_is_in_subfolder(GitRevision *git);

// False when the revision has no such file. The contents are followed by a NUL.
bool git_read(GitRevision *git, const char *path, Slice *contents);
// The names in a folder of the revision; none when there is no such folder.
Strings git_list(GitRevision *git, const char *path);

// Adds files and folders of which one changes whenever the revision comes to name another commit.
bool git_add_ref_files(Arena *arena, const char *directory, const char *revision, Strings *inputs,
                       Diagnostics *diagnostics);

#endif
