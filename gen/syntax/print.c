#include "syntax/print.h"

#include "syntax/attribute.h"

#include <string.h>

#define ANY_DIMENSION "{{[0-9]+}}"

typedef struct {
  Arena *arena;
  const Instance *instance;
  const Format *format;
  PrintMode mode;
  Printed printed;
  bool is_doubtful; // The words that are being added may not be there.
  bool in_entry;
} Printer;

static Word *add(Printer *printer, Word word) {
  if (printer->is_doubtful)
    word.presence = PRESENCE_MAYBE;
  word.in_entry = printer->in_entry;
  VEC_PUSH(printer->arena, &printer->printed.words, word);
  return &printer->printed.words.items[printer->printed.words.count - 1];
}

static Word *add_literal(Printer *printer, const char *text, bool has_blank) {
  return add(printer, (Word){WORD_LITERAL, text, .presence = PRESENCE_STATED, has_blank});
}

static bool is_there(const Printer *printer, Presence presence) {
  return presence > PRESENCE_MAYBE || (presence == PRESENCE_MAYBE && printer->mode >= PRINT_MOST);
}

static const char *stand_in(const Printer *printer, size_t index) {
  const OpValue *value = &printer->format->fields.items[index];
  if (printer->mode != PRINT_USAGE) {
    if (printer->format->spellings[index] == SPELLING_DIMENSION)
      return ANY_DIMENSION;
    return value->is_attribute ? "?" : "%?";
  }
  if (!value->is_attribute)
    return text_format(printer->arena, "%%%s%s", value->name, value->variadic ? "..." : "");
  const char *name = text_upper(printer->arena, value->name);
  const OpEnum *enumeration = op_value_enum(value);
  // An enum's brackets and mnemonic are a part of the syntax.
  const char *sample = enumeration && enumeration->cases.count
                           ? attribute_text(printer->arena, printer->format, index,
                                            printer->format->spellings[index],
                                            enumeration->cases.items[0].value, enumeration)
                           : NULL;
  const char *keyword = sample ? strstr(sample, enumeration->cases.items[0].keyword) : NULL;
  if (!keyword || !enumeration->format)
    return name;
  bool is_closed = text_ends_with(sample, ">");
  size_t size = strlen(sample) - strlen(enumeration->cases.items[0].keyword) - is_closed;
  return text_format(printer->arena, "%.*s%s%s", (int)size, sample, name, is_closed ? ">" : "");
}

// One that is absent is printed with its default.
static Atom value_of(Printer *printer, size_t index) {
  const OpValue *value = &printer->format->fields.items[index];
  const Field *field = &printer->instance->fields.items[index];
  Atom atom = field->value;
  if (atom.presence == PRESENCE_ABSENT) {
    atom = (Atom){PRESENCE_STATED, .enumeration = op_value_enum(value)};
    if (op_value_default(value, &atom.integer))
      atom.text = attribute_text(printer->arena, printer->format, index, field->spelling,
                                 atom.integer, atom.enumeration);
    if (!atom.text)
      printer->printed.problem = text_format(printer->arena, "%s is not given", value->name);
  }
  if (atom.presence != PRESENCE_STATED && printer->mode == PRINT_AS_WRITTEN)
    printer->printed.problem = text_format(printer->arena, "%s is not written out", value->name);
  if (atom.presence != PRESENCE_STATED || !atom.text)
    atom = (Atom){PRESENCE_HIDDEN, stand_in(printer, index), .enumeration = op_value_enum(value)};
  return atom;
}

static void add_value(Printer *printer, size_t index, bool has_blank) {
  Atom atom = value_of(printer, index);
  bool is_attribute = printer->format->fields.items[index].is_attribute;
  add(printer, (Word){WORD_VALUE, atom.text, atom.origin, atom.presence, has_blank,
                      .is_asserted = atom.presence == PRESENCE_STATED &&
                                     (is_attribute || !span_is_empty(atom.origin)),
                      .is_dimension = printer->format->spellings[index] == SPELLING_DIMENSION});
}

