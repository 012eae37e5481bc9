#include "syntax/format.h"

#include "syntax/attribute.h"
#include "syntax/tokens.h"

#include <ctype.h>

// Far beyond any real op's. A longer or deeper format is opaque.
enum { LONGEST_FORMAT = 4096, MOST_NESTING = 16, MOST_SPELT = 10 };
enum { NO_ANCHOR = -1, BODY_ANCHOR = -2 };

#define GENERIC_FORMAT                                                                             \
  "`(` operands `)` (`` `[` successors^ `]`)? prop-dict (` ` `(` regions^ `)`)? attr-dict `:` "    \
  "functional-type(operands, results)"

typedef struct {
  Arena *arena;
  Format *format;
  const char *rest;
  int nesting, anchor;
  // mlir-tblgen places blanks by these two, whichever optional parts are there.
  bool wants_blank, after_punctuation;
  bool has_blank_literal, is_qualified;
} Reader;

static bool take(Reader *reader, const char *text) {
  const char *after = text_after(reader->rest + strspn(reader->rest, " "), text);
  if (after)
    reader->rest = after;
  return after != NULL;
}

static const char *take_name(Reader *reader) {
  const char *start = reader->rest += strspn(reader->rest, " ");
  while (is_word_character(*reader->rest) || *reader->rest == '$' || *reader->rest == '-')
    ++reader->rest;
  return text_copy(reader->arena, start, (size_t)(reader->rest - start));
}

static void add_node(Reader *reader, Nodes *nodes, Node node) {
  node.has_blank |= reader->has_blank_literal;
  reader->has_blank_literal = false;
  reader->format->is_understood &= node.kind != NODE_OPAQUE;
  VEC_PUSH(reader->arena, nodes, node);
}

static void add_element(Reader *reader, Nodes *nodes, Node node) {
  node.has_blank = reader->wants_blank || !reader->after_punctuation;
  reader->wants_blank = true;
  reader->after_punctuation = false;
  add_node(reader, nodes, node);
}

// literal = "`" text "`"
static bool read_literal(Reader *reader, Nodes *nodes) {
  size_t size = strcspn(reader->rest, "`");
  const char *text = text_copy(reader->arena, reader->rest, size);
  reader->rest += size;
  if (!size || text_equal(text, " ") || text_equal(text, "\\n")) {
    reader->has_blank_literal |= size > 0;
    reader->after_punctuation = !size;
    reader->wants_blank = false;
    return take(reader, "`");
  }
  bool hugs = size == 1 && strchr(reader->after_punctuation ? ">)}]," : "<>(){}[],", *text);
  add_node(reader, nodes, (Node){NODE_LITERAL, text, .has_blank = reader->wants_blank && !hugs});
  reader->wants_blank = size != 1 || !strchr("<({[", *text);
  reader->after_punctuation = *text != '_' && !isalpha((unsigned char)*text);
  return take(reader, "`");
}

// fields = "operands" | "results" | "$" name
static Ints fields_named(const Reader *reader, const char *name) {
  const Format *format = reader->format;
  Ints fields = {0};
  for (size_t i = 0; i < format->fields.count; ++i) {
    const OpValue *value = &format->fields.items[i];
    const char *group = i < format->argument_count ? "operands" : "results";
    if (*name == '$' ? text_equal(value->name, name + 1)
                     : !value->is_attribute && text_equal(name, group))
      VEC_PUSH(reader->arena, &fields, (int)i);
  }
  return fields;
}

static void note_anchor(Reader *reader, const Ints *fields) {
  if (take(reader, "^"))
    reader->anchor = fields->count ? fields->items[0] : BODY_ANCHOR;
}

static void spell_as(const Reader *reader, const Ints *fields, Spelling spelling) {
  VEC_FOR (field, fields)
    reader->format->spellings[*field] = spelling;
}

