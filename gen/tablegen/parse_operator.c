// Parses bang operators, and checks the types of their operands.
#include "tablegen/parser.h"

#include <string.h>

// In an operator's operands (see OPERATORS in value.h):
//   <  a type in angle brackets comes first    ?  the rest may be left out    +  the last repeats
//   *  anything          ^  anything, wanted as the operator is    $  the same, but not `?`
//   A  not `?`           =  of a type in common with those before
//   I S D R  usable as an int, a string, a dag, a record           N T  an int, a string
//   E O  comparable for equality, for order    Z  sized            J  a list of strings or numbers
//   L  a list            @  a list, wanted as the operator is
//   i s l t k  `?` or: an int, a string, a list, a list of strings, an index or a name
typedef struct {
  const char *operands;
  char result;
} Signature;

static const Signature signatures[] = {
#define X(name, spelling, operands, result) [OP_##name] = {operands, result},
    OPERATORS(X)
#undef X
};

static bool is_number(const Tablegen *tablegen, const Type *type) {
  return td_type_converts(type, tablegen->int_type);
}

// What an operand of this type fails to be, or null if it will do.
static const char *unmet_need(const Tablegen *tablegen, char letter, const Type *type) {
  bool is_string = td_type_is(type, TYPE_STRING);
  bool is_list = td_type_is(type, TYPE_LIST);
  switch (letter) {
  case 'I':
    return is_number(tablegen, type) ? NULL : "a number";
  case 'i':
  case 'N':
    return td_type_is(type, TYPE_INT) ? NULL : "an int";
  case 's':
  case 'S':
  case 'T':
    return is_string ? NULL : "a string";
  case 'D':
    return td_type_is(type, TYPE_DAG) ? NULL : "a dag";
  case 'R':
    return td_type_is(type, TYPE_RECORD) ? NULL : "a record";
  case 'E':
    return is_string || is_number(tablegen, type) || td_type_is(type, TYPE_RECORD)
               ? NULL
               : "a number, a string or a record";
  case 'O':
    return is_string || is_number(tablegen, type) ? NULL : "a number or a string";
  case 'k':
    return is_string || td_type_is(type, TYPE_INT) ? NULL : "an index or a name";
  case 'Z':
    return is_string || is_list || td_type_is(type, TYPE_DAG) ? NULL : "a string, a list or a dag";
  case 'J':
    return is_list && (td_type_is(type->element, TYPE_STRING) || is_number(tablegen, type->element))
               ? NULL
               : "a list of strings or numbers";
  case 't':
    return is_list && td_type_is(type->element, TYPE_STRING) ? NULL : "a list of strings";
  case 'l':
  case 'L':
  case '@':
    return is_list ? NULL : "a list";
  default:
    return NULL;
  }
}

static Type *hint_for(const Tablegen *tablegen, char letter, Type *outer_hint, Type *common) {
  switch (letter) {
  case 'I':
    return tablegen->int_type;
  case 'S':
    return tablegen->string_type;
  case 'D':
    return tablegen->dag_type;
  case 'R':
    return tablegen->any_record_type;
  case '=':
    return common;
  case '^':
  case '$':
  case '@':
    return outer_hint;
  default:
    return NULL;
  }
}

// Widens `common` to take in the value; `?` fits any type.
static Type *unify(Parser *parser, Type *common, Value *value, Place place) {
  if (!common || !value->type)
    return common ? common : value->type;
  Arena *arena = parser->tablegen->arena;
  Type *widened = td_common_type(parser->tablegen, common, value->type);
  if (!widened)
    td_fail_type(parser, place, text_format(arena, "type '%s'", td_type_text(arena, common)),
                 value);
  return widened;
}

static Value *parse_operand(Parser *parser, char letter, Type *hint) {
  Place place = td_here(parser);
  Value *operand = td_parse_value(parser, hint, AS_VALUE);
  const char *need = strchr("*^isltk", letter) ? NULL : "a value with a type";
  if (operand->type)
    need = unmet_need(parser->tablegen, letter, operand->type);
  if (need)
    td_fail_type(parser, place, need, operand);
  return operand;
}

