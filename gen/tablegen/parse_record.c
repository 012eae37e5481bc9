// Parses classes and defs.
#include "tablegen/parser.h"

#include <string.h>

const TdClass *td_expect_class(Parser *parser) {
  Place place = td_here(parser);
  const Symbol *name = td_expect_identifier(parser, "a class");
  if (!name->class)
    td_fail(parser->tablegen, place, "there is no class '%s'%s", name->text,
            name->multiclass ? "; a multiclass needs defm" : "");
  return name->class;
}

// ClassRef ::= (ClassID | MultiClassID) Arguments
Value *td_parse_parent(Parser *parser, const TdClass *class, Place place, ArgumentMode mode) {
  size_t base = parser->stack.count;
  TdValue call = td_parse_arguments(parser, class, place, mode);
  parser->stack.count = base;
  return td_keep(parser->tablegen, &call);
}

Value *td_parse_superclass(Parser *parser) {
  Place place = td_here(parser);
  return td_parse_parent(parser, td_expect_class(parser), place, ARGUMENTS_CONVERTED);
}

static Symbol *parse_declared_name(Parser *parser) {
  if (td_at(parser, TOKEN_IDENTIFIER) && !strcmp(parser->lexer.token.symbol->text, "NAME"))
    td_fail_here(parser, "'NAME' is reserved");
  return td_expect_identifier(parser, "a name");
}

// TemplateArgDecl ::= ["field"] Type TokIdentifier ["=" Value]
static void parse_parameter(Parser *parser, TdClass *class, VariableKind kind) {
  Tablegen *tablegen = parser->tablegen;
  td_accept(parser, TOKEN_FIELD);
  Type *type = td_parse_type(parser);
  Place place = td_here(parser);
  Symbol *name = parse_declared_name(parser);
  if (td_is_declared_in_scope(parser, name))
    td_fail(tablegen, place, "there is already a template argument '%s'", name->text);
  Variable *parameter = td_make_variable(tablegen, kind, name, type, place);
  parameter->owner = class;
  parameter->index = (uint32_t)class->parameters.count;
  if (td_accept(parser, '=')) {
    Value *written = td_parse_value(parser, type, AS_VALUE);
    Value *value = td_cast_for_field(tablegen, written, type, place);
    if (!value)
      td_fail_type(parser, place, "a default of the argument's type", written);
    td_spend(tablegen, place, value->weight);
    parameter->default_value = td_is_complete(value) ? value : NULL;
  }
  td_declare_local(parser, name, &parameter->reference);
  VEC_PUSH(tablegen->arena, &class->parameters, parameter);
}

// TemplateArgList ::= ["<" TemplateArgDecl ("," TemplateArgDecl)* ">"]
void td_parse_parameters(Parser *parser, TdClass *class, bool is_multiclass) {
  Tablegen *tablegen = parser->tablegen;
  Symbol *name = td_symbol(tablegen, slice_of("NAME"));
  class->name_variable =
      td_make_variable(tablegen, is_multiclass ? VARIABLE_OF_STATEMENT : VARIABLE_CLASS_NAME, name,
                       tablegen->string_type, class->place);
  class->name_variable->owner = class;
  td_declare_local(parser, name, &class->name_variable->reference);
  if (!td_accept(parser, '<'))
    return;
  do
    parse_parameter(parser, class, is_multiclass ? VARIABLE_OF_STATEMENT : VARIABLE_OF_CLASS);
  while (td_accept(parser, ','));
  td_expect(parser, '>');
}

// LetTarget ::= ["append" | "prepend"] TokIdentifier [opening RangeList closing] "="
Let td_parse_let_target(Parser *parser, char opening, char closing) {
  Let let = {.place = td_here(parser)};
  let.name = td_expect_identifier(parser, "a field's name");
  // Neither word is reserved.
  if (td_at(parser, TOKEN_IDENTIFIER) &&
      (!strcmp(let.name->text, "append") || !strcmp(let.name->text, "prepend"))) {
    let.mode = let.name->text[0] == 'a' ? LET_APPEND : LET_PREPEND;
    let.place = td_here(parser);
    let.name = td_expect_identifier(parser, "a field's name");
  }
  if (td_accept(parser, opening))
    let.bits = td_parse_range_list(parser, closing, true);
  td_expect(parser, '=');
  return let;
}

