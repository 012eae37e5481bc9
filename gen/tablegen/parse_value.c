// Parses types and simple values.
#include "tablegen/parser.h"

#include <string.h>

static void check_list_depth(Tablegen *tablegen, const Type *type, Place place) {
  if (type && type->kind == TYPE_LIST && type->count > MOST_LIST_DEPTH)
    td_fail(tablegen, place, "these lists are nested deeper than the limit of %d", MOST_LIST_DEPTH);
}

// Type ::= "bit" | "int" | "string" | "code" | "dag" | "bits" "<" TokInteger ">"
//        | "list" "<" Type ">" | ClassID | TypeAlias
Type *td_parse_type(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  const Token *token = &parser->lexer.token;
  Place place = td_here(parser);
  td_spend(tablegen, place, 1);
  if (td_accept(parser, TOKEN_STRING) || td_accept(parser, TOKEN_CODE))
    return tablegen->string_type;
  if (td_accept(parser, TOKEN_INT))
    return tablegen->int_type;
  if (td_accept(parser, TOKEN_BIT))
    return tablegen->bit_type;
  if (td_accept(parser, TOKEN_DAG))
    return tablegen->dag_type;
  Type *type;
  if (td_accept(parser, TOKEN_LIST)) {
    td_expect(parser, '<');
    type = td_list_type(tablegen, td_parse_type(parser));
    check_list_depth(tablegen, type, place);
  } else if (td_accept(parser, TOKEN_BITS)) {
    td_expect(parser, '<');
    int64_t width = token->integer;
    if (!td_accept(parser, TOKEN_INTEGER))
      td_fail_expected(parser, "the number of bits");
    type = td_bits_type(tablegen, place, (uint64_t)width);
  } else if (!td_at(parser, TOKEN_IDENTIFIER)) {
    td_fail_expected(parser, "a type");
  } else {
    return token->symbol->alias ? td_expect_identifier(parser, "a type")->alias
                                : td_expect_class(parser)->type;
  }
  td_expect(parser, '>');
  return type;
}

static Value *text_of_symbol(Parser *parser, const Symbol *name, Place place) {
  return td_make_string(parser->tablegen, place, (Slice){name->text, name->size}, false);
}

static const Variable *find_parameter(Parser *parser, const TdClass *class, Value *name,
                                      Place place) {
  td_spend(parser->tablegen, place, class->parameters.count);
  VEC_FOR (parameter, &class->parameters)
    if (text_equal((*parameter)->name->text, td_string(name)))
      return *parameter;
  td_fail(parser->tablegen, place, "'%s' has no template argument %s", class->name->text,
          td_excerpt(parser->tablegen, name));
}

static Value *cast_argument(Parser *parser, const Variable *parameter, Value *value, Place place,
                            ArgumentMode mode) {
  if (mode == ARGUMENTS_AS_WRITTEN)
    return value;
  Type *type = parameter->reference.type;
  Value *cast = td_cast(parser->tablegen, value, type, place);
  if (!cast) {
    Arena *arena = parser->tablegen->arena;
    td_fail_type(parser, place,
                 text_format(arena, "type '%s' for argument '%s' of '%s'",
                             td_type_text(arena, type), parameter->name->text,
                             parameter->owner->name->text),
                 value);
  }
  return cast;
}

// ArgValue ::= Value | TokIdentifier "=" Value
static Value *parse_argument(Parser *parser, const TdClass *class, size_t base, ArgumentMode mode) {
  Place place = td_here(parser);
  size_t index = parser->stack.count - base;
  if (index == class->parameters.count)
    td_fail_here(parser, "too many template arguments: '%s' takes %zu", class->name->text, index);
  const Variable *parameter = class->parameters.items[index];
  Value *value = td_parse_value(parser, parameter->reference.type, AS_VALUE);
  if (!td_accept(parser, '=')) {
    if (index && parser->stack.items[base + index - 1]->kind == VALUE_NAMED_ARGUMENT)
      td_fail(parser->tablegen, place, "a positional argument cannot follow a named one");
    return cast_argument(parser, parameter, value, place, mode);
  }
  parameter = find_parameter(parser, class, value, place);
  for (size_t i = 0; i < index; ++i) {
    Value *earlier = parser->stack.items[base + i];
    if (earlier->kind == VALUE_NAMED_ARGUMENT ? earlier->variable == parameter
                                              : i == parameter->index)
      td_fail(parser->tablegen, place, "argument '%s' is given twice", parameter->name->text);
  }
  value = td_parse_value(parser, parameter->reference.type, AS_VALUE);
  if (!value->type)
    td_fail(parser->tablegen, place, "a named argument cannot be '?'");
  return td_build(parser,
                  (TdValue){.kind = VALUE_NAMED_ARGUMENT, .place = place, .variable = parameter},
                  cast_argument(parser, parameter, value, place, mode), NULL);
}