// Pushes the operands, and returns the type that those marked `=` share with the first.
static Type *parse_operands(Parser *parser, const char *letters, Type *hint) {
  Type *common = NULL;
  for (bool is_first = true; *letters; is_first = false) {
    if (*letters == '?' || *letters == '+') {
      if (td_at(parser, ')'))
        break;
      letters += *letters == '?' ? 1 : -1;
    }
    if (!is_first)
      td_expect(parser, ',');
    char letter = *letters++;
    Place place = td_here(parser);
    Value *operand =
        parse_operand(parser, letter, hint_for(parser->tablegen, letter, hint, common));
    if (letter == '@')
      common = hint;
    if (is_first || letter == '=')
      common = unify(parser, common, operand, place);
    td_push(parser, operand);
  }
  return common;
}

static Type *result_type(Parser *parser, Value *node, Value *const *operands, Type *common) {
  Tablegen *tablegen = parser->tablegen;
  switch (signatures[node->kind].result) {
  case 'i':
    return tablegen->int_type;
  case 'b':
    return tablegen->bit_type;
  case 's':
    return tablegen->string_type;
  case 'd':
    return tablegen->dag_type;
  case 'r':
    return node->operand_type ? node->operand_type : tablegen->any_record_type;
  case '<':
    return node->operand_type;
  case '[':
    return td_list_type(tablegen, node->operand_type);
  case '3':
    return operands[2]->type;
  case '?':
    return unify(parser, operands[1]->type, operands[2], node->place);
  case 'e':
    return common->element;
  case 'l':
    return td_list_type(tablegen, common);
  case 'f':
    return td_type_is(common->element, TYPE_LIST) ? common->element : common;
  default:
    return common;
  }
}

// "<" Type ">"
static Type *parse_operand_type(Parser *parser, Kind operation) {
  td_expect(parser, '<');
  if (td_at(parser, TOKEN_CODE))
    td_fail_here(parser, "write 'string' here, not 'code'");
  Place place = td_here(parser);
  Type *type = td_parse_type(parser);
  if (operation == OP_GETDAGOP && type->kind != TYPE_RECORD)
    td_fail(parser->tablegen, place, "the type for !getdagop must be a class");
  td_expect(parser, '>');
  return type;
}

static void push_omitted_operand(Parser *parser, Value *node, size_t count) {
  Tablegen *tablegen = parser->tablegen;
  if (node->kind == OP_INSTANCES && count == 0)
    td_push(parser, td_make_string(tablegen, node->place, slice_of(".*"), false));
  if ((node->kind == OP_SUBSTR || node->kind == OP_FIND) && count == 2)
    td_push(parser, td_make_int(tablegen, node->kind == OP_SUBSTR ? INT64_MAX : 0));
}

// What a signature cannot say.
static void check_operands(Parser *parser, Value *node, Value *const *operands) {
  const char *problem = NULL;
  if (!node->type)
    problem = "needs a branch with a type";
  else if (node->kind == OP_DAG && !operands[1]->type && !operands[2]->type)
    problem = "needs arguments or names";
  else if ((node->kind == OP_HEAD || node->kind == OP_TAIL) && operands[0]->kind == VALUE_LIST &&
           !operands[0]->count)
    problem = "cannot take an empty list";
  if (problem)
    td_fail(parser->tablegen, node->place, "%s %s", td_spelling(node->kind), problem);
}

// llvm-tblgen holds these to the wanted type even when a suffix follows that would change it.
static void check_result(Parser *parser, Value *node, const Type *hint) {
  Tablegen *tablegen = parser->tablegen;
  if (hint && tablegen->options.force_everything &&
      strchr("ibsdl<", signatures[node->kind].result) && !td_type_converts(node->type, hint))
    td_fail(tablegen, node->place, "expected a value of type '%s', but %s gives '%s'",
            td_type_text(tablegen->arena, hint), td_spelling(node->kind),
            td_type_text(tablegen->arena, node->type));
}

// SimpleValue ::= BangOperator ["<" Type ">"] "(" Value ("," Value)* ")"
static Value *parse_by_signature(Parser *parser, TdValue node, Type *hint) {
  const char *letters = signatures[node.kind].operands;
  if (*letters == '<' || (node.kind == OP_GETDAGOP && td_at(parser, '<')))
    node.operand_type = parse_operand_type(parser, node.kind);
  size_t base = parser->stack.count;
  td_expect(parser, '(');
  Type *common = parse_operands(parser, letters + (*letters == '<'), hint);
  td_expect(parser, ')');
  push_omitted_operand(parser, &node, parser->stack.count - base);
  node.type = result_type(parser, &node, parser->stack.items + base, common);
  check_operands(parser, &node, parser->stack.items + base);
  if (parser->stack.count > base + 1)
    check_result(parser, &node, hint);
  // More than two operands nest to the right.
  while (strchr(letters, '+') && parser->stack.count > base + 2)
    td_push(parser, td_reduce(parser, node, parser->stack.count - 2));
  return td_reduce(parser, node, base);
}

