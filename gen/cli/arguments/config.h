// Finds and reads rocdl-bindgen.yaml.
#ifndef CLI_ARGUMENTS_CONFIG_H
#define CLI_ARGUMENTS_CONFIG_H

#include "model/config.h"

// The nearest one from the current folder upward, as a relative path; or null.
const char *config_find(Arena *arena, Diagnostics *diagnostics);

bool read_config(Arena *arena, const char *path, Config *config, Diagnostics *diagnostics);

#endif