static void add_type(Printer *printer, size_t index, bool has_blank) {
  const OpValue *value = &printer->format->fields.items[index];
  Atom atom = printer->instance->fields.items[index].type;
  if (atom.presence == PRESENCE_ABSENT)
    printer->printed.problem = text_format(
        printer->arena, "the new syntax states the type of %s, which is not written here",
        index < printer->format->argument_count ? value->name : "the result");
  Type only;
  if (atom.presence != PRESENCE_STATED && printer->mode == PRINT_USAGE)
    atom.text = type_set_single(&value->types, &only) ? type_mlir_text(printer->arena, only)
                : value->variadic                     ? "TYPE..."
                                                      : "TYPE";
  else if (atom.presence != PRESENCE_STATED)
    atom.text = "?";
  add(printer, (Word){WORD_TYPE, atom.text, atom.origin,
                      atom.presence == PRESENCE_STATED ? PRESENCE_STATED : PRESENCE_HIDDEN,
                      has_blank, .is_asserted = !span_is_empty(atom.origin)});
}

static Presence presence_in_list(const Printer *printer, size_t index) {
  const OpValue *value = &printer->format->fields.items[index];
  const Field *field = &printer->instance->fields.items[index];
  if (value->is_attribute || !(value->optional || value->variadic))
    return PRESENCE_HIDDEN;
  return field->value.presence && field->spelling != SPELLING_HELD ? field->value.presence
                                                                   : field->type.presence;
}

static void add_list(Printer *printer, const Node *node, bool has_blank) {
  bool was_doubtful = printer->is_doubtful, is_first = true;
  VEC_FOR (field, &node->fields) {
    Presence presence = presence_in_list(printer, (size_t)*field);
    if (!is_there(printer, presence))
      continue;
    printer->is_doubtful = was_doubtful || presence == PRESENCE_MAYBE;
    if (!is_first)
      add_literal(printer, ",", false);
    (node->kind == NODE_TYPES ? add_type : add_value)(printer, (size_t)*field,
                                                      has_blank || !is_first);
    is_first = false;
  }
  printer->is_doubtful = was_doubtful;
}

// Returns whether the instance has a text of that name.
static bool add_verbatim(Printer *printer, const char *name, bool has_blank) {
  const Field *text = fields_find(&printer->instance->opaque, name);
  if (text)
    add(printer, (Word){WORD_VALUE, text->value.text, text->value.origin, PRESENCE_STATED,
                        has_blank, .is_asserted = true});
  return text != NULL;
}

static bool has_one_result(const Printer *printer, const Node *results) {
  size_t count = 0;
  VEC_FOR (field, &results->fields) {
    const Atom *type = &printer->instance->fields.items[*field].type;
    if (!is_there(printer, presence_in_list(printer, (size_t)*field)))
      continue;
    bool is_list = printer->format->fields.items[*field].variadic;
    if (is_list && type->presence == PRESENCE_STATED)
      is_list = printer->instance->brackets_results;
    count += 1 + is_list;
  }
  return count == 1 && !(printer->mode == PRINT_AS_WRITTEN && printer->instance->brackets_results);
}

static void add_function_type(Printer *printer, const Node *node) {
  const Node *results = &node->children.items[1];
  if (add_verbatim(printer, FUNCTION_TYPE_ALIAS, node->has_blank))
    return;
  add_literal(printer, "(", node->has_blank);
  add_list(printer, node->children.items, false);
  add_literal(printer, ")", false);
  add_literal(printer, "->", true);
  if (has_one_result(printer, results)) {
    add_list(printer, results, true);
    return;
  }
  add_literal(printer, "(", true);
  add_list(printer, results, false);
  add_literal(printer, ")", false);
}

// An entry of a dictionary, or a clause of an oilist.
typedef struct {
  const Field *field;
  int index; // Among the format's fields; -1 for an attribute that the op does not declare.
  const Node *clause;
} Item;

typedef VEC(Item) Items;

static int compare_names(const void *left, const void *right) {
  return strcmp(((const Item *)left)->field->name, ((const Item *)right)->field->name);
}

static int compare_origins(const void *left, const void *right) {
  const Item *one = left, *other = right;
  size_t first = one->field->value.origin.start, second = other->field->value.origin.start;
  return first != second ? (first > second) - (first < second) : one->index - other->index;
}

