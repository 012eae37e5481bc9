#include "syntax/grammar.h"

#include "syntax/instance.h"

typedef struct {
  Arena *arena;
  const Format *format;
  bool as_printed;
  const Ints *counts;
  Grammar parts;
  Part context; // What the parts that are being added have in common.
} Builder;

static size_t add(Builder *builder, PartKind kind, const char *text, int field) {
  Part part = builder->context;
  part.kind = kind;
  part.text = text;
  part.field = field;
  VEC_PUSH(builder->arena, &builder->parts, part);
  return builder->parts.count - 1;
}

static void add_literal(Builder *builder, const char *text) {
  add(builder, PART_LITERAL, text, NO_FIELD);
}

static size_t open_optional(Builder *builder) {
  return add(builder, PART_BRANCH, NULL, NO_FIELD);
}

static void land(Builder *builder, size_t branch) {
  builder->parts.items[branch].target = builder->parts.count;
}

// Ends the first of two alternatives. Land the result after the second.
static size_t open_otherwise(Builder *builder, size_t branch) {
  size_t jump = add(builder, PART_JUMP, NULL, NO_FIELD);
  land(builder, branch);
  return jump;
}

static void add_jump(Builder *builder, size_t target) {
  size_t jump = add(builder, PART_JUMP, NULL, NO_FIELD);
  builder->parts.items[jump].target = target;
}

static int count_of(const Builder *builder, int field) {
  const OpValue *value = &builder->format->fields.items[field];
  if ((size_t)field < builder->counts->count && !value->is_attribute)
    return builder->counts->items[field];
  return value->variadic ? ANY_COUNT : 1;
}

// In code, the brackets of a group may hold none of its operands.
static bool may_be_empty(const Builder *builder, PartKind kind, const OpValue *value) {
  const Part *last = builder->parts.count ? &builder->parts.items[builder->parts.count - 1] : NULL;
  return !builder->as_printed && kind == PART_OPERAND && value->variadic && last &&
         last->kind == PART_LITERAL && strchr("([", *last->text);
}

static void add_list(Builder *builder, PartKind kind, const Ints *fields) {
  bool any_may_be = false, any_is = false;
  VEC_FOR (field, fields) {
    const OpValue *value = &builder->format->fields.items[*field];
    int count = count_of(builder, *field);
    if (!count)
      continue;
    bool is_optional = !value->is_attribute && (value->optional || value->variadic) &&
                       (size_t)*field >= builder->counts->count &&
                       (builder->context.anchor != *field || may_be_empty(builder, kind, value));
    size_t optional = is_optional ? open_optional(builder) : 0;
    if (any_may_be) {
      size_t comma = any_is ? 0 : open_optional(builder);
      add_literal(builder, ",");
      if (!any_is)
        land(builder, comma);
    }
    size_t part = add(builder, value->is_attribute ? PART_ATTRIBUTE : kind, NULL, *field);
    builder->parts.items[part].count = count;
    if (is_optional)
      land(builder, optional);
    any_may_be = true;
    any_is |= !is_optional;
  }
}

// function type = "(" types ")" "->" ("(" types ")" | type) | alias
static void add_function_type(Builder *builder, const Node *node) {
  const Ints *results = &node->children.items[1].fields;
  size_t written_out = builder->as_printed ? 0 : open_optional(builder);
  add_literal(builder, "(");
  add_list(builder, PART_TYPE, &node->children.items[0].fields);
  add_literal(builder, ")");
  add_literal(builder, "->");
  size_t required = 0;
  VEC_FOR (field, results)
    required += !op_value_is_open(&builder->format->fields.items[*field]);
  Ints ends = {0};
  VEC_FOR (field, results) {
    if (required > !op_value_is_open(&builder->format->fields.items[*field]))
      continue;
    size_t bare = open_optional(builder);
    size_t type = add(builder, PART_TYPE, NULL, *field);
    builder->parts.items[type].count = 1;
    VEC_PUSH(builder->arena, &ends, (int)open_otherwise(builder, bare));
  }
  add_literal(builder, "(");
  add_list(builder, PART_TYPE, results);
  add_literal(builder, ")");
  if (!builder->as_printed) {
    VEC_PUSH(builder->arena, &ends, (int)open_otherwise(builder, written_out));
    add(builder, PART_TYPE_ALIAS, FUNCTION_TYPE_ALIAS, NO_FIELD);
  }
  VEC_FOR (end, &ends)
    land(builder, (size_t)*end);
}

