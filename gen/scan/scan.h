// The scan stage walks a project's files, and has the finder of each one's language look at those
// that may have a site. For `check src/`, it lists src/, passes over the files that hold no such
// text as "amdgcn" or "rocdl.", and gives the sites of the others to the visitor. It keeps none of
// them.
#ifndef SCAN_SCAN_H
#define SCAN_SCAN_H

#include "lang/options.h"

// Visits each file once, in the order of `paths` and then by name, and links last. A file that
// cannot be opened adds an error; the walk goes on, and false is returned at its end.
bool scan_paths(const ScanOptions *options, const Strings *paths, const SiteVisitor *visitor,
                Diagnostics *diagnostics);

// For text in memory. `path` chooses the language.
void scan_text(const ScanOptions *options, const char *path, Slice text,
               const SiteVisitor *visitor);

#endif