// Arguments ::= ["<" [ArgValue ("," ArgValue)*] ">"]
TdValue td_parse_arguments(Parser *parser, const TdClass *class, Place place, ArgumentMode mode) {
  size_t base = parser->stack.count;
  if (td_accept(parser, '<') && !td_accept(parser, '>')) {
    do
      td_push(parser, parse_argument(parser, class, base, mode));
    while (td_accept(parser, ','));
    if (!td_accept(parser, '>'))
      td_fail_expected(parser, "',' or '>'");
  }
  TdValue call = {.kind = OP_CALL, .place = place, .type = class->type, .class = class};
  call.count = (uint32_t)(parser->stack.count - base);
  call.items = call.count ? parser->stack.items + base : NULL;
  td_spend(parser->tablegen, place, class->parameters.count);
  VEC_FOR (parameter, &class->parameters)
    if (!td_argument_for(&call, *parameter))
      td_fail(parser->tablegen, place, "no value is given for argument '%s' of '%s'",
              (*parameter)->name->text, class->name->text);
  return call;
}

static Value *look_up(Parser *parser, const Symbol *name, Place place, ValueMode mode) {
  Tablegen *tablegen = parser->tablegen;
  const Field *field = td_own_field(parser, name);
  if (field)
    return td_keep(
        tablegen,
        &(TdValue){.kind = VALUE_FIELD, .place = place, .type = field->type, .name = name});
  if (name->local)
    return name->local->value;
  if (mode == AS_NAME)
    return text_of_symbol(parser, name, place);
  if (name->global)
    return name->global;
  if (parser->multiclass || !text_equal(td_string(parser->def_name), name->text))
    td_fail(tablegen, place, "'%s' is not defined%s", name->text,
            name->class ? " as a value; a class needs <>" : "");
  // A def may name itself; the lookup succeeds once it is complete.
  Type *type = parser->body->type;
  return td_build(parser,
                  (TdValue){.kind = OP_CAST, .place = place, .type = type, .operand_type = type},
                  parser->def_name, NULL);
}

// SimpleValue ::= TokIdentifier | ClassID Arguments
static Value *parse_identifier(Parser *parser, ValueMode mode) {
  Place place = td_here(parser);
  const Symbol *name = td_expect_identifier(parser, "a name");
  if (td_at(parser, '='))
    return text_of_symbol(parser, name, place);
  if (!td_at(parser, '<'))
    return look_up(parser, name, place, mode);
  if (!name->class)
    td_fail(parser->tablegen, place, "there is no class '%s'", name->text);
  size_t base = parser->stack.count;
  return td_reduce(parser, td_parse_arguments(parser, name->class, place, ARGUMENTS_CONVERTED),
                   base);
}

// SimpleValue ::= TokString+ | TokCode
static Value *parse_string(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Token first = parser->lexer.token;
  td_lexer_advance(&parser->lexer);
  if (first.kind == TOKEN_CODE_BLOCK || !td_at(parser, TOKEN_QUOTED))
    return td_make_string(tablegen, first.place, first.text, first.kind == TOKEN_CODE_BLOCK);
  Buffer text = {.arena = tablegen->arena};
  buffer_puts(&text, first.text.data);
  for (; td_at(parser, TOKEN_QUOTED); td_lexer_advance(&parser->lexer))
    buffer_puts(&text, parser->lexer.token.text.data);
  return td_make_string(tablegen, first.place, buffer_slice(&text), false);
}

// SimpleValue ::= TokInteger | "true" | "false"
static Value *parse_number(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Token token = parser->lexer.token;
  td_lexer_advance(&parser->lexer);
  if (token.kind != TOKEN_BINARY)
    return td_make_int(tablegen,
                       token.kind == TOKEN_INTEGER ? token.integer : token.kind == TOKEN_TRUE);
  Type *type = td_bits_type(tablegen, token.place, token.spelling.size - strlen("0b"));
  return td_convert(tablegen, td_make_int(tablegen, token.integer), type, token.place);
}

// ValueList ::= [Value ("," Value)* [","]]
static void parse_values(Parser *parser, Type *hint, char closing) {
  if (td_accept(parser, closing))
    return;
  do
    td_push(parser, td_parse_value(parser, hint, AS_VALUE));
  while (td_accept(parser, ',') && !td_at(parser, ']'));
  if (!td_accept(parser, closing))
    td_fail_expected(parser, closing == ']' ? "',' or ']'" : "',' or '}'");
}

// SimpleValue ::= "{" ValueList "}"
static Value *parse_bits(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Place place = td_here(parser);
  size_t base = parser->stack.count;
  td_expect(parser, '{');
  parse_values(parser, NULL, '}');
  size_t end = parser->stack.count;
  for (size_t i = end; i-- > base;) {
    Value *part = parser->stack.items[i];
    if (part->type && part->type->kind == TYPE_BITS) {
      for (uint32_t j = 0; j < part->type->count; ++j)
        td_push(parser, td_bit_of(tablegen, part, j));
      continue;
    }
    Value *bit = td_cast(tablegen, part, tablegen->bit_type, place);
    if (!bit)
      td_fail_type(parser, place, "a bit or bits", part);
    td_push(parser, bit);
  }
  Type *type = td_bits_type(tablegen, place, parser->stack.count - end);
  Value *bits = td_reduce(parser, (TdValue){.kind = VALUE_BITS, .place = place, .type = type}, end);
  parser->stack.count = base;
  return bits;
}