// "!range" "(" List ")" | "!range" "(" [Start ","] End ")" | "!range" "(" Start "," End "," Step
// ")"
static Value *parse_range(Parser *parser, TdValue node) {
  Tablegen *tablegen = parser->tablegen;
  Value *start = td_make_int(tablegen, 0);
  Value *step = td_make_int(tablegen, 1);
  Place place = td_here(parser);
  Value *end = parse_operand(parser, 'A', NULL);
  if (end->type->kind == TYPE_LIST) {
    TdValue size = {.kind = OP_SIZE, .place = place, .type = tablegen->int_type};
    end = td_build(parser, size, end, NULL);
  } else if (!td_type_is(end->type, TYPE_INT)) {
    td_fail_type(parser, place, "a list or an int", end);
  } else if (td_accept(parser, ',')) {
    start = end;
    end = parse_operand(parser, 'N', NULL);
    if (td_accept(parser, ','))
      step = parse_operand(parser, 'N', NULL);
  }
  td_expect(parser, ')');
  size_t base = parser->stack.count;
  td_push(parser, start);
  td_push(parser, end);
  td_push(parser, step);
  node.type = td_list_type(tablegen, tablegen->int_type);
  return td_reduce(parser, node, base);
}

static void push_arm(Parser *parser, TdValue *node, Value *condition, Value *value, Place place) {
  node->type = unify(parser, node->type, value, place);
  td_push(parser, condition);
  td_push(parser, value);
}

static Value *finish_arms(Parser *parser, TdValue node, size_t base) {
  td_expect(parser, ')');
  check_operands(parser, &node, NULL);
  node.kind = OP_COND;
  return td_reduce(parser, node, base);
}

// "!cond" "(" Value ":" Value ("," Value ":" Value)* [","] ")"
static Value *parse_cond(Parser *parser, TdValue node, Type *hint) {
  size_t base = parser->stack.count;
  do {
    Value *condition = td_parse_value(parser, NULL, AS_VALUE);
    td_expect(parser, ':');
    Place place = td_here(parser);
    push_arm(parser, &node, condition, td_parse_value(parser, hint, AS_VALUE), place);
  } while (td_accept(parser, ',') && !td_at(parser, ')'));
  return finish_arms(parser, node, base);
}

// "!switch" "(" Key ("," Case ":" Value)+ "," Default ")", which is a !cond of comparisons.
static Value *parse_switch(Parser *parser, TdValue node, Type *hint) {
  Tablegen *tablegen = parser->tablegen;
  size_t base = parser->stack.count;
  Value *key = parse_operand(parser, 'E', NULL);
  for (;;) {
    if (!td_accept(parser, ','))
      td_fail_expected(parser, "',' and a case or the default");
    Place place = td_here(parser);
    Value *value = td_parse_value(parser, hint, AS_VALUE);
    if (parser->stack.count > base && !td_at(parser, ':')) {
      push_arm(parser, &node, td_make_int(tablegen, 1), value, place);
      return finish_arms(parser, node, base);
    }
    td_expect(parser, ':');
    unify(parser, key->type, value, place);
    TdValue equality = {.kind = OP_EQ, .place = place, .type = tablegen->bit_type};
    Value *condition = td_build(parser, equality, key, value);
    place = td_here(parser);
    push_arm(parser, &node, condition, td_parse_value(parser, hint, AS_VALUE), place);
  }
}

typedef struct {
  Symbol *name;
  Place place;
} IteratorName;

static IteratorName parse_iterator_name(Parser *parser) {
  IteratorName iterator = {.place = td_here(parser)};
  iterator.name = td_expect_identifier(parser, "a variable's name");
  td_expect(parser, ',');
  return iterator;
}

static Value *declare_iterator(Parser *parser, IteratorName iterator, Type *type) {
  Symbol *name = iterator.name;
  if (td_own_field(parser, name) || (name->local && name->local->is_iterator))
    td_fail(parser->tablegen, iterator.place, "'%s' is already a field or an iterator", name->text);
  Variable *variable =
      td_make_variable(parser->tablegen, VARIABLE_OF_OPERATOR, name, type, iterator.place);
  td_declare_local(parser, name, &variable->reference);
  name->local->is_iterator = true;
  return &variable->reference;
}

