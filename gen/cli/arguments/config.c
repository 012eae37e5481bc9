#include "cli/arguments/config.h"

#include "support/file.h"
#include "support/yaml.h"

enum { CONFIG_VERSION = 1 };

// The keys that stand for a command-line option.
static const struct {
  const char *key, *option;
  bool is_list, is_path;
  const char *choices;
} option_keys[] = {
    {"llvm", "llvm", .is_path = true},
    {"targets", "target", .is_list = true},
    {"wave", "wave", .choices = "32 64"},
    {"baseline", "baseline", .is_path = true},
    {"fail-on", "fail-on", .choices = "error warning"},
    {"dialects", "dialects", .is_list = true},
    {"compile-commands", "compile-commands", .is_path = true},
    {"include-directories", "include", .is_list = true, .is_path = true},
    {"defines", "define", .is_list = true},
    {"intrinsics", "intrinsics", .is_list = true, .is_path = true},
    {"templates", "templates", .is_list = true, .is_path = true},
};

static void warn_of_misnamed(Arena *arena, const char *folder, Diagnostics *diagnostics) {
  static const char *const names[] = {"rocdl-bindgen.yml", ".rocdl-bindgen.yml",
                                      ".rocdl-bindgen.yaml"};
  for (size_t i = 0; i < COUNT_OF(names); ++i) {
    const char *path = path_join(arena, folder, names[i]);
    if (file_is_regular(path))
      diag_warning(diagnostics, NO_LOCATION,
                   "%s is not read; rename it to " CONFIG_FILE_NAME ", or name it with --config",
                   path);
  }
}

const char *config_find(Arena *arena, Diagnostics *diagnostics) {
  const char *absolute = path_resolve(arena, ".");
  for (const char *up = ""; absolute; up = path_join(arena, up, "..")) {
    const char *path = path_join(arena, up, CONFIG_FILE_NAME);
    warn_of_misnamed(arena, up, diagnostics);
    if (file_is_regular(path))
      return path;
    absolute = text_equal(absolute, "/") ? NULL : path_directory(arena, absolute);
  }
  return NULL;
}

static const char *from_here(Arena *arena, const Config *config, const char *path) {
  bool stays = !path || text_equal(config->directory, ".");
  return stays ? path : path_join(arena, config->directory, path);
}

static Strings paths_from_here(Arena *arena, const Config *config, Strings paths) {
  VEC_FOR (path, &paths)
    *path = from_here(arena, config, *path);
  return paths;
}

static void read_settings(Arena *arena, const YamlNode *root, Config *config) {
  for (size_t i = 0; i < COUNT_OF(option_keys); ++i) {
    const YamlNode *node = yaml_get(root, option_keys[i].key);
    if (!node || (!option_keys[i].is_list && !yaml_string(node, NULL)))
      continue;
    if (option_keys[i].choices)
      yaml_choice(node, option_keys[i].choices, 0);
    Setting setting = {option_keys[i].option, yaml_strings(node), node->location};
    if (option_keys[i].is_path)
      setting.values = paths_from_here(arena, config, setting.values);
    VEC_PUSH(arena, &config->settings, setting);
  }
}

static void read_outputs(Arena *arena, const YamlNode *node, Config *config) {
  YamlNodes outputs = yaml_items(node);
  VEC_FOR (item, &outputs) {
    if (!yaml_check_keys(*item, "directory emit filter dialect missing"))
      continue;
    const char *directory = yaml_string(yaml_require(*item, "directory"), NULL);
    Strings kinds = yaml_strings(yaml_get(*item, "emit"));
    VEC_PUSH(arena, &config->outputs,
             (ConfiguredOutput){.directory = from_here(arena, config, directory),
                                .kinds = text_split(arena, strings_join(arena, &kinds, ","), ','),
                                .filter = yaml_string(yaml_get(*item, "filter"), NULL),
                                .dialect = yaml_string(yaml_get(*item, "dialect"), NULL),
                                .only_missing = yaml_bool(yaml_get(*item, "missing"), false),
                                .location = (*item)->location});
  }
}

static void read_rules(Arena *arena, const YamlNode *node, Config *config) {
  enum { OFF = SEVERITY_ERROR + 1 };
  YamlNodes entries = yaml_entries(node);
  VEC_FOR (entry, &entries) {
    const YamlNode *key = (*entry)->key;
    int grade = yaml_choice(yaml_require(node, key->text), "note warning error off", OFF);
    VEC_PUSH(arena, &config->rules,
             (RuleSetting){.rule = key->text,
                           .off = grade == OFF,
                           .severity = grade == OFF ? SEVERITY_NOTE : (Severity)grade,
                           .location = key->location});
  }
}

bool read_config(Arena *arena, const char *path, Config *config, Diagnostics *diagnostics) {
  Slice text;
  if (!file_read_or_report(arena, path, &text, diagnostics))
    return false;
  const YamlNode *root = yaml_parse(arena, path, text, diagnostics);
  if (!root || !yaml_check_version(root, CONFIG_VERSION))
    return false;
  Buffer keys = {.arena = arena};
  buffer_puts(&keys, "version sources exclude lock verify outputs rules");
  for (size_t i = 0; i < COUNT_OF(option_keys); ++i)
    buffer_printf(&keys, " %s", option_keys[i].key);
  yaml_check_keys(root, buffer_text(&keys));

  *config = (Config){.path = path, .directory = path_directory(arena, path)};
  config->sources = paths_from_here(arena, config, yaml_strings(yaml_get(root, "sources")));
  config->excludes = yaml_strings(yaml_get(root, "exclude"));
  config->lock = from_here(arena, config, yaml_string(yaml_get(root, "lock"), NULL));
  config->verifies = yaml_bool(yaml_get(root, "verify"), false);
  read_settings(arena, root, config);
  read_outputs(arena, yaml_get(root, "outputs"), config);
  read_rules(arena, yaml_get(root, "rules"), config);
  return !yaml_failed(root);
}
