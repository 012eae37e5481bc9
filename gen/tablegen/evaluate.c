// Replaces the variables of an expression by their values, and computes what then can be.
#include "tablegen/record.h"

enum { MOST_OPERANDS_ON_STACK = 6 };

OUT_OF_LINE static Value *bound_value(const Context *context, Binding *binding) {
  if (!binding->value) {
    Context scope = {.tablegen = context->tablegen,
                     .bindings = binding->expression_scope,
                     .visible_defs = binding->visible_defs};
    binding->value = td_evaluate(&scope, binding->expression);
  }
  if (binding->value->is_concrete || binding->variable->kind == VARIABLE_OF_OPERATOR)
    return binding->value;
  // It may wait for a def that this record can see, and the defm could not.
  Context later = *context;
  later.bindings = NULL;
  return td_evaluate(&later, binding->value);
}

// A variable whose value is not known stays a reference.
OUT_OF_LINE static Value *evaluate_variable(const Context *context, Value *reference) {
  const Variable *variable = reference->variable;
  if (variable->kind == VARIABLE_OF_CLASS)
    return context->record ? td_argument_value(context->record, reference) : reference;
  if (variable->kind == VARIABLE_CLASS_NAME)
    return context->record && context->record->name_value ? context->record->name_value : reference;
  Binding *binding = context->bindings;
  for (; binding && binding->variable != variable; binding = binding->outer)
    ++context->tablegen->steps;
  if (!binding)
    return reference;
  return binding->value && binding->value->is_concrete ? binding->value
                                                       : bound_value(context, binding);
}

static Binding *find_loop_variable(const Context *context, const Symbol *name) {
  for (Binding *binding = context->bindings; binding; binding = binding->outer) {
    const Variable *variable = binding->variable;
    ++context->tablegen->steps;
    if (variable->name == name && variable->kind == VARIABLE_OF_STATEMENT && !variable->owner)
      return binding;
  }
  return NULL;
}

// A reference to an unset field stays a reference.
OUT_OF_LINE static Value *own_field_value(const Context *context, Value *reference) {
  // llvm-tblgen substitutes a loop's variable by name, so it hides a field, even in a superclass.
  Binding *loop =
      reference->name->names_a_loop_variable ? find_loop_variable(context, reference->name) : NULL;
  if (loop)
    return bound_value(context, loop);
  TdRecord *record = context->record;
  int index = record && !record->is_draft ? td_field_index(record->body, reference->name) : -1;
  if (index < 0)
    return reference;
  context->tablegen->steps += (uint64_t)index / 4;
  Value *value = td_field_value(record, index);
  return value && value->kind != VALUE_UNSET ? value : reference;
}

// A bit that comes from an unset bit of a field keeps naming that field.
static Value *bit_as_reference(const Context *context, Value *bit) {
  TdRecord draft = td_draft_of(context->record);
  Context before_fields = *context;
  before_fields.record = &draft;
  before_fields.is_final = false;
  return td_bit_of(context->tablegen, td_evaluate(&before_fields, bit), 0);
}

OUT_OF_LINE static Value *evaluate_bits(const Context *context, Value *node) {
  Tablegen *tablegen = context->tablegen;
  Value **bits = td_make_items(tablegen, node->place, node->count);
  Value *source = NULL;
  Value *source_value = NULL;
  for (uint32_t i = 0; i < node->count; ++i) {
    Value *bit = node->items[i];
    Value *whole = bit->kind == OP_BIT_OF ? bit->items[0] : bit;
    if (whole != source) {
      source = whole;
      source_value = td_evaluate(context, whole);
    }
    uint32_t index = bit->kind == OP_BIT_OF ? (uint32_t)bit->integer : 0;
    bits[i] = source_value == source ? bit : td_bit_of(tablegen, source_value, index);
    if (bits[i]->kind == VALUE_UNSET && !bit->is_concrete && context->record && context->is_final)
      bits[i] = bit_as_reference(context, bit);
  }
  return td_make_from_items(tablegen, VALUE_BITS, node->type, node->place, node->count, bits);
}

static Value *arm_value(const Context *context, Value *node, Value *arm) {
  Value *value = td_cast(context->tablegen, arm, node->type, node->place);
  return value ? value : arm;
}

static Value *fold_cond(const Context *context, Value *node) {
  for (uint32_t i = 0; i < node->count; i += 2) {
    int64_t holds;
    if (!td_as_int(node->items[i], &holds))
      return NULL;
    if (holds)
      return arm_value(context, node, node->items[i + 1]);
  }
  td_fail(context->tablegen, node->place, "no condition of this !cond is true");
}

static Value *fold_if(Value *node) {
  int64_t holds;
  return td_as_int(node->items[0], &holds) ? node->items[holds ? 1 : 2] : NULL;
}

static Value *fold(const Context *context, Value *node) {
  Kind kind = node->kind;
  if (kind <= VALUE_UNKNOWN)
    return NULL;
  if (kind == OP_CALL)
    return td_instantiate(context, node);
  if (kind >= OP_ADD && kind <= OP_GE)
    return td_fold_number(context, node);
  if (kind >= OP_STRCONCAT && kind <= OP_SUBST)
    return td_fold_string(context, node);
  if (td_declares_iterators(node))
    return td_fold_iteration(context, node);
  if (kind >= OP_CON && kind <= OP_SETDAGNAME)
    return td_fold_dag(context, node);
  if (kind >= OP_CAST && kind <= OP_INITIALIZED)
    return td_fold_record(context, node);
  switch (kind) {
  case OP_FIELD_OF:
    return td_field_of(context, node, node->items[0]);
  case OP_BIT_OF:
    return td_bit_of(context->tablegen, node->items[0], (uint32_t)node->integer);
  case OP_IF:
    return fold_if(node);
  case OP_COND:
    return fold_cond(context, node);
  default:
    return td_fold_list(context, node);
  }
}

