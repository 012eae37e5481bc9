// YAML as a tree with locations, and strict accessors over it.
//
// The accessors report what is wrong and return a harmless value, and they take a null node as an
// absent one. So a reader goes on to the end, and then asks yaml_failed() once.
#ifndef SUPPORT_YAML_H
#define SUPPORT_YAML_H

#include "support/diagnostics.h"

typedef enum { YAML_KIND_NULL, YAML_KIND_SCALAR, YAML_KIND_LIST, YAML_KIND_MAP } YamlKind;

typedef struct YamlFile YamlFile;
typedef struct YamlNode YamlNode;
typedef VEC(const YamlNode *) YamlNodes;

struct YamlNode {
  YamlKind kind;
  Location location;
  const char *text;    // Of a scalar.
  YamlNodes children;  // A list's items or a map's values, in the order written.
  const YamlNode *key; // Set on a map's values.
  YamlFile *file;
};

// Null after a syntax error, a repeated key, a second document, or nesting or aliases beyond the
// limits. An empty file gives a null-kind node.
const YamlNode *yaml_parse(Arena *arena, const char *path, Slice text, Diagnostics *diagnostics);

// Whether an error was reported in the node's file.
bool yaml_failed(const YamlNode *node);
void yaml_error(const YamlNode *node, const char *format, ...) PRINTF_LIKE(2);

// Checks that the node is a map with no keys but these, which are separated by spaces.
bool yaml_check_keys(const YamlNode *map, const char *keys);
// Checks `version:` at the top of a stored file, and returns it; 0 after an error.
int yaml_check_version(const YamlNode *root, int newest);

// Null when the key is absent or has no value; yaml_require also reports that.
const YamlNode *yaml_get(const YamlNode *map, const char *key);
const YamlNode *yaml_require(const YamlNode *map, const char *key);

const char *yaml_string(const YamlNode *node, const char *fallback);
int64_t yaml_int(const YamlNode *node, int64_t least, int64_t most, int64_t fallback);
bool yaml_bool(const YamlNode *node, bool fallback);
// The index of the scalar among `choices`, which are separated by spaces.
int yaml_choice(const YamlNode *node, const char *choices, int fallback);
// A lone scalar counts as a list of one.
YamlNodes yaml_items(const YamlNode *node);
Strings yaml_strings(const YamlNode *node);
// A map's values; each one's `key->text` is its key.
YamlNodes yaml_entries(const YamlNode *node);

// Appends the text as a scalar that reads back the same anywhere, quoted only where it must be.
void yaml_write_scalar(Buffer *buffer, const char *text);

// Later faults in the node's file go to other diagnostics. Returns the node, which may be null.
const YamlNode *yaml_report_to(const YamlNode *node, Diagnostics *diagnostics);

#endif