static Items entries_of(const Printer *printer, bool in_properties) {
  static const Field unknown = {"~", .value = {.presence = PRESENCE_MAYBE}};
  const Format *format = printer->format;
  bool as_written = printer->mode == PRINT_AS_WRITTEN;
  Items items = {0};
  for (size_t i = 0; i < format->argument_count; ++i) {
    const Field *field = &printer->instance->fields.items[i];
    const OpValue *value = &format->fields.items[i];
    bool shows_default = format->is_generic && !as_written && !value->may_be_absent;
    if (spelling_is_keyed(field->spelling) && field->in_properties == in_properties &&
        (is_there(printer, field->value.presence) || !value->optional || shows_default))
      VEC_PUSH(printer->arena, &items, (Item){field, .index = (int)i});
  }
  VEC_FOR (field, &printer->instance->others)
    if (field->in_properties == in_properties)
      VEC_PUSH(printer->arena, &items, (Item){field, .index = -1});
  if (printer->instance->may_have_others && !in_properties && printer->mode == PRINT_MOST)
    VEC_PUSH(printer->arena, &items, (Item){&unknown, .index = -1});
  if (as_written)
    VEC_SORT(&items, compare_origins);
  else if (items.count && items.items[0].field->spelling != SPELLING_PROPERTY)
    VEC_SORT(&items, compare_names);
  return items;
}

static void add_entry(Printer *printer, Item item, bool has_blank) {
  const Field *field = item.field;
  const OpValue *value = item.index >= 0 ? &printer->format->fields.items[item.index] : NULL;
  bool is_unit = value ? value->is_unit && !text_equal(field->value.text, "false")
                       : !field->value.text ||
                             (!*field->value.text && field->value.presence == PRESENCE_STATED);
  add_literal(printer, field->name, has_blank)->is_asserted =
      (is_unit || !value) && field->value.presence > PRESENCE_MAYBE;
  if (is_unit)
    return;
  add_literal(printer, "=", true);
  if (value)
    add_value(printer, (size_t)item.index, true);
  else if (field->value.presence == PRESENCE_STATED)
    add(printer, (Word){WORD_VALUE, field->value.text, field->value.origin, PRESENCE_STATED, true,
                        .is_asserted = true});
  else
    add(printer, (Word){WORD_VALUE, "?", .presence = PRESENCE_HIDDEN, true});
  Atom type = field->type;
  if (type.presence != PRESENCE_STATED)
    type = (Atom){.text = value ? attribute_type(printer->arena, value, field->spelling,
                                                 field->value.enumeration ? field->value.enumeration
                                                                          : op_value_enum(value))
                                : NULL};
  // A value that stays as it was written needs no type that it did not have.
  if (!type.text || (!type.presence && printer->mode == PRINT_AS_WRITTEN &&
                     field->value.presence == PRESENCE_STATED))
    return;
  add_literal(printer, ":", true);
  add(printer, (Word){WORD_TYPE, type.text, type.origin, PRESENCE_STATED, .has_blank = true});
}

static bool is_certain(Item item) {
  return item.field->value.presence != PRESENCE_MAYBE;
}

static void add_dictionary(Printer *printer, const Node *node) {
  bool in_properties = node->kind == NODE_PROPERTIES;
  Items items = entries_of(printer, in_properties);
  if (!items.count)
    return;
  bool has_braces = items.items[0].field->spelling != SPELLING_PROPERTY;
  bool was_doubtful = printer->is_doubtful, has_certain = false, follows_certain = false;
  VEC_FOR (item, &items)
    has_certain |= is_certain(*item);
  printer->is_doubtful = was_doubtful || !has_certain;
  if (node->text)
    add_literal(printer, node->text, true);
  if (in_properties)
    add_literal(printer, "<", true);
  if (has_braces)
    add_literal(printer, "{", !in_properties);
  printer->in_entry = true;
  VEC_FOR (item, &items) {
    printer->is_doubtful = was_doubtful || !is_certain(*item) || !follows_certain;
    if (item != items.items)
      add_literal(printer, ",", false);
    printer->is_doubtful = was_doubtful || !is_certain(*item);
    add_entry(printer, *item, item != items.items);
    follows_certain |= is_certain(*item);
  }
  printer->in_entry = false;
  printer->is_doubtful = was_doubtful || !has_certain;
  if (has_braces)
    add_literal(printer, "}", false);
  if (in_properties)
    add_literal(printer, ">", false);
  printer->is_doubtful = was_doubtful;
}

static void add_nodes(Printer *printer, const Nodes *nodes);

static bool has_body(const Printer *printer, const Node *group) {
  VEC_FOR (node, &group->children)
    if (node->kind >= NODE_OPAQUE && fields_find(&printer->instance->opaque, node->text))
      return true;
  return false;
}

static bool shows_type(const Node *group, int field) {
  VEC_FOR (node, &group->children)
    if (node->kind == NODE_TYPES && node->fields.count && node->fields.items[0] == field)
      return true;
  return false;
}

