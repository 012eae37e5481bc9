// Prints values as llvm-tblgen does, since !repr and the JSON of `records` show that text.
#include "tablegen/record.h"

#include <inttypes.h>

enum { LONGEST_EXCERPT = 200 };

const char *td_spelling(Kind operation) {
  static const char *const spellings[] = {
#define X(name, spelling, ...) [OP_##name] = spelling,
      OPERATORS(X)
#undef X
  };
  return spellings[operation];
}

static void append_between(Buffer *text, const char *before, Value *value, const char *after) {
  buffer_puts(text, before);
  td_append_value(text, value);
  buffer_puts(text, after);
}

static void append_items(Buffer *text, const char *before, Value *value, const char *after) {
  buffer_puts(text, before);
  for (uint32_t i = 0; i < value->count; ++i) {
    const char *separator = value->kind == OP_COND && i % 2 ? ": " : ", ";
    buffer_puts(text, i ? separator : "");
    if (value->kind == OP_CALL && value->items[i]->kind != VALUE_NAMED_ARGUMENT)
      buffer_printf(text, "%u: ", i);
    td_append_value(text, value->items[value->kind == VALUE_BITS ? value->count - 1 - i : i]);
  }
  buffer_puts(text, after);
}

static void append_dag(Buffer *text, Value *dag) {
  for (uint32_t i = 0; i < dag->count; i += 2) {
    const char *separator = i == 2 ? " " : ", ";
    append_between(text, i ? separator : "(", dag->items[i], "");
    if (dag->items[i + 1]->kind == VALUE_STRING)
      buffer_printf(text, ":$%s", dag->items[i + 1]->text);
  }
  buffer_putc(text, ')');
}

static void append_variable(Buffer *text, const Variable *variable) {
  if (variable->owner)
    buffer_printf(text, "%s%s", variable->owner->name->text,
                  variable->kind == VARIABLE_OF_STATEMENT ? "::" : ":");
  buffer_puts(text, variable->name->text);
}

static void append_operator(Buffer *text, Value *value) {
  buffer_puts(text, td_spelling(value->kind));
  if (value->operand_type && value->kind != OP_GETDAGOP)
    buffer_printf(text, "<%s>", td_type_text(text->arena, value->operand_type));
  append_items(text, "(", value, ")");
}

void td_append_value(Buffer *text, Value *value) {
  switch (value->kind) {
  case VALUE_UNSET:
    buffer_putc(text, '?');
    break;
  case VALUE_BIT:
  case VALUE_INT:
    buffer_printf(text, "%" PRId64, value->integer);
    break;
  case VALUE_STRING:
    buffer_printf(text, value->is_code ? "[{%s}]" : "\"%s\"", value->text);
    break;
  case VALUE_BITS:
    append_items(text, "{ ", value, " }");
    break;
  case VALUE_LIST:
    append_items(text, "[", value, "]");
    break;
  case VALUE_DAG:
    append_dag(text, value);
    break;
  case VALUE_RECORD:
    buffer_puts(text, td_name(value->record));
    break;
  case VALUE_NAMED_ARGUMENT:
    buffer_putc(text, '"');
    append_variable(text, value->variable);
    append_between(text, "\": ", value->items[0], "");
    break;
  case VALUE_VARIABLE:
    append_variable(text, value->variable);
    break;
  case VALUE_FIELD:
    buffer_puts(text, value->name->text);
    break;
  case VALUE_UNKNOWN:
    buffer_printf(text, "%s(...)", value->name->text);
    break;
  case OP_BIT_OF:
    td_append_value(text, value->items[0]);
    buffer_printf(text, "{%" PRId64 "}", value->integer);
    break;
  case OP_FIELD_OF:
    append_between(text, "", value->items[0], ".");
    buffer_puts(text, value->name->text);
    break;
  case OP_ELEMENT:
  case OP_SLICE:
    td_append_value(text, value->items[0]);
    append_between(text, "[", value->items[1], "]");
    break;
  case OP_INTERVAL:
    td_append_value(text, value->items[0]);
    append_between(text, "...", value->items[1], "");
    break;
  case OP_CALL:
    buffer_puts(text, value->class->name->text);
    append_items(text, "<", value, ">");
    break;
  default:
    append_operator(text, value);
  }
}

const char *td_print(Arena *arena, const TdValue *value) {
  if (!value)
    return "?";
  Buffer text = {.arena = arena};
  td_append_value(&text, value);
  return buffer_text(&text);
}

const char *td_excerpt(Tablegen *tablegen, Value *value) {
  Buffer text = {.arena = tablegen->arena};
  td_append_value(&text, value);
  tablegen->memory += 2 * text.capacity;
  if (text.size > LONGEST_EXCERPT) {
    buffer_truncate(&text, LONGEST_EXCERPT);
    buffer_puts(&text, "...");
  }
  return buffer_text(&text);
}
