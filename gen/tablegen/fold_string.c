// Operators on strings.
#include "support/decimal.h"
#include "tablegen/record.h"

#include <inttypes.h>
#include <string.h>

static Value *copy_string(Tablegen *tablegen, Value *node, Slice text, bool is_code) {
  char *copy = memcpy(td_make_text(tablegen, node->place, text.size), text.data, text.size);
  return td_make_string(tablegen, node->place, (Slice){copy, text.size}, is_code);
}

// Adds to a string under construction, within the limits.
static void append(Tablegen *tablegen, Value *node, Buffer *text, Slice more) {
  td_check_text_size(tablegen, node->place, text->size + more.size);
  td_spend(tablegen, node->place, 1 + (more.size / 8));
  tablegen->memory += 4 * more.size;
  buffer_append(text, more.data, more.size);
}

static Value *concatenate(Tablegen *tablegen, Value *node, Value *left, Value *right) {
  if (!left->count && right->is_code >= left->is_code)
    return right;
  if (!right->count && left->is_code >= right->is_code)
    return left;
  size_t size = (size_t)left->count + right->count;
  char *text = td_make_text(tablegen, node->place, size);
  memcpy(text, left->text, left->count);
  memcpy(text + left->count, right->text, right->count + 1);
  return td_make_string(tablegen, node->place, (Slice){text, size},
                        left->is_code || right->is_code);
}

static Value *interleave(Tablegen *tablegen, Value *node, Value *list, Value *separator) {
  if (list->kind != VALUE_LIST || separator->kind != VALUE_STRING)
    return NULL;
  Buffer text = {.arena = tablegen->arena};
  bool is_code = false;
  for (uint32_t i = 0; i < list->count; ++i) {
    Value *item = list->items[i];
    int64_t integer;
    if (td_as_int(item, &integer))
      item = td_decimal(tablegen, integer);
    if (item->kind != VALUE_STRING)
      return NULL;
    if (i)
      append(tablegen, node, &text, td_text_of(separator));
    append(tablegen, node, &text, td_text_of(item));
    is_code |= i && item->is_code;
  }
  return td_make_string(tablegen, node->place, buffer_slice(&text), is_code);
}

Value *td_decimal(Tablegen *tablegen, int64_t integer) {
  Decimal room;
  Slice text = decimal_text(&room, integer);
  text.data = text_copy(tablegen->arena, text.data, text.size);
  return td_make_string(tablegen, 0, text, false);
}

static void check_start(Tablegen *tablegen, Value *node, int64_t start) {
  if (start < 0 || start > node->items[0]->count)
    td_fail(tablegen, node->place, "%s cannot start at %" PRId64 " in a string of %u bytes",
            td_spelling(node->kind), start, node->items[0]->count);
}

static Value *substring(Tablegen *tablegen, Value *node, Value *string, Value *start, Value *size) {
  if (start->kind != VALUE_INT || size->kind != VALUE_INT)
    return NULL;
  check_start(tablegen, node, start->integer);
  if (size->integer < 0)
    td_fail(tablegen, node->place, "the length for !substr is negative");
  int64_t rest = string->count - start->integer;
  Slice part = {string->text + start->integer,
                (size_t)(size->integer < rest ? size->integer : rest)};
  return copy_string(tablegen, node, part, string->is_code);
}

static Value *find(Tablegen *tablegen, Value *node, Value *string, Value *target, Value *start) {
  if (target->kind != VALUE_STRING || start->kind != VALUE_INT)
    return NULL;
  check_start(tablegen, node, start->integer);
  td_spend(tablegen, node->place, 4 * (uint64_t)string->weight);
  const char *found = strstr(string->text + start->integer, target->text);
  return td_make_int(tablegen, found ? found - string->text : -1);
}

