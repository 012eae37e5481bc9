// Builds the YAML tree from libyaml's events.
#include "support/map.h"
#include "support/yaml_file.h"

#include <string.h>
#include <yaml.h>

// Aliases count as the nodes that they stand for, which is what a reader will walk.
enum { DEEPEST_NESTING = 64, MOST_ALIASED_NODES = 1000000 };

typedef struct {
  const YamlNode *node;
  size_t node_count;
} Anchor;

typedef struct {
  yaml_parser_t parser;
  yaml_event_t event;
  const char *path;
  YamlFile *file;
  Map anchors;
  size_t node_count, aliased_count;
} Parser;

static YamlNode *node_at(Parser *parser, yaml_mark_t mark) {
  YamlNode *node = ARENA_NEW(parser->file->arena, YamlNode);
  node->location = (Location){parser->path, (int)mark.line + 1, (int)mark.column + 1};
  node->file = parser->file;
  return node;
}

static bool advance(Parser *parser) {
  yaml_event_delete(&parser->event);
  const yaml_parser_t *state = &parser->parser;
  if (yaml_parser_parse(&parser->parser, &parser->event))
    return true;
  YamlNode *place = node_at(parser, state->problem_mark);
  if (state->error == YAML_READER_ERROR)
    place->location = location_at_offset(parser->path, parser->file->text, state->problem_offset);
  const char *text = parser->file->text.data;
  const char *conflict = strstr(text, "\n<<<<<<< ");
  if (conflict) {
    place->location = location_at_offset(parser->path, parser->file->text, conflict + 1 - text);
    yaml_error(place, "a merge conflict is left unresolved here");
    return false;
  }
  yaml_error(place, "invalid YAML: %s%s%s", state->problem ? state->problem : "out of memory",
             state->context ? " " : "", state->context ? state->context : "");
  return false;
}

static YamlNode *parse_node(Parser *parser, int depth);

static YamlNode *parse_alias(Parser *parser, YamlNode *node) {
  const char *name = (const char *)parser->event.data.alias.anchor;
  const Anchor *anchor = map_get(&parser->anchors, name);
  if (!anchor) {
    yaml_error(node, "no anchor '&%s' comes before this alias", name);
    return NULL;
  }
  parser->node_count += anchor->node_count;
  parser->aliased_count += anchor->node_count;
  if (parser->aliased_count > MOST_ALIASED_NODES) {
    yaml_error(node, "aliases expand to more than %d nodes", MOST_ALIASED_NODES);
    return NULL;
  }
  *node = *anchor->node;
  node->key = NULL;
  return node;
}

static bool parse_scalar(Parser *parser, YamlNode *node) {
  const char *text = (const char *)parser->event.data.scalar.value;
  size_t size = parser->event.data.scalar.length;
  if (strlen(text) != size) {
    yaml_error(node, "text may not hold a NUL character");
    return false;
  }
  bool is_null = parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                 (!size || text_equal(text, "~") || text_equal(text, "null"));
  node->kind = is_null ? YAML_KIND_NULL : YAML_KIND_SCALAR;
  node->text = text_copy(parser->file->arena, text, size);
  return true;
}

static bool parse_list(Parser *parser, YamlNode *list, int depth) {
  list->kind = YAML_KIND_LIST;
  while (advance(parser)) {
    if (parser->event.type == YAML_SEQUENCE_END_EVENT)
      return true;
    const YamlNode *item = parse_node(parser, depth + 1);
    if (!item)
      return false;
    VEC_PUSH(parser->file->arena, &list->children, item);
  }
  return false;
}

// Most maps are small, and a search beats a hash table for them.
static const YamlNode *earlier_key(Arena *arena, const YamlNode *map, Map *index, const char *key) {
  enum { SEARCHED = 16 };
  size_t count = map->children.count;
  for (size_t i = 0; i < count && i < SEARCHED; ++i)
    if (text_equal(map->children.items[i]->key->text, key))
      return map->children.items[i]->key;
  if (count > SEARCHED) {
    const YamlNode *newest = map->children.items[count - 1]->key;
    map_put(arena, index, newest->text, newest);
  }
  return map_get(index, key);
}

