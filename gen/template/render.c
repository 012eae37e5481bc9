// Nodes and JSON to text.
#include "support/decimal.h"
#include "support/suggest.h"
#include "template/syntax.h"

#include <string.h>

// Loops multiply, so a short template can ask for more than any disk holds.
enum { LARGEST_OUTPUT = 128 * 1024 * 1024, MOST_STEPS = 100 * 1000 * 1000 };

typedef struct Scope {
  const struct Scope *outer;
  const json_t *value;
  size_t index, count; // The place in a list; count is 0 outside one.
  int depth;
  const char *key; // In the entries of a map.
} Scope;

typedef struct {
  const json_t *object;
  const char *name;
  const json_t *value; // Null when the object has no such member.
} Member;

enum { MEMBER_CACHE_BITS = 9 };

typedef struct {
  Templates *templates;
  const Template *current;
  Buffer *output;
  Buffer scratch[2]; // Between filters.
  size_t steps;
  Member member_cache[1 << MEMBER_CACHE_BITS];
} Renderer;

// A JSON value, or one of the numbers that are computed: @index and a list's size.
typedef struct {
  const json_t *json;
  json_int_t number;
  const char *text; // Or @key.
  bool is_entries;  // Of the map `json`.
} Value;

#define FAIL(renderer, node, ...)                                                                  \
  (template_error((renderer)->current, (node)->offset, (renderer)->templates->diagnostics,         \
                  __VA_ARGS__),                                                                    \
   false)

__attribute__((cold)) static bool report_unknown(Renderer *renderer, const Node *node,
                                                 const char *name, const Scope *scope) {
  Arena *arena = renderer->templates->arena;
  Strings known = {0};
  for (; scope; scope = scope->outer) {
    json_t *object = (json_t *)scope->value;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
      VEC_PUSH(arena, &known, json_object_iter_key(at));
  }
  return FAIL(renderer, node, "nothing is named '%s' here%s", name,
              suggest_hint(arena, name, &known));
}

static bool look_up_key(Renderer *renderer, const Node *node, const Scope *scope, Value *value) {
  while (scope && !scope->key)
    scope = scope->outer;
  *value = (Value){.text = scope ? scope->key : NULL};
  return scope || FAIL(renderer, node, "'%s' is outside the entries of any map", node->name);
}

static bool look_up_position(Renderer *renderer, const Node *node, const Scope *scope,
                             Value *value) {
  while (scope && !scope->count)
    scope = scope->outer;
  if (!scope)
    return FAIL(renderer, node, "'%s' is outside any list", node->name);
  if (node->position == POSITION_INDEX)
    *value = (Value){.number = (json_int_t)scope->index};
  else if (node->position == POSITION_FIRST)
    *value = (Value){.json = json_boolean(scope->index == 0)};
  else if (node->position == POSITION_LAST)
    *value = (Value){.json = json_boolean(scope->index + 1 == scope->count)};
  else if (node->position == POSITION_KEY)
    return look_up_key(renderer, node, scope, value);
  else
    return FAIL(renderer, node, "'%s' is not @index, @first, @last or @key", node->name);
  return true;
}

// The context shares equal values, so most lookups repeat a recent one.
static const json_t *member_of(Renderer *renderer, const json_t *object, const char *name) {
  if (!json_is_object(object))
    return NULL;
  uint64_t hash = ((uintptr_t)object + ((uint64_t)(uintptr_t)name << 16)) * 0x9E3779B97F4A7C15U;
  Member *cached = &renderer->member_cache[hash >> (64 - MEMBER_CACHE_BITS)];
  if (cached->object != object || cached->name != name)
    *cached = (Member){object, name, json_object_get(object, name)};
  return cached->value;
}

// member = "size" | "entries" | name
static bool look_up_member(Renderer *renderer, const Node *node, const char *name, Value *value) {
  const json_t *owner = value->json;
  if (json_is_array(owner) && text_equal(name, "size")) {
    *value = (Value){.number = (json_int_t)json_array_size(owner)};
    return true;
  }
  *value = (Value){.json = member_of(renderer, owner, name)};
  if (!value->json && json_is_object(owner) && text_equal(name, "entries"))
    *value = (Value){.json = owner, .is_entries = true};
  return value->json || report_unknown(renderer, node, name, &(Scope){.value = owner});
}