Value *td_apply(const Context *context, Value *node) {
  Value *result = fold(context, node);
  return result ? result : td_keep(context->tablegen, node);
}

// Evaluates the conditions in turn into `items`, as far as they are known; then returns the value
// of the first true arm, or null.
static Value *choose_arm(const Context *context, Value *node, Value **items) {
  int64_t holds = 0;
  uint32_t chosen = 0;
  for (; !holds && chosen < node->count; chosen += 2) {
    items[chosen] = td_evaluate(context, node->items[chosen]);
    if (!td_as_int(items[chosen], &holds))
      return NULL;
  }
  if (!holds)
    return NULL;
  bool is_thorough = context->tablegen->options.force_everything;
  for (uint32_t i = chosen; is_thorough && i < node->count; i += 2)
    td_speculate(context, node->items[i]);
  Value *value = NULL;
  for (uint32_t i = 1; i < node->count; i += 2) {
    if (i == chosen - 1)
      value = arm_value(context, node, td_evaluate(context, node->items[i]));
    else if (is_thorough)
      td_speculate(context, node->items[i]);
  }
  return value;
}

// The value of an operator that need not evaluate all its operands, or null.
static Value *short_circuit(const Context *context, Value *node, Value **items) {
  if (node->kind == OP_COND)
    return choose_arm(context, node, items);
  int64_t first;
  items[0] = td_evaluate(context, node->items[0]);
  if (!td_as_int(items[0], &first))
    return NULL;
  if (node->kind == OP_IF)
    return td_evaluate(context, node->items[first ? 1 : 2]);
  return first == (node->kind == OP_AND ? 0 : -1) ? td_make_int(context->tablegen, first) : NULL;
}

static Value **room_for_operands(const Context *context, Value *node, Value **on_stack) {
  return node->count <= MOST_OPERANDS_ON_STACK
             ? on_stack
             : td_make_items(context->tablegen, node->place, node->count);
}

// The node itself if its operands are the same.
static Value *keep_if_changed(Tablegen *tablegen, Value *node, Value *evaluated) {
  for (uint32_t i = 0; i < node->count; ++i)
    if (evaluated->items[i] != node->items[i])
      return td_keep(tablegen, evaluated);
  return node;
}

OUT_OF_LINE static Value *evaluate_strict(const Context *context, Value *node) {
  Value *on_stack[MOST_OPERANDS_ON_STACK] = {0};
  Value **items = room_for_operands(context, node, on_stack);
  for (uint32_t i = 0; i < node->count; ++i)
    items[i] = td_evaluate(context, node->items[i]);
  TdValue evaluated = *node;
  evaluated.items = items;
  Value *result = fold(context, &evaluated);
  return result ? result : keep_if_changed(context->tablegen, node, &evaluated);
}

// !if, !cond, !and and !or.
OUT_OF_LINE static Value *evaluate_conditional(const Context *context, Value *node) {
  Value *on_stack[MOST_OPERANDS_ON_STACK] = {0};
  Value **items = room_for_operands(context, node, on_stack);
  Value *result = short_circuit(context, node, items);
  if (result)
    return result;
  for (uint32_t i = 0; i < node->count; ++i)
    if (!items[i])
      items[i] = td_evaluate(context, node->items[i]);
  TdValue evaluated = *node;
  evaluated.items = items;
  result = fold(context, &evaluated);
  return result ? result : keep_if_changed(context->tablegen, node, &evaluated);
}

// The body is evaluated for each element; by itself, only if that is not to be.
OUT_OF_LINE static Value *evaluate_iteration(const Context *context, Value *node) {
  Value *items[MOST_OPERANDS_ON_STACK];
  uint32_t body = node->count - 1;
  for (uint32_t i = 0; i < body; ++i)
    items[i] = td_evaluate(context, node->items[i]);
  items[body] = node->items[body];
  TdValue evaluated = *node;
  evaluated.items = items;
  Value *result = td_fold_iteration(context, &evaluated);
  if (result)
    return result;
  items[body] = td_evaluate(context, items[body]);
  return td_keep(context->tablegen, &evaluated);
}

// The commonest operator, by the shortest way.
OUT_OF_LINE static Value *evaluate_field_of(const Context *context, Value *node) {
  Value *owner = td_evaluate(context, node->items[0]);
  Value *value = td_field_of(context, node, owner);
  if (value || owner == node->items[0])
    return value ? value : node;
  TdValue evaluated = *node;
  evaluated.items = &owner;
  return td_keep(context->tablegen, &evaluated);
}

Value *td_evaluate_expression(const Context *context, Value *expression) {
  td_spend(context->tablegen, expression->place, 1);
  Kind kind = expression->kind;
  if (kind == VALUE_VARIABLE)
    return evaluate_variable(context, expression);
  if (kind == OP_FIELD_OF)
    return evaluate_field_of(context, expression);
  if (kind == VALUE_FIELD)
    return own_field_value(context, expression);
  if (kind == VALUE_BITS)
    return evaluate_bits(context, expression);
  if (kind == OP_IF || kind == OP_COND || kind == OP_AND || kind == OP_OR)
    return evaluate_conditional(context, expression);
  if (td_declares_iterators(expression) && !context->tablegen->options.force_everything)
    return evaluate_iteration(context, expression);
  return evaluate_strict(context, expression);
}
