// Lists the source files under the paths that a user names.
#ifndef SCAN_WALK_H
#define SCAN_WALK_H

#include "scan/scan.h"

typedef void FileVisitor(void *context, const char *path);

Language language_of(const char *path);

// Visits each file of a known language once. What cannot be listed adds an error.
void walk_paths(const ScanOptions *options, const Strings *paths, FileVisitor *visit, void *context,
                Diagnostics *diagnostics);

#endif
