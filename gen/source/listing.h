// The files that git lists under a folder: the tracked ones, and the others that it does not
// ignore.
#ifndef SOURCE_LISTING_H
#define SOURCE_LISTING_H

#include "support/diagnostics.h"
#include "support/map.h"

// One folder. A file, a submodule and a nested repository each have an empty one.
typedef struct {
  Strings names;
  Map children; // From each name to its Listing.
} Listing;

// Fills in the listing of a folder in the work tree at `root`; both paths are resolved. Returns
// whether that is all there is to read. It is not when git fails, which adds a warning, or when git
// ignores the folder itself.
bool listing_read(Arena *arena, const char *root, const char *directory, Listing *listing,
                  Diagnostics *diagnostics);

#endif
