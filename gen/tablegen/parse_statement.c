// Parses the statements around classes and defs.
#include "tablegen/parser.h"

static void parse_statement(Parser *parser);

static Statement *new_statement(Parser *parser, StatementKind kind, Place place) {
  Statement *statement = TD_NEW(parser->tablegen, Statement);
  statement->kind = kind;
  statement->place = place;
  return statement;
}

// Runs the statement now, or keeps it in the loop or multiclass around it.
static void emit(Parser *parser, const Statement *statement) {
  if (!parser->statements) {
    td_execute(parser->tablegen, statement);
    return;
  }
  if (statement->kind == STATEMENT_DEFM ||
      (statement->kind == STATEMENT_CONTROL && !parser->control_depth))
    td_dry_run_statement(parser->tablegen, statement,
                         parser->control_depth ? NULL : parser->multiclass);
  VEC_PUSH(parser->tablegen->arena, parser->statements, statement);
}

// Statement* "}"
static void parse_until_brace(Parser *parser, Place opening) {
  while (!td_accept(parser, '}')) {
    if (td_at(parser, TOKEN_END))
      td_fail_twice(parser->tablegen, td_here(parser), "expected '}', but the file ends", opening,
                    "to close this");
    parse_statement(parser);
  }
}

// Block ::= Statement | "{" Statement* "}"
static void parse_block(Parser *parser) {
  Place opening = td_here(parser);
  if (td_accept(parser, '{'))
    parse_until_brace(parser, opening);
  else
    parse_statement(parser);
}

static void expect_keyword(Parser *parser, TokenKind keyword, const char *spelling) {
  if (!td_accept(parser, keyword))
    td_fail_expected(parser, spelling);
}

// Let ::= "let" LetTarget Value ("," LetTarget Value)* "in" Block
static void parse_let(Parser *parser) {
  size_t outer_count = parser->lets.count;
  do {
    Let let = td_parse_let_target(parser, '<', '>');
    let.value = td_parse_value(parser, NULL, AS_VALUE);
    VEC_PUSH(parser->tablegen->arena, &parser->lets, let);
  } while (td_accept(parser, ','));
  expect_keyword(parser, TOKEN_IN, "'in'");
  td_open_scope(parser);
  parse_block(parser);
  td_close_scope(parser);
  parser->lets.count = outer_count;
}

static void parse_controlled_block(Parser *parser, Statements *statements) {
  Statements *outer = parser->statements;
  parser->statements = statements;
  ++parser->control_depth;
  td_open_scope(parser);
  parse_block(parser);
  td_close_scope(parser);
  --parser->control_depth;
  parser->statements = outer;
}

// ForeachRange ::= "{" RangeList "}" | RangePiece | Value
static Value *parse_foreach_range(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Place place = td_here(parser);
  Type *type = td_list_type(tablegen, tablegen->int_type);
  if (td_accept(parser, '{')) {
    Values integers = td_parse_range_list(parser, '}', false);
    return td_make_from_items(tablegen, VALUE_LIST, type, place, integers.count, integers.items);
  }
  Value *first = td_parse_value(parser, NULL, AS_VALUE);
  if (td_type_is(first->type, TYPE_LIST))
    return first;
  size_t base = parser->stack.count;
  td_parse_range_piece(parser, first, place);
  return td_reduce(parser, (TdValue){.kind = VALUE_LIST, .place = place, .type = type}, base);
}

// Foreach ::= "foreach" TokIdentifier "=" ForeachRange "in" Block
static void parse_foreach(Parser *parser) {
  Place name_place = td_here(parser);
  Symbol *name = td_expect_identifier(parser, "a variable's name");
  td_expect(parser, '=');
  Statement *statement = new_statement(parser, STATEMENT_CONTROL, td_here(parser));
  Control *loop = &statement->control;
  loop->subject = parse_foreach_range(parser);
  loop->variable = td_make_variable(parser->tablegen, VARIABLE_OF_STATEMENT, name,
                                    loop->subject->type->element, name_place);
  expect_keyword(parser, TOKEN_IN, "'in'");
  name->names_a_loop_variable = true;
  td_open_scope(parser);
  td_declare_local(parser, name, &loop->variable->reference);
  parse_controlled_block(parser, &loop->body);
  td_close_scope(parser);
  emit(parser, statement);
}

