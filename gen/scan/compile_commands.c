#include "scan/compile_commands.h"

#include "scan/source.h"
#include "support/file.h"
#include "support/json.h"

#include <ctype.h>

// As a shell would split it, with nothing expanded.
static Strings split_command(Arena *arena, const char *command) {
  Strings words = {0};
  while (*command) {
    if (isspace((unsigned char)*command)) {
      ++command;
      continue;
    }
    Buffer word = {.arena = arena};
    for (char quote = '\0'; *command && (quote || !isspace((unsigned char)*command)); ++command) {
      if (*command == quote || (!quote && strchr("\"'", *command))) {
        quote = quote ? '\0' : *command;
        continue;
      }
      if (*command == '\\' && command[1] && quote != '\'')
        ++command;
      buffer_putc(&word, *command);
    }
    VEC_PUSH(arena, &words, buffer_text(&word));
  }
  return words;
}

// The value of `-Ivalue` or `-I value` at `*index`, or null.
static const char *option_value(const Strings *words, size_t *index, const char *option) {
  const char *value = text_after(words->items[*index], option);
  return value && !*value && *index + 1 < words->count ? words->items[++*index] : value;
}

// Include folders and defines repeat from entry to entry, so each text is kept once.
typedef struct {
  Arena *arena, *scratch;
  Map *pool;
  const Strings *mode_features;
} Store;

static void keep(Store store, Strings *list, const char *text) {
  VEC_PUSH(store.arena, list, map_intern(store.arena, store.pool, slice_of(text)));
}

static void read_option(Store store, const char *directory, const Strings *words, size_t *index,
                        CompileFlags *flags) {
  static const char *const folder_options[] = {"-I", "-isystem", "-iquote", "-idirafter"};
  for (size_t i = 0; i < COUNT_OF(folder_options); ++i) {
    const char *folder = option_value(words, index, folder_options[i]);
    if (folder) {
      keep(store, &flags->include_directories, path_join(store.scratch, directory, folder));
      return;
    }
  }
  const char *value;
  if ((value = option_value(words, index, "-D")))
    keep(store, &flags->defines, value);
  else if ((value = option_value(words, index, "-U")))
    keep(store, &flags->defines, text_format(store.scratch, "-%s", value));
  else if ((value = option_value(words, index, "-include")))
    keep(store, &flags->forced_includes, path_join(store.scratch, directory, value));
}

static CompileFlags read_flags(Store store, const char *directory, const Strings *words) {
  CompileFlags flags = {0};
  for (size_t i = 0; i < words->count; ++i)
    read_option(store, directory, words, &i, &flags);
  RunLine run =
      parse_run(store.scratch, store.mode_features, strings_join(store.scratch, words, " "));
  VEC_FOR (hint, &run.targets)
    if (hint->chip)
      VEC_PUSH(store.arena, &flags.targets,
               (TargetHint){map_intern(store.arena, store.pool, slice_of(hint->chip)), hint->wave,
                            hint->kind == HINT_READ ? HINT_READ : HINT_COMPILED, NULL});
  return flags;
}

static bool read_entry(Store store, const char *folder, const json_t *entry,
                       CompileCommands *commands) {
  const char *directory = json_string_value(json_object_get(entry, "directory"));
  const char *file = json_string_value(json_object_get(entry, "file"));
  const char *command = json_string_value(json_object_get(entry, "command"));
  Strings words = command ? split_command(store.scratch, command) : (Strings){0};
  size_t index;
  const json_t *argument;
  json_array_foreach (json_object_get(entry, "arguments"), index, argument)
    if (json_is_string(argument))
      VEC_PUSH(store.scratch, &words, json_string_value(argument));
  if (!directory || !file || !words.count)
    return false;
  directory = path_join(store.scratch, folder, directory);
  file = path_absolute(store.scratch, path_join(store.scratch, directory, file));
  CompileFlags flags = read_flags(store, directory, &words);
  // A file that is built once for each chip has an entry for each, with defines of its own.
  CompileFlags *earlier = map_get(&commands->by_file, file);
  if (!earlier || (!earlier->targets.count && flags.targets.count))
    map_put(store.arena, &commands->by_file, text_format(store.arena, "%s", file),
            arena_copy(store.arena, &flags, sizeof flags));
  else if (strings_equal(&earlier->defines, &flags.defines))
    VEC_FOR (target, &flags.targets)
      VEC_PUSH(store.arena, &earlier->targets, *target);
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
  Store store = {arena, arena_create(), &(Map){0}, mode_features};
  bool succeeded = read_entries(store, path, commands, diagnostics);
  arena_destroy(store.scratch);
  return succeeded;
}