// ("!foreach" | "!filter" | "!sort") "(" TokIdentifier "," Value "," Value ")"
static Value *parse_iteration(Parser *parser, TdValue node, Type *hint) {
  Tablegen *tablegen = parser->tablegen;
  IteratorName iterator = parse_iterator_name(parser);
  Place place = td_here(parser);
  Value *sequence = parse_operand(parser, node.kind == OP_FOREACH ? 'A' : 'L', NULL);
  bool is_dag = sequence->type->kind == TYPE_DAG;
  if (!is_dag && !td_type_is(sequence->type, TYPE_LIST))
    td_fail_type(parser, place, "a list or a dag", sequence);
  bool is_unknown = sequence->type->kind == TYPE_ANY;
  if (hint && !is_unknown && !td_type_is(hint, sequence->type->kind))
    td_fail(tablegen, node.place, "expected a value of type '%s', but %s gives a %s",
            td_type_text(tablegen->arena, hint), td_spelling(node.kind), is_dag ? "dag" : "list");
  td_expect(parser, ',');
  size_t base = parser->stack.count;
  td_open_scope(parser);
  td_push(parser,
          declare_iterator(parser, iterator, is_dag ? sequence->type : sequence->type->element));
  td_push(parser, sequence);
  bool maps_list = node.kind == OP_FOREACH && !is_dag && !is_unknown;
  Value *body =
      parse_operand(parser, maps_list ? 'A' : '*', maps_list && hint ? hint->element : NULL);
  td_push(parser, body);
  td_close_scope(parser);
  td_expect(parser, ')');
  node.type = maps_list ? td_list_type(tablegen, body->type) : sequence->type;
  return td_reduce(parser, node, base);
}

// "!foldl" "(" Value "," Value "," TokIdentifier "," TokIdentifier "," Value ")"
static Value *parse_foldl(Parser *parser, TdValue node) {
  Arena *arena = parser->tablegen->arena;
  size_t base = parser->stack.count;
  node.type = parse_operands(parser, "AL", NULL);
  Type *element = parser->stack.items[base + 1]->type->element;
  td_expect(parser, ',');
  td_open_scope(parser);
  td_push(parser, declare_iterator(parser, parse_iterator_name(parser), node.type));
  td_push(parser, declare_iterator(parser, parse_iterator_name(parser), element));
  Place place = td_here(parser);
  Value *body = parse_operand(parser, 'A', NULL);
  if (body->type != node.type && body->type->kind != TYPE_ANY && node.type->kind != TYPE_ANY)
    td_fail_type(parser, place,
                 text_format(arena, "the start's type '%s'", td_type_text(arena, node.type)), body);
  td_push(parser, body);
  td_close_scope(parser);
  td_expect(parser, ')');
  return td_reduce(parser, node, base);
}

// A newer LLVM may have operators that we do not. Only reading a field that needs one is an error.
static Value *skip_unknown_operator(Parser *parser, const Symbol *name, Place place) {
  Tablegen *tablegen = parser->tablegen;
  if (tablegen->options.force_everything)
    td_fail(tablegen, place, "unknown operator '%s'", name->text);
  if (td_at(parser, '<'))
    parse_operand_type(parser, VALUE_UNKNOWN);
  td_expect(parser, '(');
  for (size_t depth = 1; depth; td_lexer_advance(&parser->lexer)) {
    if (td_at(parser, TOKEN_END) || td_at(parser, ';'))
      td_fail_expected(parser, "')'");
    depth = depth + td_at(parser, '(') - td_at(parser, ')');
  }
  return td_keep(
      tablegen,
      &(TdValue){.kind = VALUE_UNKNOWN, .place = place, .type = tablegen->any_type, .name = name});
}

Value *td_parse_operator(Parser *parser, Type *hint) {
  const Symbol *name = parser->lexer.token.symbol;
  TdValue node = {.kind = name->operation, .place = td_here(parser)};
  td_lexer_advance(&parser->lexer);
  if (!name->operation)
    return skip_unknown_operator(parser, name, node.place);
  if (*signatures[node.kind].operands)
    return parse_by_signature(parser, node, hint);
  td_expect(parser, '(');
  switch (node.kind) {
  case OP_RANGE:
    return parse_range(parser, node);
  case OP_COND:
    return parse_cond(parser, node, hint);
  case OP_SWITCH:
    return parse_switch(parser, node, hint);
  case OP_FOLDL:
    return parse_foldl(parser, node);
  default:
    return parse_iteration(parser, node, hint);
  }
}
