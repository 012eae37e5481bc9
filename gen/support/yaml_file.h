// What the YAML parser and the accessors share about one file.
#ifndef SUPPORT_YAML_FILE_H
#define SUPPORT_YAML_FILE_H

#include "support/yaml.h"

struct YamlFile {
  Arena *arena;
  Slice text;
  Diagnostics *diagnostics;
  bool failed;
};

#endif