static void add_values(Reader *reader, Nodes *nodes, const char *name, Spelling spelling) {
  Node node = {NODE_VALUES, name, .fields = fields_named(reader, name)};
  if (!node.fields.count && !text_equal(name, "operands"))
    node.kind = *name == '$' || text_equal(name, "regions") || text_equal(name, "successors")
                    ? NODE_BODY
                    : NODE_OPAQUE;
  spell_as(reader, &node.fields, spelling);
  VEC_FOR (field, &node.fields)
    if (reader->format->fields.items[*field].is_attribute)
      reader->format->may_strip[*field] = !reader->is_qualified;
  note_anchor(reader, &node.fields);
  // A unit attribute has no text: the keyword of its group says that it is there.
  if (node.fields.count != 1 || !reader->format->fields.items[*node.fields.items].is_unit)
    add_element(reader, nodes, node);
}

static Node one_field(const Ints *fields, size_t index) {
  return (Node){NODE_VALUES, .fields = {&fields->items[index], 1, 1}};
}

static void add_dimensions(Reader *reader, Nodes *nodes, const Ints *fields) {
  spell_as(reader, fields, SPELLING_DIMENSION);
  add_element(reader, nodes, one_field(fields, 0));
  for (size_t i = 1; i < fields->count; ++i) {
    add_node(reader, nodes, (Node){NODE_LITERAL, .text = "x"});
    add_node(reader, nodes, one_field(fields, i));
  }
}

static bool read_elements(Reader *reader, Nodes *nodes);

// `spelt` is a format that reads as the directive does, with $0, $1 and so on for its arguments. If
// it leaves one out, it reads only the uses that lack that one.
static bool read_spelt(Reader *reader, Nodes *nodes, const char *spelt, const Ints *fields) {
  Ints placed = {0};
  for (size_t i = 0; i < fields->count && i < MOST_SPELT; ++i) {
    const char *mark = text_format(reader->arena, "$%zu", i);
    int field = fields->items[i];
    if (strstr(spelt, mark)) {
      VEC_PUSH(reader->arena, &placed, field);
    } else {
      reader->format->spellings[field] = SPELLING_HELD;
      reader->format->is_understood = false;
    }
    spelt =
        text_replace(reader->arena, spelt, mark,
                     text_format(reader->arena, "$%s", reader->format->fields.items[field].name));
  }
  note_anchor(reader, &placed);
  const char *rest = reader->rest;
  reader->rest = spelt;
  bool is_read = read_elements(reader, nodes) && !*reader->rest;
  reader->rest = rest;
  return is_read;
}

// custom = "custom" "<" name ">" "(" ... ")"
static bool read_custom(Reader *reader, Nodes *nodes) {
  const char *name = take_name(reader);
  if (!take(reader, ">") || !take(reader, "("))
    return false;
  Ints fields = {0};
  size_t attributes = 0;
  const char *arguments = reader->rest;
  for (int depth = 1; depth && *reader->rest;) {
    Ints named = *reader->rest == '$' ? fields_named(reader, take_name(reader)) : (Ints){0};
    VEC_FOR (field, &named) {
      VEC_PUSH(reader->arena, &fields, *field);
      attributes += reader->format->fields.items[*field].is_attribute;
    }
    depth += (*reader->rest == '(') - (*reader->rest == ')');
    reader->rest += *reader->rest != '\0';
  }
  const SyntaxFacts *facts = reader->format->facts;
  Slice written = {arguments, (size_t)(reader->rest - arguments)};
  // What `ref` names has its place elsewhere.
  Ints held = {0};
  VEC_FOR (field, &fields)
    if (reader->format->spellings[*field] == SPELLING_ENTRY || !slice_contains(written, "ref("))
      VEC_PUSH(reader->arena, &held, *field);
  if (map_get(&facts->spelt_directives, name) && !slice_contains(written, "type("))
    return read_spelt(reader, nodes, map_get(&facts->spelt_directives, name), &fields);
  note_anchor(reader, &fields);
  spell_as(reader, &held, SPELLING_HELD);
  bool is_list = strings_contain(&facts->index_lists, name) && fields.count == 2 &&
                 !slice_contains(written, "Delimiter");
  if (strings_contain(&facts->dimension_lists, name) && attributes && attributes == fields.count) {
    add_dimensions(reader, nodes, &fields);
  } else if (attributes == 1 &&
             (is_list || (strings_contain(&facts->integers_or_enums, name) && fields.count == 1))) {
    Node node = one_field(&fields, fields.count - 1);
    spell_as(reader, &node.fields, is_list ? SPELLING_INDEX_LIST : SPELLING_INTEGER_OR_ENUM);
    add_element(reader, nodes, node);
  } else {
    // An op may use one directive several times.
    const char *first = held.count ? reader->format->fields.items[*held.items].name : "";
    add_element(reader, nodes,
                (Node){NODE_OPAQUE, text_format(reader->arena, "custom<%s>(%s)", name, first),
                       .fields = held});
  }
  return true;
}