// BodyItem ::= "let" LetTarget Value ";"
static void parse_body_let(Parser *parser) {
  Let let = td_parse_let_target(parser, '{', '}');
  const Field *field = td_own_field(parser, let.name);
  if (!field)
    td_fail(parser->tablegen, let.place, "there is no field '%s' to set", let.name->text);
  Type *type =
      let.bits.count ? td_bits_type(parser->tablegen, let.place, let.bits.count) : field->type;
  let.value = td_parse_value(parser, type, AS_VALUE);
  td_apply_let(parser->tablegen, parser->body, &let);
  td_expect(parser, ';');
}

// BodyItem ::= ["field"] Type TokIdentifier ["=" Value] ";"
static void parse_field(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Field *field = TD_NEW(tablegen, Field);
  field->is_marked = td_accept(parser, TOKEN_FIELD);
  field->type = td_parse_type(parser);
  field->place = td_here(parser);
  Symbol *name = parse_declared_name(parser);
  if (td_is_declared_in_scope(parser, name))
    td_fail(tablegen, field->place, "there is already a variable '%s'", name->text);
  name->names_a_field = true;
  field->name = name;
  field->value = td_cast_for_field(tablegen, tablegen->unset, field->type, field->place);
  td_declare_field(tablegen, parser->body, field);
  if (td_accept(parser, '=')) {
    Let let = {.name = name, .place = field->place};
    let.value = td_parse_value(parser, field->type, AS_VALUE);
    td_apply_let(tablegen, parser->body, &let);
  }
  td_expect(parser, ';');
}

// Defvar ::= "defvar" TokIdentifier "=" Value ";"
void td_parse_defvar(Parser *parser) {
  Place place = td_here(parser);
  Symbol *name = td_expect_identifier(parser, "a variable's name");
  bool is_global = parser->scope_depth == 0;
  if (is_global ? name->global != NULL
                : td_is_declared_in_scope(parser, name) || td_own_field(parser, name))
    td_fail(parser->tablegen, place, "'%s' is already defined", name->text);
  td_expect(parser, '=');
  Value *value = td_parse_value(parser, NULL, AS_VALUE);
  td_expect(parser, ';');
  if (is_global)
    name->global = value;
  else
    td_declare_local(parser, name, value);
}

// Assert ::= "assert" Value "," Value ";"
// Dump ::= "dump" Value ";"
const Check *td_parse_check(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Check *check = TD_NEW(tablegen, Check);
  bool is_assertion = td_at(parser, TOKEN_ASSERT);
  check->place = td_here(parser);
  td_lexer_advance(&parser->lexer);
  if (is_assertion) {
    check->place = td_here(parser);
    check->condition = td_parse_value(parser, NULL, AS_VALUE);
    td_expect(parser, ',');
  }
  check->message = td_parse_value(parser, NULL, AS_VALUE);
  if (!is_assertion && check->message->kind == VALUE_RECORD) {
    TdValue repr = {.kind = OP_REPR, .place = check->place, .type = tablegen->string_type};
    check->message = td_build(parser, repr, check->message, NULL);
  }
  td_expect(parser, ';');
  return tablegen->options.force_everything ? check : NULL;
}

// BodyItem ::= Defvar | Assert | Dump | ...
static void parse_body_item(Parser *parser) {
  if (td_accept(parser, TOKEN_LET)) {
    parse_body_let(parser);
  } else if (td_accept(parser, TOKEN_DEFVAR)) {
    td_parse_defvar(parser);
  } else if (td_at(parser, TOKEN_ASSERT) || td_at(parser, TOKEN_DUMP)) {
    const Check *check = td_parse_check(parser);
    if (check)
      VEC_PUSH(parser->tablegen->arena, &parser->body->checks, check);
  } else {
    parse_field(parser);
  }
}

void td_refuse_semicolon_after_body(Parser *parser) {
  if (td_at(parser, ';'))
    td_fail_here(parser, "a body in braces takes no ';' after it");
}

