// The statements that make records. Those in a loop or a multiclass are kept, and run many times.
#ifndef TABLEGEN_STATEMENT_H
#define TABLEGEN_STATEMENT_H

#include "tablegen/record.h"

typedef struct {
  Value *name; // Null for an anonymous def.
  Body body;
  // Taken when the def is parsed, as in llvm-tblgen, and used by its first record.
  uint32_t anonymous_number;
} Def;

// One multiclass of a defm, or one that another multiclass inherits.
typedef struct {
  Value *call;
  Value *name;
  size_t statement_count; // All, unless the multiclass names itself.
  Values classes;         // Calls of the further superclasses.
  Lets lets;
  bool is_anonymous, is_inherited;
} Defm;

typedef struct {
  const Variable *variable; // Null for an `if`.
  Value *subject;           // The list or the condition.
  Statements body, otherwise;
} Control;

typedef enum { STATEMENT_DEF, STATEMENT_DEFM, STATEMENT_CONTROL, STATEMENT_CHECK } StatementKind;

typedef struct Statement {
  StatementKind kind;
  Place place;
  union {
    Def def;
    Defm defm;
    Control control;
    const Check *check;
  };
} Statement;

// Runs a statement that is in no loop and no multiclass.
void td_execute(Tablegen *tablegen, const Statement *statement);
// Under force_everything, dry-runs (see td_dry_run) a statement that is kept for later.
// `multiclass` is the one that holds it directly, if any.
void td_dry_run_statement(Tablegen *tablegen, const Statement *statement, TdClass *multiclass);
// The same for a body that has just gained a superclass.
void td_dry_run_body(Tablegen *tablegen, const Body *body, Value *name, Place place);

#endif