static Value *substitute(Tablegen *tablegen, Value *node, Value *from, Value *to, Value *subject) {
  if (from->kind == VALUE_RECORD && to->kind == VALUE_RECORD && subject->kind == VALUE_RECORD)
    return from->record == subject->record ? to : subject;
  if (td_is_variable(from) && td_is_variable(to) && td_is_variable(subject))
    return from->integer == subject->integer ? to : subject;
  if (from->kind != VALUE_STRING || to->kind != VALUE_STRING || subject->kind != VALUE_STRING)
    return NULL;
  if (!from->count)
    td_fail(tablegen, node->place, "!subst cannot replace the empty string");
  Buffer text = {.arena = tablegen->arena};
  const char *rest = subject->text;
  for (const char *found; (found = strstr(rest, from->text)); rest = found + from->count) {
    append(tablegen, node, &text, (Slice){rest, (size_t)(found - rest)});
    append(tablegen, node, &text, td_text_of(to));
  }
  append(tablegen, node, &text, slice_of(rest));
  return td_make_string(tablegen, node->place, buffer_slice(&text), false);
}

static void append_fields(Tablegen *tablegen, Value *node, Buffer *text, bool marked_ones) {
  TdRecord *record = node->items[0]->record;
  for (int i = 0; i < (int)record->body->fields.count; ++i) {
    const Field *field = record->body->fields.items[i];
    if (field->is_marked != marked_ones)
      continue;
    Value *value = td_field_value(record, i);
    value = value ? value : field->value;
    const char *type = value->is_code ? "code" : td_type_text(text->arena, field->type);
    const char *line = text_format(text->arena, "  %s%s %s = %s;\n", marked_ones ? "field " : "",
                                   type, field->name->text, td_print(text->arena, value));
    append(tablegen, node, text, slice_of(line));
  }
}

static Value *represent(Tablegen *tablegen, Value *node, Value *value) {
  if (!value->is_concrete)
    return NULL;
  Buffer text = {.arena = tablegen->arena};
  append(tablegen, node, &text, slice_of(td_print(tablegen->arena, value)));
  if (value->kind == VALUE_RECORD) {
    const Body *body = value->record->body;
    buffer_puts(&text, body->ancestors.count ? " {\t//" : " {");
    VEC_FOR (ancestor, &body->ancestors) {
      buffer_putc(&text, ' ');
      append(tablegen, node, &text, slice_of(ancestor->class->name->text));
    }
    buffer_putc(&text, '\n');
    append_fields(tablegen, node, &text, true);
    append_fields(tablegen, node, &text, false);
    buffer_puts(&text, "}\n");
  }
  return td_make_string(tablegen, node->place, buffer_slice(&text), false);
}

static Value *change_case(Tablegen *tablegen, Value *node, Value *string) {
  td_spend(tablegen, node->place, string->weight);
  tablegen->memory += string->count;
  const char *text =
      (node->kind == OP_TOLOWER ? text_lower : text_upper)(tablegen->arena, string->text);
  return td_make_string(tablegen, node->place, (Slice){text, string->count}, false);
}

Value *td_fold_string(const Context *context, Value *node) {
  Tablegen *tablegen = context->tablegen;
  Value *const *items = node->items;
  if (node->kind == OP_REPR)
    return represent(tablegen, node, items[0]);
  if (node->kind == OP_INTERLEAVE)
    return interleave(tablegen, node, items[0], items[1]);
  if (node->kind == OP_SUBST)
    return substitute(tablegen, node, items[0], items[1], items[2]);
  if (items[0]->kind != VALUE_STRING)
    return NULL;
  if (node->kind == OP_TOLOWER || node->kind == OP_TOUPPER)
    return change_case(tablegen, node, items[0]);
  if (node->kind == OP_SUBSTR)
    return substring(tablegen, node, items[0], items[1], items[2]);
  if (node->kind == OP_FIND)
    return find(tablegen, node, items[0], items[1], items[2]);
  if (items[1]->kind != VALUE_STRING)
    return NULL;
  if (node->kind == OP_MATCH)
    return tablegen->bits[td_matches(tablegen, node->place, items[1], td_text_of(items[0]))];
  return concatenate(tablegen, node, items[0], items[1]);
}
