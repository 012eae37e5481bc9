// The parser. It checks types, folds constants, and runs each top-level statement as it ends.
#ifndef TABLEGEN_PARSER_H
#define TABLEGEN_PARSER_H

#include "tablegen/lexer.h"
#include "tablegen/statement.h"

// A defvar, a template argument or an iterator, while it is in scope.
struct Local {
  Symbol *name;
  Value *value;
  uint32_t scope_depth;
  bool is_iterator; // Of a bang operator.
  Local *hidden;    // What the name meant before.
  Local *previous;  // The one declared before this.
};

typedef struct {
  Lexer lexer;
  Tablegen *tablegen;
  Local *locals;
  uint32_t scope_depth;
  Values stack; // The operands of the values being parsed.
  Lets lets;    // Of the enclosing `let` statements.

  Body *body;             // Of the class or def being parsed.
  Value *def_name;        // Of the def being parsed, if it has one.
  TdClass *multiclass;    // Being parsed.
  Statements *statements; // Where statements are kept for later; null at the top level.
  uint32_t control_depth; // Of `foreach` and `if`.
} Parser;

typedef enum {
  AS_VALUE,
  AS_NAME, // An identifier that is no local variable or field is its own text.
} ValueMode;

// llvm-tblgen neither checks nor converts what one multiclass passes to another that it inherits.
// The AMDGPU back end relies on that: its -1 for a bits<5> stays -1.
typedef enum { ARGUMENTS_CONVERTED, ARGUMENTS_AS_WRITTEN } ArgumentMode;

// parser.c
#define td_fail_here(parser, ...)                                                                  \
  td_fail((parser)->tablegen, (parser)->lexer.token.place, __VA_ARGS__)
_Noreturn void td_fail_expected(Parser *parser, const char *what);

static inline bool td_at(const Parser *parser, TokenKind kind) {
  return parser->lexer.token.kind == kind;
}

static inline Place td_here(const Parser *parser) {
  return parser->lexer.token.place;
}

static inline bool td_accept(Parser *parser, TokenKind kind) {
  if (!td_at(parser, kind))
    return false;
  td_lexer_advance(&parser->lexer);
  return true;
}

void td_expect(Parser *parser, char punctuation);
Symbol *td_expect_identifier(Parser *parser, const char *what);

void td_open_scope(Parser *parser);
void td_close_scope(Parser *parser);
void td_declare_local(Parser *parser, Symbol *name, Value *value);
bool td_is_declared_in_scope(const Parser *parser, const Symbol *name);
const Field *td_own_field(const Parser *parser, const Symbol *name);

void td_push(Parser *parser, Value *value);
// Builds a node from the operands that were pushed since the stack had `base` of them.
Value *td_reduce(Parser *parser, TdValue node, size_t base);
// Builds a node from one or two operands.
Value *td_build(Parser *parser, TdValue node, Value *first, Value *second);
_Noreturn void td_fail_type(Parser *parser, Place place, const char *expected, Value *value);

// parse_value.c
Type *td_parse_type(Parser *parser);
// `hint` is the type that the value is wanted as, if that is known; a list literal needs it.
Value *td_parse_value(Parser *parser, Type *hint, ValueMode mode);
// Pushes the arguments, and returns the node that they belong to.
TdValue td_parse_arguments(Parser *parser, const TdClass *class, Place place, ArgumentMode mode);

// parse_suffix.c
Value *td_parse_suffixes(Parser *parser, Value *value, Type *hint, ValueMode mode);
// Pushes the integers of one piece of a range list whose first value is already parsed.
void td_parse_range_piece(Parser *parser, Value *first, Place place);
// Parses up to and including the closing character.
Values td_parse_range_list(Parser *parser, char closing, bool reversed);

// parse_operator.c
Value *td_parse_operator(Parser *parser, Type *hint);

// parse_record.c
void td_parse_class(Parser *parser);
Statement *td_parse_def(Parser *parser);
// Null for an anonymous record.
Value *td_parse_record_name(Parser *parser);
// In a multiclass, puts NAME before a name that does not mention it.
Value *td_qualify_name(Parser *parser, Value *name, Place place);
void td_parse_parameters(Parser *parser, TdClass *class, bool is_multiclass);
// A reference to a class or multiclass whose name has been read, as a call that is not evaluated.
Value *td_parse_parent(Parser *parser, const TdClass *class, Place place, ArgumentMode mode);
Value *td_parse_superclass(Parser *parser);
const TdClass *td_expect_class(Parser *parser);
// Up to the `=`. The positions of bits are between `opening` and `closing`.
Let td_parse_let_target(Parser *parser, char opening, char closing);
// Null unless force_everything is set, as only then are checks run.
const Check *td_parse_check(Parser *parser);
void td_parse_defvar(Parser *parser);
void td_refuse_semicolon_after_body(Parser *parser);

// parse_statement.c
void td_parse_file(Tablegen *tablegen, SourceFile *file);

#endif
