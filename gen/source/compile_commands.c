#include "source/compile_commands.h"

#include "source/shell.h"
#include "support/file.h"
#include "support/json.h"

#include <string.h>

// Include folders and defines repeat from entry to entry, so each text is kept once.
typedef struct {
  Arena *arena, *scratch;
  Map *pool;
  const Strings *mode_features;
  Map *folders;
  Strings *missing_folders, *missing_files;
} Store;

// Puts the words of each `@file` in its place.
static void add_words(Store store, const char *directory, const Strings *words, int depth,
                      Strings *all) {
  enum { DEEPEST_FILE = 8, MOST_WORDS = 1 << 20 };
  VEC_FOR (word, words) {
    Slice text;
    const char *path = **word == '@' ? path_join(store.scratch, directory, *word + 1) : NULL;
    if (!path) {
      VEC_PUSH(store.scratch, all, *word);
    } else if (depth < DEEPEST_FILE && all->count < MOST_WORDS &&
               file_read(store.scratch, path, &text)) {
      Strings inner = shell_words(store.scratch, slice_without_bom(text).data);
      add_words(store, directory, &inner, depth + 1, all);
    } else {
      strings_add_unique(store.scratch, store.missing_files, path);
    }
  }
}

static void note_folders(Store store, const CompileFlags *flags) {
  VEC_FOR (folder, &flags->include_directories)
    if (!map_get(store.folders, *folder)) {
      map_put(store.scratch, store.folders, *folder, *folder);
      if (!file_is_directory(*folder))
        VEC_PUSH(store.scratch, store.missing_folders, *folder);
    }
}

static void report_missing(Diagnostics *diagnostics, const char *path, const Strings *missing,
                           const char *what) {
  enum { MOST_NAMED = 5 };
  for (size_t i = 0; i < missing->count && i < MOST_NAMED; ++i)
    diag_warning(diagnostics, (Location){.file = path}, "the %s %s cannot be read", what,
                 missing->items[i]);
  if (missing->count > MOST_NAMED)
    diag_note(diagnostics, (Location){.file = path}, "%zu more cannot be read",
              missing->count - MOST_NAMED);
}

static bool read_entry(Store store, const char *folder, const json_t *entry,
                       CompileCommands *commands) {
  const char *directory = json_string_value(json_object_get(entry, "directory"));
  const char *file = json_string_value(json_object_get(entry, "file"));
  const char *command = json_string_value(json_object_get(entry, "command"));
  Strings words = command ? shell_words(store.scratch, command) : (Strings){0};
  size_t index;
  const json_t *argument;
  json_array_foreach (json_object_get(entry, "arguments"), index, argument)
    if (json_is_string(argument))
      VEC_PUSH(store.scratch, &words, json_string_value(argument));
  if (!directory || !file || !words.count)
    return false;
  directory = path_join(store.scratch, folder, directory);
  file = path_absolute(store.scratch, path_join(store.scratch, directory, file));
  Strings all = {0};
  add_words(store, directory, &words, 0, &all);
  Compilations added = clang_command_read(store.arena, store.scratch, store.pool, directory, &all,
                                          store.mode_features);
  Compilations *known = map_get(&commands->by_file, file);
  if (!known)
    map_put(store.arena, &commands->by_file, text_format(store.arena, "%s", file),
            known = ARENA_NEW(store.arena, Compilations));
  VEC_FOR (flags, &added) {
    VEC_PUSH(store.arena, known, *flags);
    note_folders(store, flags);
  }
  return true;
}

static bool read_entries(Store store, const char *path, CompileCommands *commands,
                         Diagnostics *diagnostics) {
  Slice text;
  if (!file_read_or_report(store.scratch, path, &text, diagnostics))
    return false;
  text = slice_without_bom(text);
  json_error_t error;
  json_t *entries = json_loadb(text.data, text.size, 0, &error);
  if (!entries)
    return DIAG_ERROR(diagnostics, (Location){path, error.line, error.column}, "%s", error.text);
  bool valid = json_is_array(entries);
  const char *folder = path_directory(store.scratch, path);
  for (size_t i = 0; valid && i < json_array_size(entries); ++i)
    valid = read_entry(store, folder, json_array_get(entries, i), commands);
  json_decref(entries);
  return valid || DIAG_ERROR(diagnostics, (Location){.file = path},
                             "expected a list of entries, each with a directory, a file, and a "
                             "command or arguments");
}

bool compile_commands_read(Arena *arena, const char *path, const Strings *mode_features,
                           CompileCommands *commands, Diagnostics *diagnostics) {
  if (file_is_directory(path))
    path = path_join(arena, path, "compile_commands.json");
  Store store = {arena,     arena_create(), &(Map){0},    mode_features,
                 &(Map){0}, &(Strings){0},  &(Strings){0}};
  bool succeeded = read_entries(store, path, commands, diagnostics);
  report_missing(diagnostics, path, store.missing_folders, "include folder");
  report_missing(diagnostics, path, store.missing_files, "response file");
  arena_destroy(store.scratch);
  return succeeded;
}

static const Compilations *all_of(Arena *arena, const CompileCommands *commands, const char *path) {
  static const Compilations none = {0};
  const Compilations *all =
      commands->by_file.count ? map_get(&commands->by_file, path_absolute(arena, path)) : NULL;
  return all ? all : &none;
}

Compilations compilations_for(Arena *arena, const CompileCommands *commands, const char *path,
                              const char *chip) {
  const Compilations *all = all_of(arena, commands, path);
  Compilations own = {0}, others = {0};
  VEC_FOR (flags, all)
    if (flags->target.chip)
      VEC_PUSH(arena, text_equal(flags->target.chip, chip) ? &own : &others, *flags);
  return own.count ? own : others.count ? others : *all;
}

TargetHints compile_targets(Arena *arena, const CompileCommands *commands, const char *path) {
  TargetHints targets = {0};
  const Compilations *all = all_of(arena, commands, path);
  VEC_FOR (flags, all)
    if (flags->target.chip)
      VEC_PUSH(arena, &targets, flags->target);
  return targets;
}
