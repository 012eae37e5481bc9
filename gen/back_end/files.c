// The files that a BackEnd depends on. Finding them must cost far less than evaluating them.
#include "back_end/deriver.h"
#include "support/digest.h"
#include "support/file.h"

#include <fnmatch.h>

#define FOLDER "lib/Target/AMDGPU"

typedef struct {
  Tree *tree;
  Arena *arena;
  const char *folder;
  Map seen;
  Digest digest;
  BackEndFiles *files;
} Search;

// A file that cannot be read counts as empty; if it is needed, the evaluator will say so.
static Slice add_file(Search *search, const char *path) {
  Slice text = slice_of("");
  tree_read_into(search->tree, search->arena, path, &text);
  digest_add(&search->digest, slice_of(path_base(path)));
  digest_add(&search->digest, text);
  return text;
}

static const char *find_include(const Search *search, const char *name) {
  const char *path = tree_find(search->tree, name);
  return path ? path : tree_find_source(search->tree, path_join(search->arena, FOLDER, name));
}

// It follows includes in comments too, which at worst makes a key more particular than it must be.
static void add_with_includes(Search *search, const char *root) {
  Strings paths = {0};
  VEC_PUSH(search->arena, &paths, root);
  for (size_t i = 0; i < paths.count; ++i)
    for (const char *at = add_file(search, paths.items[i]).data; (at = strstr(at, "include"));) {
      at += strlen("include");
      at += strspn(at, " \t\r\n");
      if (*at != '"')
        continue;
      const char *name = text_copy(search->arena, at + 1, strcspn(at + 1, "\"\n"));
      const char *path = map_get(&search->seen, name) || tree_is_other_targets(NULL, name)
                             ? NULL
                             : find_include(search, name);
      map_put(search->arena, &search->seen, name, name);
      if (path)
        VEC_PUSH(search->arena, &paths, path);
    }
  search->files->include_count = paths.count;
}

static bool fits_any(const Strings *patterns, const char *name) {
  VEC_FOR (pattern, patterns)
    if (fnmatch(*pattern, name, 0) == 0)
      return true;
  return false;
}

bool find_back_end_files(Tree *tree, Arena *arena, const BackEndOptions *options,
                         BackEndFiles *files) {
  *files = (BackEndFiles){.root = tree_find_source(tree, FOLDER "/AMDGPU.td")};
  if (!files->root)
    return false;
  Search search = {tree, arena, path_directory(arena, files->root), .files = files};
  digest_add(&search.digest, options->program_stamp);
  add_with_includes(&search, files->root);
  // An accessor of GCNSubtarget overrides that of AMDGPUSubtarget, and so is read later.
  Strings headers = text_split(arena, "AMDGPUSubtarget.h GCNSubtarget.h SIDefines.h", ' ');
  VEC_FOR (name, &headers)
    VEC_PUSH(arena, &files->headers, add_file(&search, path_join(arena, search.folder, *name)));
  Strings names = tree_list_path(tree, search.folder);
  VEC_FOR (name, &names)
    if (fits_any(&options->lowering_files, *name))
      VEC_PUSH(arena, &files->lowering, add_file(&search, path_join(arena, search.folder, *name)));
  files->key = digest_text(arena, search.digest);
  return true;
}
