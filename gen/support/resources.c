#include "support/resources.h"

#include "support/file.h"

#include <errno.h>
#include <string.h>

Resources resources_built_in(Arena *arena, const char *folder) {
  Resources resources = {0};
  for (const EmbeddedFile *file = embedded_files; file->path; ++file) {
    const char *rest = text_after(file->path, folder);
    if (rest && *rest == '/')
      VEC_PUSH(arena, &resources,
               (Resource){.name = rest + 1,
                          .path = path_join(arena, "<built-in>", file->path),
                          .text = {(const char *)file->data, file->size},
                          .built_in = true});
  }
  return resources;
}

static bool add_directory(Arena *arena, Resources *resources, const char *directory,
                          const char *endings, Diagnostics *diagnostics) {
  Strings names;
  if (!file_list_recursively(arena, directory, &names))
    return DIAG_ERROR(diagnostics, NO_LOCATION, "cannot read the folder %s: %s", directory,
                      strerror(errno));
  Strings wanted = text_split(arena, endings, ' ');
  size_t count_before = resources->count;
  VEC_FOR (name, &names) {
    if (!strings_contain(&wanted, text_lower(arena, path_extension(*name))))
      continue;
    Resource resource = {.name = *name, .path = path_join(arena, directory, *name)};
    if (!file_read_or_report(arena, resource.path, &resource.text, diagnostics))
      return false;
    VEC_PUSH(arena, resources, resource);
  }
  if (resources->count == count_before)
    diag_warning(diagnostics, NO_LOCATION, "%s holds no %s file", directory,
                 strings_join(arena, &wanted, " or "));
  return true;
}

bool resources_add_directories(Arena *arena, Resources *resources, const Strings *directories,
                               const char *endings, Strings *inputs, Diagnostics *diagnostics) {
  VEC_FOR (directory, directories) {
    if (!add_directory(arena, resources, *directory, endings, diagnostics))
      return false;
    strings_add_unique(arena, inputs, *directory);
  }
  VEC_FOR (file, resources)
    if (!file->built_in) {
      strings_add_unique(arena, inputs, path_directory(arena, file->path));
      VEC_PUSH(arena, inputs, file->path);
    }
  return true;
}

const Resource *resources_find(const Resources *resources, const char *name) {
  for (size_t i = resources->count; i-- > 0;)
    if (text_equal(resources->items[i].name, name))
      return &resources->items[i];
  return NULL;
}