static int first_field(const Nodes *nodes) {
  VEC_FOR (node, nodes)
    if (node->fields.count)
      return node->fields.items[0];
  return -1;
}

// An oilist's clause has no `^`, and may hold only a unit attribute, which makes no node.
static bool read_branch(Reader *reader, Node *group) {
  int outer = reader->anchor;
  const char *variable = strchr(reader->rest, '$');
  reader->anchor = NO_ANCHOR;
  if (!read_elements(reader, &group->children))
    return false;
  int anchor = reader->anchor != NO_ANCHOR ? reader->anchor : first_field(&group->children);
  reader->anchor = outer;
  if (anchor == BODY_ANCHOR)
    return true;
  if (anchor >= 0) {
    VEC_PUSH(reader->arena, &group->fields, anchor);
  } else if (variable && variable < reader->rest) {
    Reader earlier = {.arena = reader->arena, .rest = variable};
    group->fields = fields_named(reader, take_name(&earlier));
  }
  return group->fields.count && group->children.count;
}

// group = "(" elements ")" [":" "(" elements ")"] "?"
static bool read_group(Reader *reader, Nodes *nodes) {
  Node group = {.kind = NODE_GROUP};
  if (!read_branch(reader, &group) || !take(reader, ")"))
    return false;
  if (take(reader, ":") &&
      !(take(reader, "(") && read_elements(reader, &group.otherwise) && take(reader, ")")))
    return false;
  add_node(reader, nodes, group);
  return take(reader, "?");
}

// oilist = "oilist" "(" elements ("|" elements)* ")"
static bool read_clauses(Reader *reader, Nodes *nodes) {
  Node clauses = {.kind = NODE_CLAUSES};
  do {
    Node group = {.kind = NODE_GROUP};
    if (!read_branch(reader, &group) || !group.fields.count ||
        group.children.items[0].kind != NODE_LITERAL)
      return false;
    VEC_PUSH(reader->arena, &clauses.children, group);
  } while (take(reader, "|"));
  add_node(reader, nodes, clauses);
  return take(reader, ")");
}

static Node read_types(Reader *reader) {
  return (Node){NODE_TYPES, .fields = fields_named(reader, take_name(reader))};
}

// function type = "functional-type" "(" fields "," fields ")"
static bool read_function_type(Reader *reader, Nodes *nodes) {
  Node node = {.kind = NODE_FUNCTION_TYPE};
  do
    VEC_PUSH(reader->arena, &node.children, read_types(reader));
  while (take(reader, ","));
  add_element(reader, nodes, node);
  return node.children.count == 2 && take(reader, ")");
}

