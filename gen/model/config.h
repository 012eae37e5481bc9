// A project's rocdl-bindgen.yaml. Its paths are made usable from the current folder.
#ifndef MODEL_CONFIG_H
#define MODEL_CONFIG_H

#include "support/diagnostics.h"

#define CONFIG_FILE_NAME "rocdl-bindgen.yaml"

// What a command takes for an option that was not given.
typedef struct {
  const char *option;
  Strings values;
  Location location;
} Setting;

typedef struct {
  const char *directory;
  Strings kinds;
  const char *filter, *dialect;
  bool only_missing;
  Location location;
} ConfiguredOutput;

typedef struct {
  const char *rule;
  bool off;
  Severity severity;
  Location location;
} RuleSetting;

typedef VEC(ConfiguredOutput) ConfiguredOutputs;
typedef VEC(RuleSetting) RuleSettings;

// All empty when the project has no such file.
typedef struct {
  const char *path, *directory;
  VEC(Setting) settings;
  Strings sources;
  Strings excludes; // In .gitignore syntax, relative to `directory`.
  const char *lock;
  bool verifies;
  ConfiguredOutputs outputs;
  RuleSettings rules;
} Config;

#endif
