// Lists the source files under the paths that a user names. In a repository they are those that git
// lists. Elsewhere, and where git cannot tell, they are those that no .gitignore matches.
#ifndef SOURCE_WALK_H
#define SOURCE_WALK_H

#include "scan/scan.h"
#include "source/source_text.h"

typedef void FileVisitor(void *context, const char *path);

// Visits each file of a known language once. What cannot be listed adds an error.
void walk_paths(const ScanOptions *options, const Strings *paths, FileVisitor *visit, void *context,
                Diagnostics *diagnostics);

// The tally may be null. The reason is not copied.
void tally_unread(FileTally *tally, const char *path, UnreadKind kind, const char *reason);

#endif