static bool parse_map(Parser *parser, YamlNode *map, int depth) {
  Arena *arena = parser->file->arena;
  Map index = {0};
  map->kind = YAML_KIND_MAP;
  while (advance(parser)) {
    if (parser->event.type == YAML_MAPPING_END_EVENT)
      return true;
    const YamlNode *key = parse_node(parser, depth + 1);
    if (!key)
      return false;
    if (!key->text) {
      yaml_error(key, "a key must be text; quote it");
      return false;
    }
    const YamlNode *earlier = earlier_key(arena, map, &index, key->text);
    if (earlier) {
      yaml_error(key, "key '%s' is already on line %d", key->text, earlier->location.line);
      return false;
    }
    YamlNode *value = advance(parser) ? parse_node(parser, depth + 1) : NULL;
    if (!value)
      return false;
    value->key = key;
    VEC_PUSH(arena, &map->children, value);
  }
  return false;
}

static const char *anchor_name(const yaml_event_t *event) {
  if (event->type == YAML_SCALAR_EVENT)
    return (const char *)event->data.scalar.anchor;
  if (event->type == YAML_SEQUENCE_START_EVENT)
    return (const char *)event->data.sequence_start.anchor;
  return (const char *)event->data.mapping_start.anchor;
}

// Parses the node that starts at the current event, and stops on its last event.
static YamlNode *parse_node(Parser *parser, int depth) {
  Arena *arena = parser->file->arena;
  YamlNode *node = node_at(parser, parser->event.start_mark);
  yaml_event_type_t type = parser->event.type;
  if (type == YAML_ALIAS_EVENT)
    return parse_alias(parser, node);
  if (depth > DEEPEST_NESTING) {
    yaml_error(node, "nested more than %d deep", DEEPEST_NESTING);
    return NULL;
  }
  const char *name = anchor_name(&parser->event);
  if (name)
    name = text_copy(arena, name, strlen(name));
  size_t count_before = parser->node_count++;
  bool parsed;
  if (type == YAML_SCALAR_EVENT)
    parsed = parse_scalar(parser, node);
  else if (type == YAML_SEQUENCE_START_EVENT)
    parsed = parse_list(parser, node, depth);
  else
    parsed = parse_map(parser, node, depth);
  if (name) {
    Anchor anchor = {node, parser->node_count - count_before};
    map_put(arena, &parser->anchors, name, arena_copy(arena, &anchor, sizeof anchor));
  }
  return parsed ? node : NULL;
}

static const YamlNode *parse_stream(Parser *parser) {
  const YamlNode *root = node_at(parser, (yaml_mark_t){0});
  while (advance(parser)) {
    if (parser->event.type == YAML_STREAM_END_EVENT)
      return root;
    if (parser->event.type != YAML_DOCUMENT_START_EVENT)
      continue;
    const YamlNode *document = advance(parser) ? parse_node(parser, 0) : NULL;
    if (!document)
      return NULL;
    // A stray "---" makes an empty document, which says nothing.
    if (document->kind == YAML_KIND_NULL)
      continue;
    if (root->kind != YAML_KIND_NULL) {
      yaml_error(document, "a second YAML document starts here; a file holds one");
      return NULL;
    }
    root = document;
  }
  return NULL;
}

const YamlNode *yaml_parse(Arena *arena, const char *path, Slice text, Diagnostics *diagnostics) {
  Parser parser = {.path = path, .file = ARENA_NEW(arena, YamlFile)};
  *parser.file = (YamlFile){.arena = arena, .text = text, .diagnostics = diagnostics};
  yaml_parser_initialize(&parser.parser);
  yaml_parser_set_input_string(&parser.parser, (const unsigned char *)text.data, text.size);
  const YamlNode *root = parse_stream(&parser);
  yaml_event_delete(&parser.event);
  yaml_parser_delete(&parser.parser);
  return root;
}
