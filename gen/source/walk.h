// Lists the source files under the paths that a user names. In a repository they are those that git
// lists. Elsewhere, and where git cannot tell, they are those that no .gitignore matches.
#ifndef SOURCE_WALK_H
#define SOURCE_WALK_H

#include "model/file_tally.h"
#include "source/source_text.h"

typedef struct {
  Strings excludes; // In .gitignore syntax, relative to `exclude_directory`.
  const char *exclude_directory;
  FileTally *tally; // May be null.
} WalkOptions;

typedef void FileVisitor(void *context, const char *path);

// Visits each file of a known language once, in the order of `paths` and then by name, and links
// last. What cannot be listed adds an error.
void walk_paths(const WalkOptions *options, const Strings *paths, FileVisitor *visit, void *context,
                Diagnostics *diagnostics);

// The root of the git work tree that holds the path, or null.
const char *repository_root(Arena *arena, const char *path);

// The tally may be null. The reason is not copied.
void tally_unread(FileTally *tally, const char *path, UnreadKind kind, const char *reason);

#endif