static bool look_up(Renderer *renderer, const Node *node, const Scope *scope, Value *value) {
  if (node->name[0] == '@')
    return look_up_position(renderer, node, scope, value);
  *value = (Value){.json = scope->value};
  if (!node->path.count)
    return true;
  const json_t *found = NULL;
  for (const Scope *at = scope; at && !found; at = at->outer)
    found = member_of(renderer, at->value, node->path.items[0]);
  if (!found)
    return report_unknown(renderer, node, node->path.items[0], scope);
  *value = (Value){.json = found};
  for (size_t i = 1; i < node->path.count && !json_is_null(value->json); ++i)
    if (!look_up_member(renderer, node, node->path.items[i], value))
      return false;
  return true;
}

static bool render_value(Renderer *renderer, const Node *node, Value value) {
  Decimal room;
  Slice text;
  if (value.text)
    text = slice_of(value.text);
  else if (!value.json || json_is_integer(value.json))
    text = decimal_text(&room, value.json ? json_integer_value(value.json) : value.number);
  else if (json_is_string(value.json))
    text = (Slice){json_string_value(value.json), json_string_length(value.json)};
  else if (json_is_boolean(value.json))
    text = slice_of(json_is_true(value.json) ? "true" : "false");
  else
    return FAIL(renderer, node, "'%s' is %s here, so it needs a section around it", node->name,
                json_is_null(value.json) ? "null" : "a list or an object");
  for (size_t i = 0; i < node->filters.count; ++i) {
    Buffer *filtered = &renderer->scratch[i % 2];
    buffer_truncate(filtered, 0);
    node->filters.items[i](filtered, text);
    text = buffer_slice(filtered);
    if (text.size > LARGEST_OUTPUT)
      return FAIL(renderer, node, "the filters give more than %d MiB", LARGEST_OUTPUT >> 20);
  }
  buffer_append(renderer->output, text.data, text.size);
  return true;
}

// Zero counts as true in the data, where it is often a real index or value.
static bool is_true(Value value) {
  if (!value.json)
    return value.number != 0 || value.text;
  if (value.is_entries)
    return json_object_size(value.json) > 0;
  if (json_is_array(value.json))
    return json_array_size(value.json) > 0;
  if (json_is_string(value.json))
    return json_string_length(value.json) > 0;
  return !json_is_null(value.json) && !json_is_false(value.json);
}

static bool render_nodes(Renderer *renderer, const Nodes *nodes, const Scope *scope);

__attribute__((cold)) static bool report_limit(Renderer *renderer, const Node *node) {
  if (renderer->steps > MOST_STEPS)
    return FAIL(renderer, node, "rendering takes more than %d steps", MOST_STEPS);
  return FAIL(renderer, node, "the output grows past %d MiB", LARGEST_OUTPUT >> 20);
}

static inline bool take_steps(Renderer *renderer, const Node *node, int count) {
  renderer->steps += (size_t)count;
  return (renderer->steps <= MOST_STEPS && renderer->output->size <= LARGEST_OUTPUT) ||
         report_limit(renderer, node);
}

static bool render_entries(Renderer *renderer, const Node *node, Scope inner, json_t *map) {
  inner.count = json_object_size(map);
  for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at), ++inner.index) {
    inner.key = json_object_iter_key(at);
    inner.value = json_object_iter_value(at);
    if (!take_steps(renderer, node, 1) || !render_nodes(renderer, &node->children, &inner))
      return false;
  }
  return true;
}