// entries = [name ["=" value [":" type]] ("," name ...)*]
static void add_entries(Builder *builder, Spelling spelling) {
  size_t none = open_optional(builder);
  builder->context.in_entry = true;
  builder->context.spelling = spelling;
  size_t name = add(builder, PART_ENTRY_NAME, NULL, NO_FIELD);
  size_t unit = open_optional(builder);
  add_literal(builder, "=");
  add(builder, PART_ENTRY_VALUE, NULL, NO_FIELD);
  size_t untyped = open_optional(builder);
  add_literal(builder, ":");
  add(builder, PART_ENTRY_TYPE, NULL, NO_FIELD);
  land(builder, untyped);
  land(builder, unit);
  land(builder, name);
  size_t last = open_optional(builder);
  add_literal(builder, ",");
  // In a pattern, a wildcard may stand for the entries that follow the comma.
  size_t hidden = builder->as_printed ? open_optional(builder) : last;
  add_jump(builder, name);
  builder->context.in_entry = false;
  land(builder, hidden);
  land(builder, last);
  land(builder, none);
}

static void add_braces(Builder *builder) {
  add_literal(builder, "{");
  add_entries(builder, SPELLING_ENTRY);
  add_literal(builder, "}");
}

// properties = "<" "{" entries "}" ">" | "<" entries ">"
static void add_properties(Builder *builder) {
  bool has_list = builder->format->lists_properties;
  builder->context.in_properties = true;
  add_literal(builder, "<");
  if (has_list && !builder->as_printed) {
    size_t braces = open_optional(builder);
    add_braces(builder);
    size_t end = open_otherwise(builder, braces);
    add_entries(builder, SPELLING_PROPERTY);
    land(builder, end);
  } else if (has_list) {
    add_entries(builder, SPELLING_PROPERTY);
  } else {
    add_braces(builder);
  }
  add_literal(builder, ">");
  builder->context.in_properties = false;
}

static void add_nodes(Builder *builder, const Nodes *nodes);

// With `loop`, it is a clause after which the oilist starts again.
static void add_group(Builder *builder, const Node *group, const size_t *loop) {
  Part outer = builder->context;
  size_t branch = open_optional(builder);
  builder->context.anchor = group->fields.count ? group->fields.items[0] : NO_FIELD;
  builder->context.is_otherwise = false;
  add_nodes(builder, &group->children);
  if (loop) {
    builder->parts.items[branch + 1].opens_clause = true;
    add_jump(builder, *loop);
  }
  if (group->otherwise.count) {
    branch = open_otherwise(builder, branch);
    builder->context.is_otherwise = true;
    add_nodes(builder, &group->otherwise);
  }
  land(builder, branch);
  builder->context = outer;
}

static void add_node(Builder *builder, const Node *node) {
  size_t start = builder->parts.count;
  switch (node->kind) {
  case NODE_LITERAL:
  case NODE_OPAQUE:
    add(builder, node->kind == NODE_LITERAL ? PART_LITERAL : PART_OPAQUE, node->text, NO_FIELD);
    break;
  case NODE_BODY:
    add(builder, PART_BODY, node->text, NO_FIELD);
    break;
  case NODE_VALUES:
  case NODE_TYPES:
    add_list(builder, node->kind == NODE_VALUES ? PART_OPERAND : PART_TYPE, &node->fields);
    break;
  case NODE_FUNCTION_TYPE:
    add_function_type(builder, node);
    break;
  case NODE_GROUP:
    add_group(builder, node, NULL);
    break;
  case NODE_CLAUSES:
    VEC_FOR (clause, &node->children)
      add_group(builder, clause, builder->as_printed ? NULL : &start);
    break;
  default:
    open_optional(builder);
    if (node->text)
      add_literal(builder, node->text);
    (node->kind == NODE_DICTIONARY ? add_braces : add_properties)(builder);
    land(builder, start);
  }
}

static void add_nodes(Builder *builder, const Nodes *nodes) {
  VEC_FOR (node, nodes)
    add_node(builder, node);
}

Grammar grammar_of(Arena *arena, const Format *format, bool as_printed, const Ints *counts) {
  Builder builder = {arena, format, as_printed, counts, .context = {.anchor = NO_FIELD}};
  add_nodes(&builder, &format->nodes);
  return builder.parts;
}
