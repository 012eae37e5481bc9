#include "tablegen/source.h"

#include <errno.h>
#include <string.h>

static Slice without_carriage_returns(Arena *arena, Slice text) {
  if (!memchr(text.data, '\r', text.size))
    return text;
  char *copy = arena_alloc(arena, text.size + 1);
  size_t size = 0;
  for (size_t i = 0; i < text.size; ++i)
    if (text.data[i] != '\r' || text.data[i + 1] != '\n')
      copy[size++] = text.data[i];
  return (Slice){copy, size};
}

static SourceFile *read_source(Tablegen *tablegen, const char *path) {
  const TablegenOptions *options = &tablegen->options;
  Slice text;
  errno = ENOENT;
  if (options->read_file ? !options->read_file(options->context, path, &text)
                         : !file_read(tablegen->arena, path, &text))
    return NULL;
  tablegen->memory += text.size;
  SourceFile *file = TD_NEW(tablegen, SourceFile);
  file->path = path;
  file->text = without_carriage_returns(tablegen->arena, slice_without_bom(text));
  return file;
}

SourceFile *td_read_root(Tablegen *tablegen, const char *path) {
  SourceFile *file = read_source(tablegen, text_copy(tablegen->arena, path, strlen(path)));
  if (!file)
    td_fail(tablegen, 0, "cannot read '%s': %s", path, strerror(errno));
  return file;
}

static SourceFile *search(Tablegen *tablegen, const char *name) {
  const TablegenOptions *options = &tablegen->options;
  SourceFile *file = options->only_include_directories ? NULL : read_source(tablegen, name);
  for (size_t i = 0; !file && i < options->include_directories.count; ++i)
    file = read_source(tablegen,
                       path_join(tablegen->arena, options->include_directories.items[i], name));
  return file;
}

SourceFile *td_read_include(Tablegen *tablegen, const char *name, Place place) {
  SourceFile *file = map_get(&tablegen->files_by_include_name, name);
  if (file)
    return file;
  file = search(tablegen, name);
  const Strings *directories = &tablegen->options.include_directories;
  if (!file && !directories->count)
    td_fail(tablegen, place, "cannot find '%s', and no include folder is given", name);
  if (!file)
    td_fail(tablegen, place, "cannot find '%s' under %s", name,
            strings_join(tablegen->arena, directories, ", "));
  map_put(tablegen->arena, &tablegen->files_by_include_name, name, file);
  return file;
}

Place td_add_inclusion(Tablegen *tablegen, SourceFile *file, Place included_from) {
  // Place 0 means nowhere, and the end of each file has a place of its own.
  Place start = tablegen->source_size + 1;
  if (start + file->text.size > (size_t)MOST_SOURCE_MIB << 20)
    td_fail(tablegen, included_from, "with '%s' the sources exceed the limit of %d MiB", file->path,
            MOST_SOURCE_MIB);
  tablegen->source_size = start + (Place)file->text.size;
  td_set_limits(tablegen);
  tablegen->memory += 4 * sizeof(Inclusion);
  VEC_PUSH(tablegen->arena, &tablegen->inclusions, (Inclusion){file, start, included_from});
  return start;
}

const Inclusion *td_inclusion_at(const Tablegen *tablegen, Place place) {
  const Inclusion *first = tablegen->inclusions.items;
  for (size_t count = tablegen->inclusions.count; count > 1; count -= count / 2)
    if (first[count / 2].start <= place)
      first += count / 2;
  return first;
}

static void index_lines(Arena *arena, SourceFile *file) {
  const char *end = file->text.data + file->text.size;
  VEC_PUSH(arena, &file->line_starts, 0);
  for (const char *at = file->text.data; (at = memchr(at, '\n', (size_t)(end - at)));)
    VEC_PUSH(arena, &file->line_starts, (uint32_t)(++at - file->text.data));
}

Location td_locate(const Tablegen *tablegen, Place place) {
  if (!place)
    return NO_LOCATION;
  const Inclusion *inclusion = td_inclusion_at(tablegen, place);
  SourceFile *file = inclusion->file;
  if (!file->line_starts.count)
    index_lines(tablegen->arena, file);
  uint32_t offset = place - inclusion->start;
  const uint32_t *line = file->line_starts.items;
  for (size_t count = file->line_starts.count; count > 1; count -= count / 2)
    if (line[count / 2] <= offset)
      line += count / 2;
  return (Location){file->path, (int)(line - file->line_starts.items) + 1,
                    (int)(offset - *line) + 1};
}
