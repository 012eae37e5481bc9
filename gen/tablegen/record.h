// Records, and the evaluation of expressions against them.
#ifndef TABLEGEN_RECORD_H
#define TABLEGEN_RECORD_H

#include "tablegen/body.h"

// The value of an iterator, or the argument of a multiclass, which is computed on first use.
typedef struct Binding {
  const Variable *variable;
  Value *value;
  Value *expression;
  struct Binding *expression_scope;
  uint32_t visible_defs;
  struct Binding *outer;
} Binding;

// A call that llvm-tblgen places at an earlier, equal one.
typedef struct MovedCall {
  Place from, to;
  const struct MovedCall *next;
} MovedCall;

struct TdRecord {
  TdValue value;
  Tablegen *tablegen;
  const Body *body;
  const Symbol *name; // An instance gets its own on first use.
  Value *name_value;  // What NAME is in its classes.
  Value *call;        // What made an instance.
  Binding *bindings;
  const Expansion *expansion;
  const MovedCall *moved_calls;
  Value **memo; // The fields' values, then the template arguments'.
  // How many defs preceded it. Lookups by name see only those, however late a field is read.
  uint32_t visible_defs;
  uint32_t anonymous_number;
  bool is_anonymous;
  bool is_listed;
  bool is_draft; // See td_dry_run.
};

typedef struct {
  Tablegen *tablegen;
  TdRecord *record;
  Binding *bindings;
  uint32_t visible_defs;
  bool is_final;     // A def that is not found now never will be.
  bool is_in_record; // True too while a record is being parsed.
} Context;

// evaluate.c
Value *td_evaluate_expression(const Context *context, Value *expression);

static inline Value *td_evaluate(const Context *context, Value *value) {
  return value->is_concrete ? value : td_evaluate_expression(context, value);
}

// Computes a node, which may be on the stack, from the operands it has; or keeps it for later.
Value *td_apply(const Context *context, Value *node);

// fold_*.c: the same for the operators of one family, but null when it cannot be computed yet.
Value *td_fold_number(const Context *context, Value *node);
Value *td_fold_string(const Context *context, Value *node);
Value *td_fold_list(const Context *context, Value *node);
Value *td_fold_iteration(const Context *context, Value *node);
Value *td_fold_dag(const Context *context, Value *node);
Value *td_fold_record(const Context *context, Value *node);
Value *td_field_of(const Context *context, Value *node, Value *owner);
// False when the two cannot be compared. Records only differ or not; they have no order.
bool td_compare(Value *left, Value *right, int *order);
Value *td_decimal(Tablegen *tablegen, int64_t integer);

// match.c
bool td_matches(Tablegen *tablegen, Place place, Value *pattern, Slice subject);

// record.c
Context td_context_of(TdRecord *record);
TdRecord *td_make_record(Tablegen *tablegen, const Body *body, Type *type, Place place);
Value *td_compute_field(TdRecord *record, int index);

static inline Value *td_known_field_value(const TdRecord *record, int index) {
  Value *value = record->body->fields.items[index]->value;
  if (value->is_concrete)
    return value;
  return record->memo ? record->memo[index] : NULL;
}

// Null while the field is being computed, since it then depends on itself.
static inline Value *td_field_value(TdRecord *record, int index) {
  Value *value = td_known_field_value(record, index);
  return value && value->is_concrete ? value : td_compute_field(record, index);
}

// The reference itself when the record does not derive from the variable's class.
Value *td_argument_value(TdRecord *record, Value *reference);
// The one anonymous record for a call whose arguments are evaluated; null if it must wait.
Value *td_instantiate(const Context *context, Value *call);
Symbol *td_anonymous_name(Tablegen *tablegen, uint32_t number);
const Symbol *td_name_symbol(TdRecord *record);
const char *td_describe_record(TdRecord *record);
// A copy of the record whose fields are not known yet.
TdRecord td_draft_of(const TdRecord *record);

// force.c
// Fails with the reason why the field has no complete value.
_Noreturn void td_fail_unresolved(TdRecord *record, int index, Value *value);
void td_run_check(const Context *context, const Check *check);
// Computes all the fields and runs the checks.
void td_force(TdRecord *record);
// llvm-tblgen evaluates a body afresh whenever it learns some arguments, and each time it makes
// the anonymous records whose arguments are known, even in branches that are not taken in the end.
// To list the same records, force_everything dry-runs those stages. No field's value needs them.
void td_dry_run(TdRecord *record);
void td_dry_run_check(const Context *context, const Check *check);
// Evaluates an arm of !cond that is not taken, for the same reason, and ignores its errors.
void td_speculate(const Context *context, Value *expression);

#endif