static bool render_section(Renderer *renderer, const Node *node, const Scope *scope, Value value) {
  if (is_true(value) != (node->kind == NODE_SECTION))
    return true;
  Scope inner = {.outer = scope, .value = value.json, .depth = scope->depth + 1};
  // A mere condition leaves "." as it is.
  if (node->kind == NODE_INVERTED || !value.json || json_is_boolean(value.json)) {
    inner = *scope;
    ++inner.depth;
  } else if (value.is_entries) {
    return render_entries(renderer, node, inner, (json_t *)value.json);
  } else if (json_is_array(value.json)) {
    for (inner.count = json_array_size(value.json); inner.index < inner.count; ++inner.index) {
      inner.value = json_array_get(value.json, inner.index);
      if (!take_steps(renderer, node, 1) || !render_nodes(renderer, &node->children, &inner))
        return false;
    }
    return true;
  }
  return render_nodes(renderer, &node->children, &inner);
}

// Sets `*parsed` to null when there is no such file; fails when there is one that does not parse.
static bool load(Templates *templates, const char *name, const Template **parsed) {
  *parsed = map_get(&templates->parsed, name);
  if (*parsed)
    return true;
  Arena *arena = templates->arena;
  const Resource *file = resources_find(&templates->files, text_format(arena, "%s.mustache", name));
  if (!file)
    return true;
  *parsed = template_parse(templates, file);
  map_put(arena, &templates->parsed, name, *parsed);
  return *parsed != NULL;
}

static bool indent_from(Renderer *renderer, const Node *node, size_t start) {
  Buffer *output = renderer->output;
  Buffer *lines = &renderer->scratch[0];
  buffer_truncate(lines, 0);
  buffer_append(lines, buffer_text(output) + start, output->size - start);
  buffer_truncate(output, start);
  for (size_t at = 0; at < lines->size;) {
    const char *line = lines->data + at;
    const char *newline = memchr(line, '\n', lines->size - at);
    size_t size = newline ? (size_t)(newline - line) + 1 : lines->size - at;
    if (*line != '\n')
      buffer_append(output, node->text.data, node->text.size);
    buffer_append(output, line, size);
    at += size;
    if (!take_steps(renderer, node, 1))
      return false;
  }
  return true;
}

static bool render_partial(Renderer *renderer, const Node *node, const Scope *scope) {
  const Template *partial;
  if (!load(renderer->templates, node->name, &partial))
    return false;
  if (!partial)
    return FAIL(renderer, node, "there is no template %s.mustache", node->name);
  if (scope->depth >= DEEPEST_NESTING)
    return FAIL(renderer, node, "partials nest more than %d deep", DEEPEST_NESTING);
  Scope inner = *scope;
  ++inner.depth;
  const Template *including = renderer->current;
  size_t start = renderer->output->size;
  renderer->current = partial;
  bool rendered = render_nodes(renderer, &partial->nodes, &inner);
  renderer->current = including;
  return rendered && (!node->text.size || indent_from(renderer, node, start));
}

static bool render_node(Renderer *renderer, const Node *node, const Scope *scope) {
  if (node->kind == NODE_TEXT) {
    buffer_append(renderer->output, node->text.data, node->text.size);
    return true;
  }
  if (node->kind == NODE_PARTIAL)
    return render_partial(renderer, node, scope);
  Value value;
  if (!look_up(renderer, node, scope, &value))
    return false;
  return node->kind == NODE_VALUE ? render_value(renderer, node, value)
                                  : render_section(renderer, node, scope, value);
}

static bool render_nodes(Renderer *renderer, const Nodes *nodes, const Scope *scope) {
  // Looking a name up may visit every scope.
  int steps = 1 + scope->depth;
  const Node *node = nodes->items;
  for (size_t left = nodes->count; left; --left, ++node)
    if (!take_steps(renderer, node, steps) || !render_node(renderer, node, scope))
      return false;
  return true;
}

bool template_render(Templates *templates, const char *name, const json_t *root,
                     const json_t *scope, Buffer *output) {
  Renderer renderer = {.templates = templates,
                       .output = output,
                       .scratch = {{.arena = templates->arena}, {.arena = templates->arena}}};
  if (!load(templates, name, &renderer.current))
    return false;
  if (!renderer.current)
    return DIAG_ERROR(templates->diagnostics, NO_LOCATION, "there is no template %s.mustache",
                      name);
  Scope outermost = {.value = root};
  Scope inner = {.outer = &outermost, .value = scope};
  return render_nodes(&renderer, &renderer.current->nodes, scope ? &inner : &outermost);
}