// If ::= "if" Value "then" Block ["else" Block]
static void parse_if(Parser *parser) {
  Statement *statement = new_statement(parser, STATEMENT_CONTROL, td_here(parser));
  statement->control.subject = td_parse_value(parser, NULL, AS_VALUE);
  expect_keyword(parser, TOKEN_THEN, "'then'");
  parse_controlled_block(parser, &statement->control.body);
  if (td_accept(parser, TOKEN_ELSE))
    parse_controlled_block(parser, &statement->control.otherwise);
  emit(parser, statement);
}

// MultiClassRef ::= MultiClassID Arguments
static Statement *parse_multiclass_reference(Parser *parser, Value *name, bool is_inherited) {
  Statement *statement = new_statement(parser, STATEMENT_DEFM, td_here(parser));
  const Symbol *symbol = td_expect_identifier(parser, "a multiclass");
  if (!symbol->multiclass)
    td_fail(parser->tablegen, statement->place, "there is no multiclass '%s'%s", symbol->text,
            symbol->class ? "; a class needs def" : "");
  statement->defm.call = td_parse_parent(parser, symbol->multiclass, statement->place,
                                         is_inherited ? ARGUMENTS_AS_WRITTEN : ARGUMENTS_CONVERTED);
  statement->defm.is_inherited = is_inherited;
  statement->defm.statement_count = symbol->multiclass->statements.count;
  statement->defm.name = name;
  return statement;
}

static bool is_at_class(const Parser *parser) {
  return td_at(parser, TOKEN_IDENTIFIER) && parser->lexer.token.symbol->class;
}

// Defm ::= "defm" NameValue ":" MultiClassRef ("," MultiClassRef)* ("," ClassRef)* ";"
static void parse_defm(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Place place = td_here(parser);
  Value *name = td_parse_record_name(parser);
  bool is_anonymous = !name;
  if (is_anonymous) {
    const char *text = td_anonymous_name(tablegen, tablegen->anonymous_count++)->text;
    name = td_qualify_name(parser, td_make_string(tablegen, place, slice_of(text), false), place);
  }
  td_expect(parser, ':');
  VEC(Statement *) statements = {0};
  Values classes = {0};
  do {
    if (classes.count || (statements.count && is_at_class(parser)))
      VEC_PUSH(tablegen->arena, &classes, td_parse_superclass(parser));
    else
      VEC_PUSH(tablegen->arena, &statements, parse_multiclass_reference(parser, name, false));
  } while (td_accept(parser, ','));
  td_expect(parser, ';');
  Lets lets = {0};
  tablegen->memory += 4 * sizeof(Let) * parser->lets.count;
  VEC_FOR (let, &parser->lets)
    VEC_PUSH(tablegen->arena, &lets, *let);
  VEC_FOR (statement, &statements) {
    (*statement)->defm.classes = classes;
    (*statement)->defm.lets = lets;
    (*statement)->defm.is_anonymous = is_anonymous;
    emit(parser, *statement);
  }
}

// MultiClassBody ::= "{" Statement+ "}"
static void parse_multiclass_body(Parser *parser) {
  Place opening = td_here(parser);
  td_expect(parser, '{');
  if (td_at(parser, '}'))
    td_fail_here(parser, "the body of a multiclass cannot be empty");
  parse_until_brace(parser, opening);
  td_refuse_semicolon_after_body(parser);
}

// MultiClass ::= "multiclass" TokIdentifier TemplateArgList
//                (MultiClassBody | ":" MultiClassRef ("," MultiClassRef)* (MultiClassBody | ";"))
static void parse_multiclass(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  TdClass *multiclass = TD_NEW(tablegen, TdClass);
  multiclass->place = td_here(parser);
  Symbol *name = td_expect_identifier(parser, "a multiclass's name");
  if (name->multiclass)
    td_fail_twice(tablegen, multiclass->place,
                  text_format(tablegen->arena, "multiclass '%s' is already defined", name->text),
                  name->multiclass->place, "the first is here");
  multiclass->name = name;
  parser->multiclass = name->multiclass = multiclass;
  parser->statements = &multiclass->statements;
  td_open_scope(parser);
  td_parse_parameters(parser, multiclass, true);
  for (bool more = td_accept(parser, ':'); more; more = td_accept(parser, ',')) {
    emit(parser, parse_multiclass_reference(parser, &multiclass->name_variable->reference, true));
  }
  td_open_scope(parser);
  if (!multiclass->statements.count || !td_accept(parser, ';'))
    parse_multiclass_body(parser);
  td_close_scope(parser);
  td_close_scope(parser);
  parser->multiclass = NULL;
  parser->statements = NULL;
}