static Type *common_element_type(Parser *parser, size_t base, Place place) {
  Type *common = NULL;
  for (size_t i = base; i < parser->stack.count; ++i) {
    Value *item = parser->stack.items[i];
    if (!item->type)
      continue;
    common = common ? td_common_type(parser->tablegen, common, item->type) : item->type;
    if (!common)
      td_fail_type(parser, place, "elements of one type", item);
  }
  return common;
}

static void check_element_type(Parser *parser, Place place, const Type *actual,
                               const Type *wanted) {
  Arena *arena = parser->tablegen->arena;
  if (actual && !td_type_converts(actual, wanted))
    td_fail(parser->tablegen, place, "expected elements of type '%s', but they are of type '%s'",
            td_type_text(arena, wanted), td_type_text(arena, actual));
}

// SimpleValue ::= "[" ValueList "]" ["<" Type ">"]
static Value *parse_list(Parser *parser, Type *hint) {
  Tablegen *tablegen = parser->tablegen;
  Place place = td_here(parser);
  if (hint && !td_type_is(hint, TYPE_LIST))
    td_fail_expected(parser, text_format(tablegen->arena, "a value of type '%s'",
                                         td_type_text(tablegen->arena, hint)));
  size_t base = parser->stack.count;
  td_expect(parser, '[');
  parse_values(parser, hint ? hint->element : NULL, ']');
  Type *element = common_element_type(parser, base, place);
  if (td_accept(parser, '<')) {
    Type *written = td_parse_type(parser);
    td_expect(parser, '>');
    check_element_type(parser, place, element, written);
    element = written;
  }
  if (hint)
    check_element_type(parser, place, element, hint->element);
  else if (!element)
    td_fail(tablegen, place, "the type of this list is not known; write it as []<type>");
  Type *type = td_list_type(tablegen, element ? element : hint->element);
  return td_reduce(parser, (TdValue){.kind = VALUE_LIST, .place = place, .type = type}, base);
}

// DagArg ::= Value [":" TokVarName] | TokVarName
static void parse_dag_argument(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  bool is_bare_name = td_at(parser, TOKEN_DAG_NAME);
  td_push(parser, is_bare_name ? tablegen->unset : td_parse_value(parser, NULL, AS_VALUE));
  if (!is_bare_name && !td_accept(parser, ':')) {
    td_push(parser, tablegen->unset);
    return;
  }
  if (!td_at(parser, TOKEN_DAG_NAME))
    td_fail_expected(parser, "a name that starts with '$'");
  td_push(parser, td_make_string(tablegen, td_here(parser), parser->lexer.token.text, false));
  td_lexer_advance(&parser->lexer);
}

// SimpleValue ::= "(" DagArg [DagArg ("," DagArg)*] ")"
static Value *parse_dag(Parser *parser) {
  TdValue dag = {.kind = VALUE_DAG, .place = td_here(parser), .type = parser->tablegen->dag_type};
  size_t base = parser->stack.count;
  td_expect(parser, '(');
  Kind operation = td_at(parser, TOKEN_OPERATOR) ? parser->lexer.token.symbol->operation : OP_CALL;
  if (!td_at(parser, TOKEN_IDENTIFIER) && !td_at(parser, '?') && !td_at(parser, '[') &&
      operation != OP_CAST && operation != OP_GETDAGOP && operation != VALUE_UNSET)
    td_fail_expected(parser, "a dag's operator");
  parse_dag_argument(parser);
  if (!td_at(parser, ')')) {
    do
      parse_dag_argument(parser);
    while (td_accept(parser, ','));
  }
  if (!td_accept(parser, ')'))
    td_fail_expected(parser, "',' or ')'");
  return td_reduce(parser, dag, base);
}

static Value *parse_simple_value(Parser *parser, Type *hint, ValueMode mode) {
  switch (parser->lexer.token.kind) {
  case TOKEN_IDENTIFIER:
    return parse_identifier(parser, mode);
  case TOKEN_QUOTED:
  case TOKEN_CODE_BLOCK:
    return parse_string(parser);
  case TOKEN_INTEGER:
  case TOKEN_BINARY:
  case TOKEN_TRUE:
  case TOKEN_FALSE:
    return parse_number(parser);
  case TOKEN_OPERATOR:
    return td_parse_operator(parser, hint);
  case '[':
    return parse_list(parser, hint);
  case '{':
    return parse_bits(parser);
  case '(':
    return parse_dag(parser);
  default:
    if (!td_accept(parser, '?'))
      td_fail_expected(parser, "a value");
    return parser->tablegen->unset;
  }
}

// Value ::= SimpleValue ValueSuffix*
Value *td_parse_value(Parser *parser, Type *hint, ValueMode mode) {
  Place place = td_here(parser);
  td_spend(parser->tablegen, place, 4);
  Value *value = td_parse_suffixes(parser, parse_simple_value(parser, hint, mode), hint, mode);
  check_list_depth(parser->tablegen, value->type, place);
  return value;
}
