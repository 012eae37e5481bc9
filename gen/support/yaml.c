#include "support/suggest.h"
#include "support/yaml_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

bool yaml_failed(const YamlNode *node) {
  return node->file->failed;
}

void yaml_error(const YamlNode *node, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  diag_vreport(node->file->diagnostics, SEVERITY_ERROR, node->location, format, arguments);
  va_end(arguments);
  diag_quote(node->file->diagnostics, node->file->text);
  node->file->failed = true;
}

static bool is_absent(const YamlNode *node) {
  return !node || node->kind == YAML_KIND_NULL;
}

// False for an absent node too, which is no error.
static bool has_kind(const YamlNode *node, YamlKind kind) {
  static const char *const names[] = {"nothing", "a single value", "a list", "keys with values"};
  if (is_absent(node))
    return false;
  if (node->kind != kind)
    yaml_error(node, "expected %s, found %s", names[kind], names[node->kind]);
  return node->kind == kind;
}

static int word_index(const char *words, const char *text) {
  for (int index = 0; *words; ++index) {
    size_t size = strcspn(words, " ");
    if (strncmp(words, text, size) == 0 && !text[size])
      return index;
    words += size + (words[size] == ' ');
  }
  return -1;
}

static void report_unknown(const YamlNode *node, const char *what, const char *words) {
  Arena *arena = node->file->arena;
  Strings known = text_split(arena, words, ' ');
  const char *hint = suggest_hint(arena, node->text, &known);
  if (!*hint)
    hint = text_format(arena, "; expected one of: %s", strings_join(arena, &known, ", "));
  yaml_error(node, "unknown %s '%s'%s", what, node->text, hint);
}

bool yaml_check_keys(const YamlNode *map, const char *keys) {
  if (!has_kind(map, YAML_KIND_MAP))
    return is_absent(map);
  bool all_known = true;
  VEC_FOR (value, &map->children)
    if (word_index(keys, (*value)->key->text) < 0) {
      report_unknown((*value)->key, "key", keys);
      all_known = false;
    }
  return all_known;
}

int yaml_check_version(const YamlNode *root, int newest) {
  if (!is_absent(root) && !has_kind(root, YAML_KIND_MAP))
    return 0;
  const YamlNode *node = yaml_get(root, "version");
  if (!node) {
    yaml_error(root, "the file does not say its format; add 'version: %d' at its top", newest);
    return 0;
  }
  int version = (int)yaml_int(node, 1, INT32_MAX, 0);
  if (version <= newest)
    return version;
  yaml_error(node, "format version %d is newer than this rocdl-bindgen reads (%d); upgrade it",
             version, newest);
  return 0;
}

const YamlNode *yaml_get(const YamlNode *map, const char *key) {
  if (map && map->kind == YAML_KIND_MAP)
    VEC_FOR (value, &map->children)
      if (text_equal((*value)->key->text, key))
        return is_absent(*value) ? NULL : *value;
  return NULL;
}

const YamlNode *yaml_require(const YamlNode *map, const char *key) {
  const YamlNode *value = yaml_get(map, key);
  if (!value && map)
    yaml_error(map, "'%s' is missing, or has no value", key);
  return value;
}

const char *yaml_string(const YamlNode *node, const char *fallback) {
  return has_kind(node, YAML_KIND_SCALAR) ? node->text : fallback;
}

int64_t yaml_int(const YamlNode *node, int64_t least, int64_t most, int64_t fallback) {
  if (!has_kind(node, YAML_KIND_SCALAR))
    return fallback;
  int64_t value;
  if (!text_to_int(node->text, &value))
    yaml_error(node, "expected an integer, found '%s'", node->text);
  else if (value < least || value > most)
    yaml_error(node, "%s is not between %" PRId64 " and %" PRId64, node->text, least, most);
  else
    return value;
  return fallback;
}

bool yaml_bool(const YamlNode *node, bool fallback) {
  if (!has_kind(node, YAML_KIND_SCALAR))
    return fallback;
  int index = word_index("false true no yes off on", text_lower(node->file->arena, node->text));
  if (index < 0)
    yaml_error(node, "expected true or false, found '%s'", node->text);
  return index < 0 ? fallback : index % 2;
}

int yaml_choice(const YamlNode *node, const char *choices, int fallback) {
  if (!has_kind(node, YAML_KIND_SCALAR))
    return fallback;
  int index = word_index(choices, node->text);
  if (index < 0)
    report_unknown(node, "value", choices);
  return index < 0 ? fallback : index;
}

YamlNodes yaml_items(const YamlNode *node) {
  YamlNodes items = {0};
  if (node && node->kind == YAML_KIND_SCALAR)
    VEC_PUSH(node->file->arena, &items, node);
  else if (has_kind(node, YAML_KIND_LIST))
    items = node->children;
  return items;
}

Strings yaml_strings(const YamlNode *node) {
  Strings strings = {0};
  YamlNodes items = yaml_items(node);
  VEC_FOR (item, &items)
    if (has_kind(*item, YAML_KIND_SCALAR))
      VEC_PUSH((*item)->file->arena, &strings, (*item)->text);
  return strings;
}

YamlNodes yaml_entries(const YamlNode *node) {
  return has_kind(node, YAML_KIND_MAP) ? node->children : (YamlNodes){0};
}

static bool can_be_plain(Arena *arena, const char *text) {
  if (!isalpha((unsigned char)*text) && *text != '_')
    return false;
  for (const char *at = text; *at; ++at)
    if (!isalnum((unsigned char)*at) && !strchr("_-./()<> ", *at))
      return false;
  return !text_ends_with(text, " ") &&
         word_index("null false true no yes off on", text_lower(arena, text)) < 0;
}

void yaml_write_scalar(Buffer *buffer, const char *text) {
  if (can_be_plain(buffer->arena, text)) {
    buffer_puts(buffer, text);
    return;
  }
  buffer_putc(buffer, '"');
  for (; *text; ++text) {
    if (*text == '"' || *text == '\\')
      buffer_printf(buffer, "\\%c", *text);
    else if (*text == '\n')
      buffer_puts(buffer, "\\n");
    else if (iscntrl((unsigned char)*text))
      buffer_printf(buffer, "\\x%02x", (unsigned)*text);
    else
      buffer_putc(buffer, *text);
  }
  buffer_putc(buffer, '"');
}

const YamlNode *yaml_report_to(const YamlNode *node, Diagnostics *diagnostics) {
  if (node)
    node->file->diagnostics = diagnostics;
  return node;
}