static bool read_directive(Reader *reader, Nodes *nodes, const char *name) {
  if (text_equal(name, "oilist"))
    return read_clauses(reader, nodes);
  if (text_equal(name, "qualified")) {
    reader->is_qualified = true;
    bool is_read = read_elements(reader, nodes);
    reader->is_qualified = false;
    return is_read && take(reader, ")");
  }
  if (text_equal(name, "functional-type"))
    return read_function_type(reader, nodes);
  if (text_equal(name, "enum")) {
    add_values(reader, nodes, take_name(reader), SPELLING_KEYWORDS);
  } else {
    Node types = read_types(reader);
    VEC_FOR (field, &types.fields)
      reader->format->may_strip[*field] = !reader->is_qualified;
    add_element(reader, nodes, types);
  }
  if (!take(reader, ")"))
    return false;
  note_anchor(reader, nodes->count ? &nodes->items[nodes->count - 1].fields : &(Ints){0});
  return true;
}

// An enum's attribute may put any text around its keyword.
static const OpEnum *enum_with_own_syntax(const OpValue *value) {
  const OpEnum *enumeration = op_value_enum(value);
  return enumeration && enumeration->mnemonic && enumeration->format &&
                 strstr(enumeration->format, "$value") && !enum_has_usual_format(enumeration)
             ? enumeration
             : NULL;
}

static bool read_enum_syntax(Reader *reader, Nodes *nodes, const OpEnum *enumeration,
                             const Ints *fields) {
  size_t first = nodes->count;
  bool has_blank = reader->wants_blank || !reader->after_punctuation;
  // It may also be written in full, with its name.
  reader->format->is_understood = false;
  if (!read_spelt(reader, nodes,
                  text_replace(reader->arena, enumeration->format, "$value", "enum($0)"), fields))
    return false;
  nodes->items[first].has_blank = has_blank;
  return true;
}

static bool read_element(Reader *reader, Nodes *nodes) {
  static const char *const directives[] = {"oilist", "qualified", "functional-type", "enum",
                                           "type"};
  if (take(reader, "`"))
    return read_literal(reader, nodes);
  if (take(reader, "("))
    return read_group(reader, nodes);
  const char *name = take_name(reader);
  if (text_equal(name, "custom"))
    return take(reader, "<") && read_custom(reader, nodes);
  for (size_t i = 0; i < COUNT_OF(directives); ++i)
    if (text_equal(name, directives[i]))
      return take(reader, "(") && read_directive(reader, nodes, name);
  bool is_properties = text_equal(name, "prop-dict");
  const char *keyword = text_equal(name, "attr-dict-with-keyword") ? "attributes" : NULL;
  // A parser in C++ takes properties only where it must.
  const Op *op = reader->format->op;
  if (is_properties && op->has_custom_format && !op->is_strict && !reader->format->is_generic)
    return true;
  if (is_properties || keyword || text_equal(name, "attr-dict")) {
    add_node(reader, nodes,
             (Node){is_properties ? NODE_PROPERTIES : NODE_DICTIONARY, .text = keyword});
    reader->format->has_properties |= is_properties;
    reader->after_punctuation = false;
  } else {
    Ints fields = fields_named(reader, name);
    const OpEnum *own = fields.count == 1 && !reader->is_qualified
                            ? enum_with_own_syntax(&reader->format->fields.items[*fields.items])
                            : NULL;
    if (own)
      return read_enum_syntax(reader, nodes, own, &fields);
    add_values(reader, nodes, name, SPELLING_PLAIN);
  }
  return *name != '\0';
}

static bool read_elements(Reader *reader, Nodes *nodes) {
  bool is_read = ++reader->nesting <= MOST_NESTING;
  while (is_read && !strchr(")|", *(reader->rest += strspn(reader->rest, " ^"))))
    is_read = read_element(reader, nodes);
  --reader->nesting;
  return is_read;
}

