// What the parts of the parser share: expectations, scopes and the operand stack.
#include "tablegen/parser.h"

#include <string.h>

enum { LONGEST_QUOTED_TOKEN = 40 };

void td_fail_expected(Parser *parser, const char *what) {
  Place end = parser->lexer.end_of_include;
  if (end || td_at(parser, TOKEN_END))
    td_fail(parser->tablegen, end ? end : td_here(parser), "expected %s, but the file ends", what);
  Slice found = parser->lexer.token.spelling;
  size_t size = strcspn(found.data, "\n");
  size = size < found.size ? size : found.size;
  td_fail_here(parser, "expected %s, but found '%.*s'", what,
               size < LONGEST_QUOTED_TOKEN ? (int)size : LONGEST_QUOTED_TOKEN, found.data);
}

void td_fail_type(Parser *parser, Place place, const char *expected, Value *value) {
  Tablegen *tablegen = parser->tablegen;
  if (!value->type)
    td_fail(tablegen, place, "expected %s, but found '?'", expected);
  td_fail(tablegen, place, "expected %s, but '%s' is of type '%s'", expected,
          td_excerpt(tablegen, value), td_type_text(tablegen->arena, value->type));
}

void td_expect(Parser *parser, char punctuation) {
  if (!td_accept(parser, punctuation))
    td_fail_expected(parser, text_format(parser->tablegen->arena, "'%c'", punctuation));
}

Symbol *td_expect_identifier(Parser *parser, const char *what) {
  Symbol *name = parser->lexer.token.symbol;
  if (!td_accept(parser, TOKEN_IDENTIFIER))
    td_fail_expected(parser, what);
  return name;
}

void td_open_scope(Parser *parser) {
  ++parser->scope_depth;
}

void td_close_scope(Parser *parser) {
  for (; parser->locals && parser->locals->scope_depth == parser->scope_depth;
       parser->locals = parser->locals->previous)
    parser->locals->name->local = parser->locals->hidden;
  --parser->scope_depth;
}

void td_declare_local(Parser *parser, Symbol *name, Value *value) {
  Local *local = TD_NEW(parser->tablegen, Local);
  *local = (Local){name, value, parser->scope_depth, false, name->local, parser->locals};
  parser->locals = name->local = local;
}

bool td_is_declared_in_scope(const Parser *parser, const Symbol *name) {
  return name->local && name->local->scope_depth == parser->scope_depth;
}

const Field *td_own_field(const Parser *parser, const Symbol *name) {
  if (!parser->body || !name->names_a_field)
    return NULL;
  parser->tablegen->steps += parser->body->fields.count / 4;
  return td_find_field(parser->body, name);
}

void td_push(Parser *parser, Value *value) {
  if (parser->stack.count > MOST_VALUE_WEIGHT)
    td_fail_here(parser, "this value exceeds the limit of %d elements", MOST_VALUE_WEIGHT);
  VEC_PUSH(parser->tablegen->arena, &parser->stack, value);
}

static Value *apply(Parser *parser, Value *node) {
  Context context = {.tablegen = parser->tablegen,
                     .visible_defs = (uint32_t)parser->tablegen->defs.count,
                     .is_in_record = parser->body};
  return td_apply(&context, node);
}

Value *td_reduce(Parser *parser, TdValue node, size_t base) {
  node.count = (uint32_t)(parser->stack.count - base);
  node.items = node.count ? parser->stack.items + base : NULL;
  parser->stack.count = base;
  return apply(parser, &node);
}

Value *td_build(Parser *parser, TdValue node, Value *first, Value *second) {
  Value *items[] = {first, second};
  node.count = second ? 2 : 1;
  node.items = items;
  return apply(parser, &node);
}
