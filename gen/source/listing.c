#include "source/listing.h"

#include "support/file.h"
#include "support/git.h"

#include <string.h>

static void add_path(Arena *arena, Listing *listing, const char *path) {
  while (*path) {
    Slice name = {path, strcspn(path, "/")};
    MapEntry *child = map_entry(arena, &listing->children, name);
    if (!child->value) {
      child->value = ARENA_NEW(arena, Listing);
      VEC_PUSH(arena, &listing->names, text_copy(arena, name.data, name.size));
    }
    listing = child->value;
    path += name.size + (path[name.size] == '/');
  }
}

// Git would pass over any other `.git`, and answer for a repository further up.
static bool is_repository(Arena *arena, const char *root) {
  return file_is_regular(path_join(arena, root, ".git")) ||
         file_is_regular(path_join(arena, root, ".git/HEAD"));
}

bool listing_read(Arena *arena, const char *root, const char *directory, Listing *listing,
                  Diagnostics *diagnostics) {
  static const char *const list[] = {"ls-files",           "-z", "--cached", "--others",
                                     "--exclude-standard", NULL};
  static const char *const is_ignored[] = {"check-ignore", "--quiet", "--no-index", ".", NULL};
  if (!is_repository(arena, root))
    return false;
  GitResult result = git_run(arena, directory, list);
  for (size_t at = 0; at < result.output.size; at += strlen(result.output.data + at) + 1)
    add_path(arena, listing, result.output.data + at);
  if (!result.succeeded || result.complaint) {
    diag_warning(diagnostics, NO_LOCATION,
                 "git did not list all of %s, so tracked files that match .gitignore may be "
                 "missed: %s",
                 directory, result.complaint ? result.complaint : "it gave no reason");
    return false;
  }
  return text_equal(directory, root) ||
         (listing->names.count && !git_run(arena, directory, is_ignored).succeeded);
}