// One node that holds every field, and that equals only the node made from the same text.
static void make_opaque(Reader *reader, const char *text) {
  Format *format = reader->format;
  Node node = {NODE_OPAQUE, .text = text, .has_blank = true};
  for (size_t i = 0; i < format->fields.count; ++i)
    VEC_PUSH(reader->arena, &node.fields, (int)i);
  spell_as(reader, &node.fields, SPELLING_HELD);
  format->nodes.count = 0;
  format->has_properties = false;
  format->is_unknown = true;
  add_node(reader, &format->nodes, node);
}

static const char *format_text(const Format *format) {
  const Op *op = format->op;
  if (format->is_generic)
    return GENERIC_FORMAT;
  return op->has_custom_format ? map_get(&format->facts->formats, op->name) : op->assembly_format;
}

Format *format_of(Arena *arena, const SyntaxFacts *facts, const Op *op, const OpValues *arguments,
                  bool is_generic) {
  Format *format = ARENA_NEW(arena, Format);
  *format = (Format){facts, op, .is_generic = is_generic, .is_understood = true};
  VEC_FOR (argument, arguments)
    VEC_PUSH(arena, &format->fields, *argument);
  format->argument_count = format->fields.count;
  VEC_FOR (result, &op->results)
    VEC_PUSH(arena, &format->fields, *result);
  format->spellings = ARENA_ARRAY(arena, Spelling, format->fields.count + 1);
  format->may_strip = ARENA_ARRAY(arena, bool, format->fields.count + 1);

  const char *text = format_text(format);
  Reader reader = {arena, format, text, .wants_blank = true};
  if (!text)
    make_opaque(&reader, op->has_custom_format ? "a syntax that C++ parses" : "no custom form");
  else if (strlen(text) > LONGEST_FORMAT || !read_elements(&reader, &format->nodes) || *reader.rest)
    make_opaque(&reader, text);
  format->lists_properties = format->has_properties && op->is_strict &&
                             !op->prints_own_properties && !op->has_custom_format && !is_generic;
  for (size_t i = 0; i < format->fields.count; ++i) {
    if (format->spellings[i] != SPELLING_ENTRY)
      continue;
    if (!format->fields.items[i].is_attribute)
      format->spellings[i] = SPELLING_PLAIN;
    else if (format->lists_properties)
      format->spellings[i] = SPELLING_PROPERTY;
  }
  return format;
}

int format_attribute(const Format *format, Slice name) {
  for (size_t i = 0; i < format->argument_count; ++i)
    if (format->fields.items[i].is_attribute &&
        slice_equal(slice_of(format->fields.items[i].name), name))
      return (int)i;
  return -1;
}

static const Node *node_for(const Nodes *nodes, NodeKind kind, int field) {
  VEC_FOR (node, nodes) {
    VEC_FOR (each, &node->fields)
      if (*each == field && node->kind == kind)
        return node;
    const Node *inner = node_for(&node->children, kind, field);
    if (inner || (inner = node_for(&node->otherwise, kind, field)))
      return inner;
  }
  return NULL;
}

bool format_has_value(const Format *format, int field) {
  return format->spellings[field] == SPELLING_HELD || node_for(&format->nodes, NODE_VALUES, field);
}

bool format_has_type(const Format *format, int field) {
  return node_for(&format->nodes, NODE_TYPES, field);
}

static bool has_literal(const Nodes *nodes, Slice text) {
  VEC_FOR (node, nodes)
    if ((node->kind == NODE_LITERAL && slice_equal(slice_of(node->text), text)) ||
        has_literal(&node->children, text) || has_literal(&node->otherwise, text))
      return true;
  return false;
}

bool format_has_literal(const Format *format, Slice text) {
  return has_literal(&format->nodes, text);
}

const Node *format_holder(const Format *format, int field) {
  return node_for(&format->nodes, NODE_OPAQUE, field);
}

bool format_turns_strict(const Format *old, const Format *new) {
  return !old->op->is_strict && new->op->is_strict && new->has_properties && !new->is_generic;
}

bool spelling_is_keyed(Spelling spelling) {
  return spelling <= SPELLING_PROPERTY;
}