static void add_group(Printer *printer, const Node *group) {
  if (!group->fields.count) {
    add_nodes(printer, has_body(printer, group) ? &group->children : &group->otherwise);
    return;
  }
  size_t index = (size_t)group->fields.items[0], first = printer->printed.words.count;
  const Field *anchor = &printer->instance->fields.items[index];
  Presence presence = anchor->value.presence;
  if (!presence && !printer->format->fields.items[index].is_attribute)
    presence = anchor->type.presence;
  if (anchor->spelling == SPELLING_HELD && shows_type(group, (int)index))
    presence = anchor->type.presence;
  if (spelling_is_keyed(anchor->spelling))
    presence = PRESENCE_ABSENT;
  bool was_doubtful = printer->is_doubtful;
  printer->is_doubtful |= presence == PRESENCE_MAYBE;
  add_nodes(printer, is_there(printer, presence) ? &group->children : &group->otherwise);
  printer->is_doubtful = was_doubtful;
  if (presence == PRESENCE_STATED && printer->format->fields.items[index].is_unit &&
      first < printer->printed.words.count)
    printer->printed.words.items[first].is_asserted = true;
}

static void add_clauses(Printer *printer, const Node *node) {
  Items items = {0};
  VEC_FOR (clause, &node->children)
    VEC_PUSH(printer->arena, &items,
             (Item){&printer->instance->fields.items[clause->fields.items[0]], (int)items.count,
                    clause});
  if (printer->mode == PRINT_AS_WRITTEN)
    VEC_SORT(&items, compare_origins);
  VEC_FOR (item, &items)
    add_group(printer, item->clause);
}

static void add_opaque(Printer *printer, const Node *node) {
  if (!add_verbatim(printer, node->text, node->has_blank) && printer->mode != PRINT_AS_WRITTEN)
    add(printer, (Word){WORD_VALUE, printer->mode == PRINT_USAGE ? node->text : "?",
                        .presence = PRESENCE_HIDDEN, node->has_blank});
}

static void add_nodes(Printer *printer, const Nodes *nodes) {
  VEC_FOR (node, nodes) {
    const Words *words = &printer->printed.words;
    bool follows_dimension = words->count && words->items[words->count - 1].is_dimension;
    if (node->kind == NODE_LITERAL)
      add_literal(printer, node->text, node->has_blank)->is_dimension =
          follows_dimension && !node->has_blank && text_equal(node->text, "x");
    else if (node->kind == NODE_VALUES || node->kind == NODE_TYPES)
      add_list(printer, node, node->has_blank);
    else if (node->kind == NODE_FUNCTION_TYPE)
      add_function_type(printer, node);
    else if (node->kind == NODE_GROUP)
      add_group(printer, node);
    else if (node->kind == NODE_CLAUSES)
      add_clauses(printer, node);
    else if (node->kind >= NODE_OPAQUE)
      add_opaque(printer, node);
    else
      add_dictionary(printer, node);
  }
}

Printed op_print(Arena *arena, const Instance *instance, PrintMode mode) {
  Printer printer = {arena, instance, instance->format, .mode = mode};
  add_nodes(&printer, &instance->format->nodes);
  return printer.printed;
}

Words op_usage_words(Arena *arena, const Format *format, UsageDetail detail) {
  Instance instance = instance_hidden(arena, format);
  for (size_t i = 0; i < format->argument_count; ++i) {
    const OpValue *value = &format->fields.items[i];
    UsageDetail least = !value->optional                ? USAGE_BARE
                        : value->bits || value->is_unit ? USAGE_SHORT
                                                        : USAGE_FULL;
    if (detail == USAGE_LEAST && (value->optional || value->variadic))
      instance.fields.items[i].value.presence = instance.fields.items[i].type.presence =
          PRESENCE_ABSENT;
    // A field inside a custom directive is printed by that directive.
    else if (detail != USAGE_LEAST && spelling_is_keyed(format->spellings[i]) && detail < least)
      instance.fields.items[i].spelling = SPELLING_HELD;
  }
  return op_print(arena, arena_copy(arena, &instance, sizeof instance), PRINT_USAGE).words;
}

const char *op_usage(Arena *arena, const Format *format, UsageDetail detail) {
  Words words = op_usage_words(arena, format, detail);
  return text_format(arena, format->is_generic ? "\"%s\"%s" : "%s%s", format->op->name,
                     words_text(arena, &words));
}