// RecordBody ::= [":" ClassRef ("," ClassRef)*] (";" | "{" BodyItem* "}")
static void parse_record_body(Parser *parser, Place place) {
  Tablegen *tablegen = parser->tablegen;
  Body *body = parser->body;
  td_open_scope(parser);
  for (bool more = td_accept(parser, ':'); more; more = td_accept(parser, ',')) {
    td_inherit(tablegen, body, td_parse_superclass(parser));
    td_dry_run_body(tablegen, body, parser->def_name, place);
  }
  VEC_FOR (let, &parser->lets)
    td_apply_let(tablegen, body, let);
  if (!td_accept(parser, ';')) {
    if (!td_accept(parser, '{'))
      td_fail_expected(parser, "';' or '{'");
    while (!td_accept(parser, '}'))
      parse_body_item(parser);
    td_refuse_semicolon_after_body(parser);
  }
  td_close_scope(parser);
  parser->body = NULL;
  parser->def_name = NULL;
}

// A class that has nothing in it yet was only declared, and may be defined again.
static TdClass *declare_class(Tablegen *tablegen, Symbol *name, Place place) {
  TdClass *class = name->class;
  if (name->alias)
    td_fail(tablegen, place, "'%s' is already the name of a type", name->text);
  if (class && (class->parameters.count || class->body.fields.count || class->body.type->count))
    td_fail_twice(tablegen, place,
                  text_format(tablegen->arena, "class '%s' is already defined", name->text),
                  class->place, "the first is here");
  if (class) {
    // What was made of the declaration keeps the empty body.
    Body *declared = td_copy_body(tablegen, &class->body);
    td_spend(tablegen, place, tablegen->instances.count / 4);
    VEC_FOR (instance, &tablegen->instances)
      if ((*instance)->body == &class->body)
        (*instance)->body = declared;
  } else {
    class = name->class = TD_NEW(tablegen, TdClass);
    class->name = name;
    class->type = td_type_with_class(tablegen, tablegen->any_record_type, class);
    VEC_PUSH(tablegen->arena, &tablegen->classes, class);
  }
  class->place = place;
  class->is_finished = false;
  class->body = (Body){.type = tablegen->any_record_type};
  return class;
}

// Class ::= "class" ClassID TemplateArgList RecordBody
void td_parse_class(Parser *parser) {
  Place place = td_here(parser);
  TdClass *class =
      declare_class(parser->tablegen, td_expect_identifier(parser, "a class's name"), place);
  parser->body = &class->body;
  td_open_scope(parser);
  td_parse_parameters(parser, class, false);
  parse_record_body(parser, place);
  td_close_scope(parser);
  td_finish_class_body(parser->tablegen, &class->body, class);
  class->type->ancestor_count = (uint32_t)class->body.ancestors.count;
  class->is_finished = true;
}

// NameValue ::= [Value]
Value *td_parse_record_name(Parser *parser) {
  if (td_at(parser, ':') || td_at(parser, ';') || td_at(parser, '{'))
    return NULL;
  Place place = td_here(parser);
  Type *type = parser->tablegen->string_type;
  Value *name = td_parse_value(parser, type, AS_NAME);
  if (!name->type)
    return NULL;
  if (!td_type_is(name->type, TYPE_STRING))
    td_fail_type(parser, place, "a name", name);
  return td_qualify_name(parser, name, place);
}

Value *td_qualify_name(Parser *parser, Value *name, Place place) {
  const TdClass *multiclass = parser->multiclass;
  td_spend(parser->tablegen, place, name->weight);
  if (!multiclass || td_mentions(name, multiclass->name_variable))
    return name;
  TdValue paste = {.kind = OP_STRCONCAT, .place = place, .type = parser->tablegen->string_type};
  return td_build(parser, paste, &multiclass->name_variable->reference, name);
}

// Def ::= "def" NameValue RecordBody
Statement *td_parse_def(Parser *parser) {
  Tablegen *tablegen = parser->tablegen;
  Statement *statement = TD_NEW(tablegen, Statement);
  Def *def = &statement->def;
  statement->kind = STATEMENT_DEF;
  statement->place = td_here(parser);
  td_lexer_advance(&parser->lexer);
  if (td_at(parser, TOKEN_IDENTIFIER))
    statement->place = td_here(parser);
  def->name = td_parse_record_name(parser);
  if (!def->name)
    def->anonymous_number = tablegen->anonymous_count++;
  def->body.type = tablegen->any_record_type;
  parser->body = &def->body;
  parser->def_name = def->name;
  parse_record_body(parser, statement->place);
  return statement;
}