// Defset ::= "defset" Type TokIdentifier "=" "{" Statement* "}"
static void parse_defset(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Place place = td_here(parser);
  Type *type = td_parse_type(parser);
  if (type->kind != TYPE_LIST)
    td_fail(tablegen, place, "the type of a defset must be a list");
  place = td_here(parser);
  Symbol *name = td_expect_identifier(parser, "a defset's name");
  if (name->global)
    td_fail(tablegen, place, "'%s' is already defined", name->text);
  td_expect(parser, '=');
  size_t first = tablegen->defs.count;
  Place opening = td_here(parser);
  td_expect(parser, '{');
  parse_until_brace(parser, opening);
  size_t count = tablegen->defs.count - first;
  Value **items = td_make_items(tablegen, place, count);
  for (size_t i = 0; i < count; ++i) {
    items[i] = &tablegen->defs.items[first + i]->value;
    if (!td_type_is_subtype(items[i]->type, type->element))
      td_fail_type(parser, items[i]->place, "a def of the defset's type", items[i]);
  }
  if (!name->global)
    name->global = td_make_from_items(tablegen, VALUE_LIST, type, place, count, items);
}

// Deftype ::= "deftype" TokIdentifier "=" Type ";"
static void parse_deftype(Parser *parser) {
  Place place = td_here(parser);
  Symbol *name = td_expect_identifier(parser, "a type's name");
  if (name->alias || name->class)
    td_fail(parser->tablegen, place, "'%s' is already the name of a type", name->text);
  td_expect(parser, '=');
  place = td_here(parser);
  name->alias = td_parse_type(parser);
  if (name->alias->kind == TYPE_RECORD)
    td_fail(parser->tablegen, place, "deftype cannot rename a class");
  td_expect(parser, ';');
}

static void parse_check(Parser *parser) {
  Statement *statement = new_statement(parser, STATEMENT_CHECK, td_here(parser));
  statement->check = td_parse_check(parser);
  if (statement->check)
    emit(parser, statement);
}

static void check_nesting(Parser *parser) {
  bool is_class = td_at(parser, TOKEN_CLASS) || td_at(parser, TOKEN_MULTICLASS);
  bool is_multiclass_item =
      parser->multiclass && parser->statements == &parser->multiclass->statements;
  if (parser->multiclass && (is_class || td_at(parser, TOKEN_DEFSET) ||
                             (is_multiclass_item && td_at(parser, TOKEN_DEFTYPE))))
    td_fail_here(parser, "'%s' is not allowed in a multiclass", parser->lexer.token.symbol->text);
  if (parser->control_depth && is_class)
    td_fail_here(parser, "'%s' is not allowed in a foreach or an if",
                 parser->lexer.token.symbol->text);
}

// Statement ::= Assert | Class | Def | Defm | Defset | Deftype | Defvar | Dump | Foreach | If | Let
//             | MultiClass
static void parse_statement(Parser *parser) {
  td_spend(parser->tablegen, td_here(parser), 4);
  check_nesting(parser);
  // An included file that ended before a statement was not cut short.
  if (!td_at(parser, TOKEN_END))
    parser->lexer.end_of_include = 0;
  if (td_at(parser, TOKEN_DEF))
    emit(parser, td_parse_def(parser));
  else if (td_at(parser, TOKEN_ASSERT) || td_at(parser, TOKEN_DUMP))
    parse_check(parser);
  else if (td_accept(parser, TOKEN_CLASS))
    td_parse_class(parser);
  else if (td_accept(parser, TOKEN_DEFM))
    parse_defm(parser);
  else if (td_accept(parser, TOKEN_DEFSET))
    parse_defset(parser);
  else if (td_accept(parser, TOKEN_DEFTYPE))
    parse_deftype(parser);
  else if (td_accept(parser, TOKEN_DEFVAR))
    td_parse_defvar(parser);
  else if (td_accept(parser, TOKEN_FOREACH))
    parse_foreach(parser);
  else if (td_accept(parser, TOKEN_IF))
    parse_if(parser);
  else if (td_accept(parser, TOKEN_LET))
    parse_let(parser);
  else if (td_accept(parser, TOKEN_MULTICLASS))
    parse_multiclass(parser);
  else
    td_fail_expected(parser, "a statement, such as 'def' or 'class'");
}

// File ::= Statement*
void td_parse_file(Tablegen *tablegen, SourceFile *file) {
  Parser parser = {.tablegen = tablegen};
  td_lexer_start(&parser.lexer, tablegen, file);
  while (!td_at(&parser, TOKEN_END))
    parse_statement(&parser);
}
